"""The groups of ADE20K classes that condition completion."""

import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import UNLABELLED, Label

_GROUPS = (
    (Label.WALL, Label.DOOR, Label.PAINTING),
    (Label.FLOOR, Label.RUG),
    (Label.CEILING,),
    (Label.WINDOW, Label.SKY),
    (Label.LAMP, Label.LIGHT, Label.CHANDELIER, Label.SCONCE),
)
GROUP_COUNT = len(_GROUPS) + 1  # The last holds every other class.

_ONE_HOT = np.zeros((256, GROUP_COUNT), np.float32)
_ONE_HOT[:UNLABELLED, -1] = 1
for _index, _members in enumerate(_GROUPS):
    _ONE_HOT[list(_members)] = np.eye(GROUP_COUNT)[_index]


def group_shares(labels: Bytes, height: int) -> Floats:
    """Each group's share of each pixel of a smaller panorama, (height, 2 * height, GROUP_COUNT)."""
    one_hot = _ONE_HOT.take(labels, axis=0)
    # OpenCV averages at most four channels at a time.
    return np.concatenate(
        [panorama.resize(np.ascontiguousarray(half), height) for half in np.split(one_hot, 2, -1)], -1
    )
