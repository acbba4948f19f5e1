"""A picture of some rooms, to judge them by eye."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.rooms.store import Room, load_room

MEDIAN_EXPOSURE = 0.22


def _exposed(radiance: Floats) -> Bytes:
    radiance = radiance.astype(np.float32)
    return to_bytes(radiance * MEDIAN_EXPOSURE / max(float(np.median(radiance @ LUMA)), 1e-6))


def _row(room: Room) -> Bytes:
    height = room.images.shape[1]
    panorama = cv2.resize(_exposed(room.panorama), (2 * height, height))
    return np.hstack([*map(_exposed, room.images), *map(_exposed, room.flash_images), panorama])


def contact_sheet(paths: Iterable[Path]) -> Bytes:
    """An RGB picture with a row for each room: its views, one by its flash alone, and its panorama."""
    rows = [_row(load_room(path)) for path in paths]
    width = max(row.shape[1] for row in rows)  # Rooms of version 1 have fewer views.
    return np.vstack([np.pad(row, ((0, 0), (0, width - row.shape[1]), (0, 0))) for row in rows])
