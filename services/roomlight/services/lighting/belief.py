"""The room's light at one probe: what was measured, and what is only expected."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, Expected
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import resize
from roomlight.services.scene.stitched import Partial, Stitched
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA

TINY = 1e-9


def excess(ldr: Floats, clipped: Floats, stops: Floats) -> Floats:
    """The radiance that clipping removed."""
    return panorama.weighted(ldr, clipped) * resize(np.exp2(stops) - 1, len(ldr))


def _least_stops(small: Partial) -> Floats:
    """A white patch with a hard edge against the dark did not just happen to reach white: it is a lamp."""
    weights = small.coverage * (small.clipped < 0.01)
    around, share = panorama.extend(small.ldr * weights[..., None], weights, 7)
    darkness = (panorama.mean(small.ldr, small.coverage) @ LUMA + 1e-3) / (around @ LUMA + 1e-3)
    return np.log2(3 * darkness).clip(0, 4) * (share > 0.1)


@dataclass(frozen=True)
class Belief:
    stitched: Stitched
    excess: Floats  # what the seen but clipped pixels are expected to add; the stitched panorama's size
    expected: Expected  # HEIGHT high
    unseen: Floats  # (HEIGHT, 2 * HEIGHT, 1)

    @classmethod
    def of(cls, stitched: Stitched, expected: Expected, stops: Floats, config: SynthesisConfig) -> Self:
        share = config.highlight_share if config.dim_highlights else 1
        unseen = 1 - resize(stitched.seen.astype(np.float32), HEIGHT)[..., None]
        expected = Expected(resize(expected.surfaces, HEIGHT), share * resize(expected.highlights, HEIGHT))
        stops = stops.mean(0)
        if config.lamp_floor:
            stops = np.maximum(stops, _least_stops(stitched.reduced(COMPLETION_HEIGHT))[..., None])
        return cls(stitched, excess(stitched.radiance, stitched.clipped, stops), expected, unseen)

    def measured(self) -> Floats:
        return resize(self.stitched.radiance, HEIGHT)

    def guessed(self) -> Floats:
        return resize(self.excess, HEIGHT) + self.unseen * (self.expected.surfaces + self.expected.highlights)

    def scaled(self, factors: Floats) -> "Belief":
        """With all that is only expected multiplied by a small panorama of factors."""
        small = resize(factors, HEIGHT)
        expected = Expected(self.expected.surfaces * small, self.expected.highlights * small)
        return Belief(self.stitched, self.excess * resize(factors, len(self.excess)), expected, self.unseen)


def fit_irradiance(fixed: Floats, free: Floats, target: Floats) -> Floats:
    """Smooth factors for `free` that bring the irradiance of fixed + free towards a target (Richardson-Lucy)."""
    cosines = panorama.cosine_matrix(panorama.SHADING_HEIGHT)
    base, light = panorama.irradiance(fixed), resize(free, panorama.SHADING_HEIGHT).reshape(-1, 3)
    factors, back = np.ones_like(light), (cosines / cosines.sum(0)).T
    for _ in range(8):
        factors *= back @ ((target + TINY) / (base + cosines @ (light * factors) + TINY))
    return factors.clip(1 / 16, 16).reshape(panorama.SHADING_HEIGHT, -1, 3).astype(np.float32)
