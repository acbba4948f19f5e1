"""Evidence besides the pixels: SH regressed from depth, a device's ambient reading, and a flash that fired."""

import math
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services.config import EvidenceConfig
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import SHADING_HEIGHT
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.sensors import Reading
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import LUMA

_TINY = 1e-9
_FLASH_COSINE = math.cos(math.radians(2))


def _irradiance(coefficients: Floats) -> Floats:
    """At panorama.NORMALS, without the negative values that truncated SH can ring down to."""
    values = sh.irradiance(coefficients, panorama.NORMALS)
    return np.maximum(values, 0.05 * values.mean(0).clip(min=1e-6))


def _fitted(fixed: Floats, free: Floats, target: Floats) -> Floats:
    """Smooth factors for `free` that bring the irradiance of fixed + free towards a target (Richardson-Lucy)."""
    cosines = panorama.cosine_matrix(SHADING_HEIGHT)
    base, light = panorama.irradiance(fixed), free.reshape(-1, 3)
    factors, back = np.ones_like(light), (cosines / cosines.sum(0)).T
    for _ in range(8):
        factors *= back @ ((target + _TINY) / (base + cosines @ (light * factors) + _TINY))
    return factors.clip(1 / 16, 16).reshape(free.shape)


@dataclass(frozen=True)
class Evidence:
    config: EvidenceConfig
    image_mean: Floats  # the newest view's colour
    reading: Reading | None = None
    regressed: Floats | None = None  # radiance SH
    flash: Floats | None = None  # the unit direction from the probe to a flash that lit the newest view

    def factors(self, measured: Floats, guessed: Floats) -> Floats:
        """A map of RGB factors, SHADING_HEIGHT high, for the guessed light. What was measured stays as it is."""
        measured, guessed = panorama.resize(measured, SHADING_HEIGHT), panorama.resize(guessed, SHADING_HEIGHT)
        factors = np.ones_like(guessed, np.float32)
        if self.regressed is not None:  # Aim for a weighted geometric mean of the two irradiances.
            trust = self.config.regression_trust
            target = panorama.irradiance(measured + guessed) ** (1 - trust) * _irradiance(self.regressed) ** trust
            factors *= _fitted(measured, guessed, target)
        if self.reading:  # The guessed light makes up the difference, as far as it can.
            fixed, free = panorama.mean(measured), panorama.mean(guessed * factors)
            wanted = self._reading_factors(fixed + free)
            factors *= ((wanted * (fixed + free) - fixed) / (free + _TINY)).clip(wanted / 2, 2 * wanted)
        return factors * self._without_flash()

    def corrected_sh(self, regressed: Floats) -> Floats:
        """Regressed SH as an answer of its own."""
        return regressed * self._reading_factors(sh.mean_radiance(regressed)) * self._without_flash() + self.flash_sh()

    def flash_sh(self) -> Floats:
        if self.flash is None:
            return np.zeros((9, 3), np.float32)
        return np.outer(sh.basis(self.flash), [self._flash_irradiance()] * 3).astype(np.float32)

    def with_flash(self, stitched: Stitched) -> Stitched:
        """With the flash in it, as a small white disc that counts as seen."""
        if self.flash is None:
            return stitched
        height = len(stitched.seen)
        disc = sphere.directions(height) @ self.flash > _FLASH_COSINE
        radiance = stitched.radiance.copy()
        radiance[disc] = self._flash_irradiance() / sphere.solid_angles(height)[disc].sum()
        return replace(stitched, radiance=radiance, seen=stitched.seen | disc, clipped=stitched.clipped * ~disc)

    def _flash_irradiance(self) -> float:
        """Its share of the light that the photo's surfaces reflect: E = π L / albedo."""
        return float(self.config.flash_share * np.pi * (self.image_mean @ LUMA) / self.config.albedo)

    def _without_flash(self) -> float:
        """The models take all of a photo's brightness for the room's own light."""
        return 1 if self.flash is None else 1 - self.config.flash_share

    def _reading_factors(self, room_mean: Floats) -> Floats:
        """RGB factors that bring the room's mean radiance towards the reading, if there is one."""
        if (reading := self.reading) is None:
            return np.ones(3, np.float32)
        own = (room_mean if reading.whole_room else self.image_mean).clip(min=1e-4)
        luminance, most = own @ LUMA, self.config.most_a_reading_moves
        read = (reading.luminance or luminance) * (own / luminance if reading.tint is None else reading.tint)
        trust = self.config.sensor_trust if reading.whole_room else self.config.statistic_trust
        return ((read / own).clip(1 / most, most) ** trust).astype(np.float32)
