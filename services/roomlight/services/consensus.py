"""Finding the frames of a shared room whose poses the other frames contradict."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from roomlight.services import panorama
from roomlight.services.geometry import nearest
from roomlight.services.layer import Layer, bilinear
from roomlight.shared.arrays import Floats
from roomlight.shared.camera import centres, margin
from roomlight.shared.colour import LUMA

_GRID = 24
_U, _V = (each.ravel() for each in np.meshgrid(centres(_GRID), centres(_GRID)))
_LEAST_OVERLAP = 0.15 * _GRID**2
_SAME_PLACE = 0.15  # metres; farther apart and without depth, parallax makes true frames differ
_FLOATING = 0.4  # of the shared points, lying in what the other camera measured as empty space
_ALIKE, _UNLIKE = 0.7, 0.4  # correlations of log luminance
_CLOSE, _FAR = 0.1, 0.3  # its mean difference in stops, after one gain


def _shade(layer: Layer) -> Floats:
    small = panorama.shrink(layer.colours, _GRID, _GRID)
    return np.log2(small[..., :3] @ LUMA + 0.004)[..., None]


def _verdict(a: Layer, b: Layer, shade_a: Floats, shade_b: Floats) -> int:
    """1 if b bears a out, -1 if it contradicts it, and 0 if it cannot tell."""
    vectors, offset = a.view.lens.rays(_U, _V) @ a.view.rotation.T, a.view.position - b.view.position
    if a.depth is not None:
        vectors = vectors * nearest(a.depth, _U, _V)[:, None] + offset
    local = vectors @ b.view.rotation
    u, v = b.view.lens.project(local)
    (shared,) = np.nonzero(margin(u, v) > 0)
    if len(shared) >= _LEAST_OVERLAP and a.depth is not None and b.depth is not None:
        nearer = -local[shared, 2] / nearest(b.depth, u[shared], v[shared])
        if (nearer < 0.75).mean() > _FLOATING:
            return -1
        shared = shared[abs(nearer - 1) < 0.15]
    if len(shared) < _LEAST_OVERLAP:
        return 0
    own, other = shade_a.ravel()[shared], bilinear(shade_b, u[shared], v[shared])[:, 0]
    own, other = own - own.mean(), other - other.mean()
    correlation, difference = own @ other / (np.sqrt((own @ own) * (other @ other)) + 1e-6), abs(own - other).mean()
    if correlation > _ALIKE or (difference < _CLOSE and correlation > _UNLIKE):
        return 1
    comparable = a.depth is not None or np.linalg.norm(offset) < _SAME_PLACE
    return -1 if comparable and correlation < _UNLIKE and difference > _FAR else 0


def trusted(layers: Sequence[Layer], devices: Sequence[str]) -> list[int]:
    """The indices of the frames to keep, out of some in order of arrival.

    Each device has one vote on a frame, so a device that is lost cannot outvote the others by sending more. The most
    contradicted frame goes first. In a tie, the device that has been there longer is believed, then the earlier frame.
    """
    shades = list(map(_shade, layers))
    verdicts = np.zeros((len(layers),) * 2, int)
    for i, j in combinations(range(len(layers)), 2):
        both = [_verdict(layers[a], layers[b], shades[a], shades[b]) for a, b in ((i, j), (j, i))]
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
