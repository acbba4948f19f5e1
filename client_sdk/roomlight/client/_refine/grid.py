"""CleAR's 8×8 grid of colour gains over a panorama. Gains are (3, 64): channels, then cells row by row."""

from functools import cache

import numpy as np

from roomlight.shared.arrays import Floats, Ints, frozen
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import centres

SIDE = 8
CELLS = SIDE * SIDE

_ROW, _COLUMN = np.divmod(np.arange(CELLS), SIDE)
_NEIGHBOURS = np.stack(
    [(_ROW + down).clip(0, SIDE - 1) * SIDE + (_COLUMN + right) % SIDE for down in (-1, 0, 1) for right in (-1, 0, 1)],
    1,
)


def cell_of(directions: Floats) -> Ints:
    row, column = np.divmod(sphere.pixel_index(directions, SIDE), 2 * SIDE)
    return row * SIDE + column // 2


def median(gains: Floats) -> Floats:
    """The 3×3 median, wrapping left and right."""
    return np.sort(gains.take(_NEIGHBOURS, 1))[..., 4]


def _tents(positions: Floats, cells: int, *, wrap: bool) -> Floats:
    """Linear interpolation weights, (N, cells), at positions from 0 to 1 along one side."""
    along = positions * cells if wrap else (positions * cells).clip(0.5, cells - 0.5)
    gap = abs(along[:, None] - np.arange(cells) - 0.5)
    return (1 - (np.minimum(gap, cells - gap) if wrap else gap)).clip(min=0).astype(np.float32)


def weights(directions: Floats) -> Floats:
    """How much each cell's gain counts in each of N directions, (N, CELLS)."""
    v, u = sphere.coordinates(directions, 1)
    return (_tents(v, SIDE, wrap=False)[:, :, None] * _tents(u / 2, SIDE, wrap=True)[:, None]).reshape(-1, CELLS)


@cache
def pixel_weights(height: int) -> Floats:
    return frozen(weights(sphere.directions(height).reshape(-1, 3)))


def spread(small: Floats, height: int) -> Floats:
    """Interpolate (rows, columns, channels) over a panorama, (H, 2H, channels)."""
    rows, columns, channels = small.shape
    wide = _tents(centres(2 * height), columns, wrap=True) @ small
    return (_tents(centres(height), rows, wrap=False) @ wide.reshape(rows, -1)).reshape(height, -1, channels)
