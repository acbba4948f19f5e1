"""From the models' answers to HDR candidates.

One sample of the unseen room is about as wrong as a flat colour; the expected light is accurate but blurred. So each
candidate keeps its sample's detail, and takes its shading from the expected light.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from roomlight.services import panorama
from roomlight.services.messages import GAMMA, INTENSITY_HEIGHT, Completion, Expected, IntensityRequest
from roomlight.services.panorama import blur, resize
from roomlight.services.stitched import Stitched
from roomlight.shared import sh, sphere
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA
from roomlight.shared.lighting import Candidate
from roomlight.shared.lights import dominant_lights

HEIGHT = INTENSITY_HEIGHT
_ANCHOR_SHARPNESS = 25.0
_HIGHLIGHT_SHARPNESS = 10.0
_HIGHLIGHT_AREA = 0.04  # of the unseen pixels become lamps and windows
_FEATHER = 13  # pixels over which the seen colours bleed outwards
_TINY = 1e-9


def intensity_request(stitched: Stitched, completion: Completion) -> IntensityRequest:
    """Every candidate with the seen pixels in place; if there are none, the expected map."""
    seen = stitched.reduced(HEIGHT)
    samples = completion.samples if len(completion.samples) else completion.expected.surfaces[None].clip(0, 1)
    generated, unseen = np.stack([resize(sample, HEIGHT) for sample in samples]), 1 - seen.coverage
    ldr = seen.ldr * seen.coverage[..., None] + generated * unseen[..., None]
    return IntensityRequest(ldr, seen.clipped + panorama.clipping(generated) * unseen)


def _excess(ldr: Floats, clipped: Floats, stops: Floats) -> Floats:
    """The radiance that clipping removed."""
    return ldr * clipped[..., None] * resize(np.exp2(stops) - 1, len(ldr))


@dataclass(frozen=True)
class Belief:
    """The room's light at one probe: what was measured, and what is only expected."""

    stitched: Stitched
    excess: Floats  # what the seen but clipped pixels are expected to add; the stitched panorama's size
    expected: Expected  # HEIGHT high
    unseen: Floats  # (HEIGHT, 2 * HEIGHT, 1)

    @classmethod
    def of(cls, stitched: Stitched, expected: Expected, stops: Floats) -> "Belief":
        unseen = 1 - resize(stitched.seen.astype(np.float32), HEIGHT)[..., None]
        expected = Expected(resize(expected.surfaces, HEIGHT), resize(expected.highlights, HEIGHT))
        return cls(stitched, _excess(stitched.radiance, stitched.clipped, stops.mean(0)), expected, unseen)

    def measured(self) -> Floats:
        return resize(self.stitched.radiance, HEIGHT)

    def guessed(self) -> Floats:
        return resize(self.excess, HEIGHT) + self.unseen * (self.expected.surfaces + self.expected.highlights)

    def scaled(self, factors: Floats) -> "Belief":
        """With all that is only expected multiplied by a small panorama of factors."""
        small = resize(factors, HEIGHT)
        expected = Expected(self.expected.surfaces * small, self.expected.highlights * small)
        return Belief(self.stitched, self.excess * resize(factors, len(self.excess)), expected, self.unseen)


def fit_irradiance(fixed: Floats, free: Floats, target: Floats, rounds: int = 8) -> Floats:
    """Smooth factors for `free` that bring the irradiance of fixed + free towards a target (Richardson-Lucy)."""
    cosines = panorama.cosine_matrix(panorama.SHADING_HEIGHT)
    base, light = panorama.irradiance(fixed), resize(free, panorama.SHADING_HEIGHT).reshape(-1, 3)
    factors, back = np.ones_like(light), (cosines / cosines.sum(0)).T
    for _ in range(rounds):
        factors *= back @ ((target + _TINY) / (base + cosines @ (light * factors) + _TINY))
    return factors.clip(1 / 16, 16).reshape(panorama.SHADING_HEIGHT, -1, 3).astype(np.float32)


def _highlights(belief: Belief, sample: Floats, excess: Floats) -> Floats:
    """Gather the expected highlights into the sample's own lamps and windows, keeping their irradiance."""
    wanted = belief.expected.highlights * belief.unseen
    luminance = (sample + excess) @ LUMA + _TINY
    prominence = np.log(luminance / resize(blur(luminance, _HIGHLIGHT_SHARPNESS), HEIGHT))
    prominence += 0.25 * np.log(belief.expected.highlights @ LUMA + _TINY)
    allowed = belief.unseen[..., 0] > 0.999
    if allowed.sum() < 1 / _HIGHLIGHT_AREA:
        return belief.expected.highlights
    threshold = np.quantile(prominence[allowed], 1 - _HIGHLIGHT_AREA)
    spots = ((prominence - threshold).clip(min=0) ** 1.5 * allowed + _TINY)[..., None].astype(np.float32)
    # Each direction hands its light to the spots near it, in proportion to their strength.
    reach = blur(spots[..., 0], _HIGHLIGHT_SHARPNESS)[..., None]
    gathered = spots * resize(blur(resize(wanted, panorama.SHADING_HEIGHT) / reach, _HIGHLIGHT_SHARPNESS), HEIGHT)
    gathered *= panorama.mean(wanted) / (panorama.mean(gathered * belief.unseen) + _TINY)
    factors = fit_irradiance(0 * wanted, gathered * belief.unseen, panorama.irradiance(wanted))
    return gathered * resize(factors, HEIGHT)


def _anchored(belief: Belief, sample: Floats) -> Floats:
    """The sample, with the expected surfaces' low frequencies in the 1/GAMMA domain."""
    weight = belief.unseen + 1e-3
    shade, wanted = (
        (sample + _TINY) ** (1 / GAMMA),
        blur(weight * belief.expected.surfaces ** (1 / GAMMA), _ANCHOR_SHARPNESS),
    )
    for _ in range(3):
        shade = shade * resize(wanted / blur(weight * shade, _ANCHOR_SHARPNESS), HEIGHT)
    return shade**GAMMA


def _backgrounds(belief: Belief, samples: Floats, stops: Floats) -> Iterator[Floats]:
    floor = 0.02 * belief.expected.surfaces
    for small, gain in zip(samples, stops, strict=True):
        sample = panorama.enlarge_smoothly(small ** (1 / GAMMA), HEIGHT).clip(0, 1) ** GAMMA + floor
        yield _anchored(belief, sample) + _highlights(belief, sample, _excess(sample, panorama.clipping(sample), gain))


def _certainty(belief: Belief) -> Floats:
    """1 where seen; elsewhere, the share of the expected highlights that lies within about 30° of each pixel."""
    light = (belief.expected.highlights * belief.unseen) @ LUMA
    share = blur(light, _HIGHLIGHT_SHARPNESS) / (2 * _HIGHLIGHT_SHARPNESS * panorama.mean(light) + _TINY)
    return 1 - belief.unseen[..., 0] * (1 - resize(share, HEIGHT).clip(0, 0.9))


def candidates(belief: Belief, samples: Floats, stops: Floats) -> list[Candidate]:
    """Full-size candidates with the seen pixels intact. The one whose light is nearest the expected comes first."""
    stitched = belief.stitched
    around, share = panorama.extend(stitched.radiance, stitched.seen, _FEATHER)
    opacity = np.where(stitched.seen, 1, (2 * share).clip(0, 1) ** 2)[..., None]
    front = np.where(stitched.seen[..., None], stitched.radiance + belief.excess, opacity * np.minimum(around, 1))
    clear, certainty = np.repeat(1 - opacity, 3, -1), _certainty(belief)
    wanted = panorama.irradiance(belief.measured() + belief.guessed()) + _TINY
    ranked = []
    for background in _backgrounds(belief, samples, stops):
        environment = resize(background, sphere.MAP_HEIGHT) * clear + front
        small = resize(environment, HEIGHT)
        distance = abs(np.log(panorama.irradiance(small) / wanted + _TINY)).mean()
        ranked.append((distance, Candidate(sh.project(small), dominant_lights(small, certainty), environment)))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
