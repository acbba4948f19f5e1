"""Bringing views to one linear exposure and white balance."""

from collections.abc import Sequence

import numpy as np

from roomlight.services.scene import config
from roomlight.services.scene.layer import Layer
from roomlight.services.scene.overlap import Levels, Overlap
from roomlight.services.scene.response import PLAIN, Response, recovered
from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.maths.colour import LUMA


def responses(layers: Sequence[Layer], overlaps: Sequence[Overlap]) -> list[Response]:
    """Each view's: its device's, or none if it holds the light itself."""
    own = [
        each for each in overlaps if each.older.device == each.newer.device and each.older.toned and each.newer.toned
    ]
    devices = {layer.device for layer in layers}
    found = {device: recovered([each for each in own if each.older.device == device]) for device in devices}
    return [found[layer.device] if layer.toned else PLAIN for layer in layers]


def stops(layers: Sequence[Layer], overlaps: Sequence[Overlap], curves: Sequence[Response]) -> Floats:
    """(V, 3): log2 of the factors that bring each view's radiance to the last one's exposure and white balance.

    Each overlap gives a ratio, and least squares makes them agree all round. Stated exposures count as far as the
    overlaps bear them out, since phones change ISO without saying, and alone relate views that share nothing.
    """
    stated = np.array([layers[-1].view.exposure.stops_over(layer.view.exposure) for layer in layers]).clip(-12, 12)
    if not overlaps:
        return stated[:, None].repeat(3, 1)
    older, newer = np.array([(layers.index(each.older), layers.index(each.newer)) for each in overlaps]).T
    levels = Levels.of(overlaps)
    differences = np.zeros_like(levels.weights)
    for curve in dict.fromkeys(curves):
        has = np.array([each is curve for each in curves])
        differences[has[newer]] += curve.undone(levels.newer[has[newer]])
        differences[has[older]] -= curve.undone(levels.older[has[older]])
    ratios, variances = levels.mean(differences, 2)
    errors = np.array([config.DOUBTFUL_ERROR if each.doubtful else config.PAIR_ERROR for each in overlaps])
    shares = LUMA / variances / (LUMA / variances).sum(1, keepdims=True)
    brightness, variance = _with_stated(overlaps, (shares * ratios).sum(1), (shares * variances).sum(1) + errors**2)
    tint, unchanged = ratios - (ratios @ LUMA)[:, None], np.zeros((len(layers), 3))
    balance = _agreed(older, newer, tint, 1 / (variances.max(1) + errors**2), unchanged)
    return balance + _agreed(older, newer, brightness[:, None], 1 / variance, stated[:, None])


def _with_stated(overlaps: Sequence[Overlap], measured: Floats, variances: Floats) -> tuple[Floats, Floats]:
    """Each pair's ratio and its variance, given also what its device stated, and how well that device's others fit."""
    errors = np.array([each.stated for each in overlaps]) - measured
    devices = np.array([each.older.device if each.older.device == each.newer.device else None for each in overlaps])
    doubt = np.full(len(overlaps), np.inf)
    for device in set(devices) - {None}:
        (own,) = np.nonzero(devices == device)
        if np.mean([overlaps[index].stated != 0 for index in own.tolist()]) > 0.5:
            doubt[own] = max(np.median(errors[own] ** 2 - variances[own] / 2), 0) + config.STATED_ERROR**2
    doubt[errors**2 > 9 * (doubt + variances)] = np.inf
    share = variances / (variances + doubt)
    return measured + share * errors, variances * (1 - share)


def _agreed(older: Ints, newer: Ints, ratios: Floats, weights: Floats, prior: Floats) -> Floats:
    """Least squares for x[older] - x[newer] = ratios, with a weak pull to a prior, less the last view's."""
    incidence = np.eye(len(prior))[older] - np.eye(len(prior))[newer]
    system = (incidence.T * weights) @ incidence + config.PRIOR_WEIGHT * np.eye(len(prior))
    solution = np.linalg.solve(system, (incidence.T * weights) @ ratios + config.PRIOR_WEIGHT * prior)
    return solution - solution[-1]
