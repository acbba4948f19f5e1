"""Bringing views to one exposure and white balance."""

from collections.abc import Sequence

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import nearest
from roomlight.services.scene.layer import Layer, bilinear
from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.maths.camera import centres

_GRID = 28


def _well_exposed(colours: Floats) -> Mask:
    return (colours[:, 3] < 1e-3) & (colours[:, :3].min(1) > config.DARKEST)


def _median(values: Floats) -> Floats:
    """Along the last axis. numpy's takes several times as long over so few."""
    ordered, count = np.sort(values), values.shape[-1]
    return (ordered[..., count // 2] + ordered[..., (count - 1) // 2]) / 2


def gains(layers: Sequence[Layer]) -> Floats:
    """(V, 3) factors that bring each view to the last one's exposure.

    Stated exposures are only a weak prior, since phones change ISO and tone without saying. Where views overlap, the
    median ratio of their pixels decides, by least squares over all pairs, each weighted by how well its pixels agree.
    """
    count = len(layers)
    prior = np.array([layers[-1].view.exposure.stops_over(layer.view.exposure) for layer in layers]).clip(-12, 12)
    system, target = config.STATED_WEIGHT * np.eye(count), config.STATED_WEIGHT * np.repeat(prior[:, None], 3, 1)
    soft = [panorama.shrink(layer.colours, *np.minimum(layer.colours.shape[1::-1], 2 * _GRID)) for layer in layers]
    u, v = (each.ravel() for each in np.meshgrid(centres(_GRID), centres(_GRID)))
    for i, source in enumerate(layers[:-1]):
        colours, vectors = bilinear(soft[i], u, v), source.view.lens.rays(u, v) @ source.view.rotation.T
        origin = None if source.depth is None else source.view.position
        if source.depth is not None:
            vectors = vectors * nearest(source.depth, u, v)[:, None]
        vectors, exposed = np.asfortranarray(vectors, np.float32), _well_exposed(colours)
        for j in range(i + 1, count):
            index, *position = layers[j].locate(vectors, origin)
            if len(index) < 12:
                continue
            other = bilinear(soft[j], *position)
            (usable,) = np.nonzero(exposed[index] & _well_exposed(other))
            if len(usable) < 12:
                continue
            ratios = np.log2(other.T[:3, usable] / colours.T[:3, index[usable]])
            stops = _median(ratios)
            weight = min(len(usable) / 100, 1) / (_median(abs(ratios - stops[:, None]).ravel()) ** 2 + 1e-3)
            system[[i, j, i, j], [i, j, j, i]] += weight * np.array([1, 1, -1, -1])
            target[[i, j]] += weight * stops * [[1], [-1]]
    solution = np.zeros((count, 3), np.float32)
    solution[:-1] = np.linalg.solve(system[:-1, :-1], target[:-1])
    return np.exp2(solution)
