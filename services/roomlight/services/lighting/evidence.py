"""Correcting the expected light by evidence other than the pixels: regressed SH, and a device's ambient reading."""

import numpy as np

from roomlight.services.lighting.belief import Belief, fit_irradiance
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.sensors import Reading
from roomlight.shared.maths import sh
from roomlight.shared.maths.colour import LUMA

REGRESSION_TRUST = 0.6
# How far a reading replaces the pixels' own answer. A device's image statistic knows less than a sensor does.
_READING_TRUST = {True: 0.85, False: 0.5}
_MOST_A_READING_MOVES = 8.0


def _irradiance(coefficients: Floats) -> Floats:
    """At panorama.NORMALS, without the negative values that truncated SH can ring down to."""
    values = sh.irradiance(coefficients, panorama.NORMALS)
    return np.maximum(values, 0.05 * values.mean(0).clip(min=1e-6))


def with_regression(belief: Belief, regressed: Floats) -> Belief:
    """Move the light towards a weighted geometric mean of its own irradiance and the regressor's."""
    measured, guessed = belief.measured(), belief.guessed()
    own = panorama.irradiance(measured + guessed)
    target = own ** (1 - REGRESSION_TRUST) * _irradiance(regressed) ** REGRESSION_TRUST
    return belief.scaled(fit_irradiance(measured, guessed, target))


def reading_factors(reading: Reading, image_mean: Floats, room_mean: Floats) -> Floats:
    """RGB factors that bring the room's mean radiance towards a reading."""
    own = (room_mean if reading.whole_room else image_mean).clip(min=1e-4)
    luminance = own @ LUMA
    read = (reading.luminance or luminance) * (own / luminance if reading.tint is None else reading.tint)
    ratio = (read / own).clip(1 / _MOST_A_READING_MOVES, _MOST_A_READING_MOVES)
    return (ratio ** _READING_TRUST[reading.whole_room]).astype(np.float32)


def with_reading(belief: Belief, reading: Reading, image_mean: Floats) -> Belief:
    """The seen pixels stay as they are, so the rest makes up the difference, as far as it can."""
    measured, guessed = panorama.mean(belief.measured()), panorama.mean(belief.guessed())
    factors = reading_factors(reading, image_mean, measured + guessed)
    needed = (factors * (measured + guessed) - measured) / (guessed + 1e-9)
    return belief.scaled(np.full((1, 2, 3), needed.clip(factors / 2, 2 * factors), np.float32))
