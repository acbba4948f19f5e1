"""The ADE20K-150 classes that roomlight names. Ids count from zero, as in transformers' models."""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from roomlight.shared.arrays import Bytes
from roomlight.shared.errors import InputError

CLASS_COUNT = 150
UNLABELLED = 255
LONG_SIDE = 512


class Label(IntEnum):
    WALL = 0
    SKY = 2
    FLOOR = 3
    CEILING = 5
    BED = 7
    WINDOW = 8
    CABINET = 10
    DOOR = 14
    TABLE = 15
    PLANT = 17
    CURTAIN = 18
    CHAIR = 19
    PAINTING = 22
    SOFA = 23
    SHELF = 24
    MIRROR = 27
    RUG = 28
    LAMP = 36
    CUSHION = 39
    BOX = 41
    BOOK = 67
    LIGHT = 82
    CHANDELIER = 85
    TELEVISION = 89
    SCONCE = 134


def checked_labels(field: str, labels: ArrayLike) -> Bytes:
    """A map of ids, no larger than LONG_SIDE."""
    ids = np.asarray(labels)
    if ids.ndim != 2 or not ids.size or ids.dtype.kind not in "iu":
        raise InputError(f"{field} must be a height × width array of integer ADE20K ids")
    if ((ids < 0) | ((ids >= CLASS_COUNT) & (ids != UNLABELLED))).any():
        raise InputError(f"{field} must hold ADE20K ids from 0 to {CLASS_COUNT - 1}, or {UNLABELLED} for no label")
    step = -(-max(ids.shape) // LONG_SIDE)
    return ids[:: min(step, ids.shape[0]), :: min(step, ids.shape[1])].astype(np.uint8)
