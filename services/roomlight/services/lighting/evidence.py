"""Correcting the expected light by evidence other than the pixels: regressed SH, and a device's ambient reading."""

from dataclasses import dataclass

import numpy as np

from roomlight.services.config import EvidenceConfig
from roomlight.services.lighting.belief import Belief, fit_irradiance
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.sensors import Reading
from roomlight.shared.maths import sh
from roomlight.shared.maths.colour import LUMA


def _irradiance(coefficients: Floats) -> Floats:
    """At panorama.NORMALS, without the negative values that truncated SH can ring down to."""
    values = sh.irradiance(coefficients, panorama.NORMALS)
    return np.maximum(values, 0.05 * values.mean(0).clip(min=1e-6))


@dataclass(frozen=True)
class Evidence:
    config: EvidenceConfig
    image_mean: Floats  # the newest view's colour
    reading: Reading | None = None
    regressed: Floats | None = None  # radiance SH, from depth

    def corrected(self, belief: Belief) -> Belief:
        if self.regressed is not None:
            belief = self._with_regression(belief, self.regressed)
        return self._with_reading(belief) if self.reading else belief

    def reading_factors(self, room_mean: Floats) -> Floats:
        """RGB factors that bring the room's mean radiance towards the reading, if there is one."""
        if (reading := self.reading) is None:
            return np.ones(3, np.float32)
        own = (room_mean if reading.whole_room else self.image_mean).clip(min=1e-4)
        luminance, most = own @ LUMA, self.config.most_a_reading_moves
        read = (reading.luminance or luminance) * (own / luminance if reading.tint is None else reading.tint)
        trust = self.config.sensor_trust if reading.whole_room else self.config.statistic_trust
        return ((read / own).clip(1 / most, most) ** trust).astype(np.float32)

    def _with_regression(self, belief: Belief, regressed: Floats) -> Belief:
        """Move the light towards a weighted geometric mean of its own irradiance and the regressor's."""
        measured, guessed, trust = belief.measured(), belief.guessed(), self.config.regression_trust
        target = panorama.irradiance(measured + guessed) ** (1 - trust) * _irradiance(regressed) ** trust
        return belief.scaled(fit_irradiance(measured, guessed, target))

    def _with_reading(self, belief: Belief) -> Belief:
        """The seen pixels stay as they are, so the rest makes up the difference, as far as it can."""
        measured, guessed = panorama.mean(belief.measured()), panorama.mean(belief.guessed())
        factors = self.reading_factors(measured + guessed)
        needed = (factors * (measured + guessed) - measured) / (guessed + 1e-9)
        return belief.scaled(np.full((1, 2, 3), needed.clip(factors / 2, 2 * factors), np.float32))
