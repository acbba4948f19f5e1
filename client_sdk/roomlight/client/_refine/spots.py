"""Reading a frame at a few hundred pixels.

The spots are even directions that are fixed in the room, as Xihe's anchors are. However the camera turns, it reads the
same points of the room, so a pan adds no sampling noise.
"""

from dataclasses import dataclass

import numpy as np

from roomlight.client._refine import grid
from roomlight.shared.arrays import Floats, Ints, Mask, frozen
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.pixels import size_of, srgb_at
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, LUMA

COUNT = 4096
FEWEST = 12  # spots that a measurement needs
_CLIPPED = 250
_BLACK = 1e-3  # a mean luminance of about 3/255: a covered lens, or a camera that is starting
_LINEAR = np.maximum(BYTE_TO_LINEAR, BYTE_TO_LINEAR[1] / 2)

_EVEN = sphere.fibonacci(COUNT)
DIRECTIONS = frozen(_EVEN[np.argsort(grid.cell_of(_EVEN), kind="stable")])
WEIGHTS = frozen(grid.weights(DIRECTIONS))
_AREA = 4 * np.pi / COUNT  # steradians
TO_SH = frozen((sh.basis(DIRECTIONS).T * _AREA).astype(np.float32))  # (9, COUNT), from radiance at the spots
_COLUMNS = np.ascontiguousarray(DIRECTIONS.T)
_BIN_HEIGHT = 32  # about two spots to a pixel
_BINS = sphere.pixel_index(DIRECTIONS, _BIN_HEIGHT)
_CELL_STARTS = np.searchsorted(grid.cell_of(DIRECTIONS), np.arange(grid.CELLS))


def cell_sums(values: Floats) -> Floats:
    """From (..., COUNT) to (..., grid.CELLS)."""
    return np.add.reduceat(values, _CELL_STARTS, -1)


def panorama(radiance: Floats, height: int) -> Floats:
    """From radiance at the spots to a soft (H, 2H, 1) map with the same energy."""
    flux = np.bincount(_BINS, radiance * _AREA, 2 * _BIN_HEIGHT**2).reshape(_BIN_HEIGHT, -1)
    return grid.spread((flux / sphere.solid_angles(_BIN_HEIGHT)).astype(np.float32)[..., None], height)


@dataclass(frozen=True, eq=False)
class Sight:
    """The N spots that one frame shows."""

    index: Ints
    colours: Floats  # (3, N) linear, never zero
    luminance: Floats
    clipped: Mask
    legible: bool  # there is enough to learn from


def read(frame: Frame, offset: Floats | None = None) -> Sight:
    """`offset` is where the camera is, if the spots lie on a sphere of radius one and it is not at the centre."""
    lens, (width, height) = frame.lens, size_of(frame.rgb)
    to_image = np.array([[lens.fx, 0, -lens.cx], [0, -lens.fy, -lens.cy], [0, 0, -1]]) @ frame.camera_to_room[:3, :3].T
    rays = _COLUMNS if offset is None else _COLUMNS - offset.astype(np.float32)[:, None]
    x, y, depth = to_image.astype(np.float32) @ rays
    (index,) = ((np.minimum(x, y) > 0) & (np.maximum(x, y) < depth)).nonzero()
    depth = depth[index]
    rows = np.minimum((y[index] / depth * height).astype(np.intp), height - 1)
    columns = np.minimum((x[index] / depth * width).astype(np.intp), width - 1)
    stored_rows = height - 1 - rows if frame.bottom_up else rows
    codes = np.ascontiguousarray(srgb_at(frame.rgb, stored_rows, columns, linear=frame.linear).T)
    colours = _LINEAR.take(codes)
    luminance = LUMA @ colours
    legible = len(index) >= FEWEST and float(luminance.sum()) > _BLACK * len(index)
    return Sight(index, colours, luminance, codes.max(0) >= _CLIPPED, legible)
