"""Finding the frames of a shared room whose poses the other frames contradict."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import in_view, nearest
from roomlight.services.scene.layer import Layer, bilinear
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.camera import centres
from roomlight.shared.maths.colour import LUMA

_GRID = 24
_U, _V = (each.ravel() for each in np.meshgrid(centres(_GRID), centres(_GRID)))
_LEAST_OVERLAP = config.LEAST_OVERLAP * _GRID**2


@dataclass(frozen=True)
class _Sketch:
    layer: Layer
    shade: Floats  # (_GRID, _GRID, 1)
    vectors: Floats  # from the camera to what each cell shows


def _sketch(layer: Layer) -> _Sketch:
    shade = np.log2(panorama.shrink(layer.colours, _GRID, _GRID)[..., :3] @ LUMA + 0.004)[..., None]
    rays = layer.view.lens.rays(_U, _V) @ layer.view.rotation.T
    vectors = rays if layer.depth is None else rays * nearest(layer.depth, _U, _V)[:, None]
    return _Sketch(layer, shade, np.asfortranarray(vectors, np.float32))


def _verdict(first: _Sketch, second: _Sketch) -> int:
    """1 if the second bears the first out, -1 if it contradicts it, and 0 if it cannot tell."""
    a, b = first.layer, second.layer
    shared, u, v, depth = in_view(b.view, first.vectors, None if a.depth is None else a.view.position)
    if len(shared) >= _LEAST_OVERLAP and a.depth is not None and b.depth is not None:
        nearer = depth / nearest(b.depth, u, v)
        if (nearer < 0.75).mean() > config.FLOATING:
            return -1
        (same,) = np.nonzero(abs(nearer - 1) < 0.15)
        shared, u, v = shared[same], u[same], v[same]
    if len(shared) < _LEAST_OVERLAP:
        return 0
    own, other = first.shade.take(shared), bilinear(second.shade, u, v)[:, 0]
    own, other = own - own.mean(), other - other.mean()
    correlation, difference = own @ other / (np.sqrt((own @ own) * (other @ other)) + 1e-6), abs(own - other).mean()
    if correlation > config.ALIKE or (difference < config.CLOSE and correlation > config.UNLIKE):
        return 1
    comparable = a.depth is not None or np.linalg.norm(a.view.position - b.view.position) < config.SAME_PLACE
    return -1 if comparable and correlation < config.UNLIKE and difference > config.FAR else 0


def trusted(layers: Sequence[Layer], devices: Sequence[str]) -> list[int]:
    """The indices of the frames to keep, out of some in order of arrival.

    Each device has one vote on a frame, so a device that is lost cannot outvote the others by sending more. The most
    contradicted frame goes first. In a tie, the device that has been there longer is believed, then the earlier frame.
    """
    sketches = list(map(_sketch, layers))
    verdicts = np.zeros((len(layers),) * 2, int)
    for i, j in combinations(range(len(layers)), 2):
        both = [_verdict(sketches[a], sketches[b]) for a, b in ((i, j), (j, i))]
        verdicts[i, j] = verdicts[j, i] = np.sign(sum(both))
    kept = list(range(len(layers)))

    def standing(index: int) -> tuple[int, int, int]:
        votes: dict[str, int] = defaultdict(int)
        for other in kept:
            votes[devices[other]] += verdicts[index, other]
        return int(np.sign(list(votes.values())).sum()), -devices.index(devices[index]), -index

    while disputed := [index for index in kept if (verdicts[index, kept] < 0).any()]:
        if standing(worst := min(disputed, key=standing))[0] > 0:
            break
        kept.remove(worst)
    return kept
