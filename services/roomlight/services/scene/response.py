"""Recovering a camera's tone curve from views that saw the same things at different exposures.

A recorded value y, decoded from sRGB, stands for the radiance x with

    log2(x / GREY) = power * (log2(y / GREY) + shape · bends(y)).

Middle grey stays where it is, so that a real and a virtual grey card match. Overlaps give the shape, but they fit every
power equally well: that comes from stated exposures, and otherwise is a typical phone's.

Phones also compress large areas more than the detail in them. Exposures show only the former, so a high power would
make too much of a lamp against its dark surroundings. `local` is the part of the power that detail is spared.
That compression leaves colours alone, while undoing a power deepens them, so `saturation` takes them back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from roomlight.services.scene import config
from roomlight.services.scene.overlap import Levels, Overlap
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import BYTE_TO_LINEAR

GREY = 0.18
_MIDDLE_TONES = np.array([0.06, GREY, 0.4], np.float32)


def _bends(y: Floats) -> Floats:
    """(..., 3): a toe, a long shoulder and a sharp one. None moves middle grey, or the middle tones' contrast."""

    def raw(y: Floats) -> Floats:
        return np.log2([1 + 0.02 / y, 1 / (1 - 0.8 * y), 1 / (1 - 0.98 * y)])

    low, grey, high = raw(_MIDDLE_TONES).T
    slopes = (high - low) / np.log2(_MIDDLE_TONES[2] / _MIDDLE_TONES[0])
    flat = y.clip(config.DARKEST, 1).ravel()
    return (raw(flat) - grey[:, None] - slopes[:, None] * np.log2(flat / GREY)).T.reshape(*y.shape, 3)


@dataclass(frozen=True, eq=False)
class Response:
    """By default, plain sRGB."""

    power: float = 1.0
    shape: Floats = field(default_factory=lambda: np.zeros(3))
    saturation: float = 1.0  # the power to which the ratios between channels are then raised

    @property
    def local(self) -> float:
        return 0 if self is PLAIN else config.LOCAL_SHARE * max(self.power - config.CURVE_POWER, 0)

    def undone(self, stops: Floats) -> Floats:
        """From log2 of recorded values to log2 of radiance."""
        if self is PLAIN:
            return stops
        grey = np.log2(GREY)
        return grey + self.power * (stops - grey + _bends(np.exp2(stops)) @ self.shape)

    @cached_property
    def factors(self) -> Floats:
        """Radiance over recorded value, for each sRGB code."""
        if self is PLAIN:
            return np.ones(256)
        recorded = np.log2(BYTE_TO_LINEAR.clip(min=1e-3).astype(float))
        return np.exp2(np.maximum.accumulate(self.undone(recorded)) - recorded)


PLAIN = Response()


def recovered(overlaps: Sequence[Overlap]) -> Response:
    """One camera's response. It stays sRGB until its views show that a phone's curve explains them better."""
    overlaps = [each for each in overlaps if abs(each.stops) > config.TELLING_STOPS and not each.doubtful]
    if not overlaps:
        return PLAIN
    levels = Levels.of(overlaps)
    shape, evidence = _shape(levels)
    stated = np.array([each.stated for each in overlaps])
    evidence += max(_power(*levels.mean(levels.newer - levels.older, (1, 2)), stated)[1], 0)
    strength = float(np.interp(evidence, config.CURVE_EVIDENCE, (0, 1)))
    # Errors of pose can bend the levels of linear frames too, but seldom into a shoulder.
    if not strength or _bends(np.array(0.9)) @ shape < config.LEAST_SHOULDER:
        return PLAIN
    bent = Response(1, shape)
    stops, variances = levels.mean(bent.undone(levels.newer) - bent.undone(levels.older), (1, 2))
    power, _ = _power(stops, variances, stated)
    return Response(power**strength, strength * shape, (config.VIVIDNESS * max(power, 1)) ** -strength)


def _shape(levels: Levels) -> tuple[Floats, float]:
    """The likeliest shape, and the log of how much likelier the levels are from a phone than from plain sRGB.

    Within a pair and a channel, the radiances of all bands must differ by one ratio, so that is taken out. What is left
    is linear in the shape: Bayesian least squares, with less weight for pairs that no curve explains.
    """
    weights = levels.weights[..., None]
    columns = np.concatenate(
        [_bends(np.exp2(levels.newer)) - _bends(np.exp2(levels.older)), (levels.newer - levels.older)[..., None]], -1
    )
    columns -= (weights * columns).sum(2, keepdims=True) / (weights.sum(2, keepdims=True) + 1e-9)
    rows = (np.sqrt(weights) * columns).reshape(len(columns), -1, 4)
    moments, counts = rows.transpose(0, 2, 1) @ rows, (levels.weights > 0).sum((1, 2))
    typical, precision = np.array(config.TYPICAL_SHAPE), np.diag(np.array(config.SHAPE_SPREAD) ** -2.0)
    shape = typical
    for _ in range(3):
        extended = np.append(shape, 1)
        misfit = moments @ extended @ extended / counts.clip(min=1)
        total = np.tensordot(1 / (1 + misfit), moments, 1)
        shape = np.linalg.solve(total[:3, :3] + precision, precision @ typical - total[:3, 3])
    extended = np.append(shape, 1)
    cost = extended @ total @ extended + (shape - typical) @ precision @ (shape - typical)
    freedom = np.log(np.linalg.det(total[:3, :3] + precision) / np.linalg.det(precision))
    return shape, float(total[3, 3] - cost - freedom) / 2


def _power(stops: Floats, variances: Floats, stated: Floats) -> tuple[float, float]:
    """Fit stops = stated / power; and give the log odds that it is not 1, by the Savage-Dickey ratio.

    The worse that the stated exposures fit, the less they count.
    """
    typical, weights = 1 / config.TYPICAL_POWER, 1 / (variances + config.PAIR_ERROR**2)
    slope, precision = typical, config.POWER_SPREAD**-2
    for _ in range(3):
        misfits = weights * (stops - slope * stated) ** 2
        trust = weights / (1 + np.median(misfits)) / (1 + misfits / (4 + 4 * np.median(misfits)))
        slope = (precision * typical + trust @ (stated * stops)) / (precision + trust @ stated**2)
    sharpened = precision + trust @ stated**2
    evidence = (sharpened * (slope - 1) ** 2 - precision * (typical - 1) ** 2 - np.log(sharpened / precision)) / 2
    slope = np.clip(slope, typical - 3 * config.POWER_SPREAD, typical + 3 * config.POWER_SPREAD)
    return float(1 / slope), float(evidence)
