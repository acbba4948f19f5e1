"""Sampling the points that SH regression takes."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from roomlight.services.scene.geometry import Surfels, bands_and_turns, nearest_in_bins, taken
from roomlight.shared.arrays import Floats, Ints, frozen
from roomlight.shared.maths import sphere

POINTS = 1280
_TABLE_HEIGHT = 64


@dataclass(frozen=True)
class Cloud:
    """Points round a probe, which is the origin. The answer is (9, 3) radiance SH."""

    positions: Floats  # (N, 3)
    normals: Floats  # (N, 3), on the side that the camera saw
    colours: Floats  # (N, 3), linear
    clipped: Floats  # (N,)
    nearest: int  # this many of the first points are each the nearest in their direction; the rest are uniform


@cache
def _fibonacci_bins(count: int) -> Ints:
    """The nearest of `count` even directions, for each pixel of a panorama."""
    return frozen((sphere.directions(_TABLE_HEIGHT).reshape(-1, 3) @ sphere.fibonacci(count).T).argmax(1))


def sample_cloud(surfels: Surfels, probe: Floats, count: int = POINTS, seed: int = 0) -> Cloud:
    """The nearest point in each of count / 2 Fibonacci directions (Xihe), then `count` uniform ones (PointAR).

    The first kind tell what the probe sees, and the second what the room is like. Each regressor reads `count` points:
    ours the first, and PointConv the last.
    """
    offsets, distances = surfels.around(probe)
    rows, turns = bands_and_turns(offsets, _TABLE_HEIGHT)
    bins = _fibonacci_bins(count // 2).take(rows * 2 * _TABLE_HEIGHT + (turns * 2 * _TABLE_HEIGHT).astype(np.intp))
    winners = nearest_in_bins(bins, distances, count // 2)
    winners = winners[winners >= 0]
    uniform = np.random.default_rng(seed).choice(len(offsets), count, replace=len(offsets) < count)
    index = np.concatenate([winners, uniform])
    colours = surfels.colours.take(index, 0)
    return Cloud(taken(offsets, index), taken(surfels.normals, index), colours[:, :3], colours[:, 3], len(winners))
