"""From drafts to HDR candidates.

One guess at the unseen room is about as wrong as a flat colour; the expected light is accurate but blurred. So each
candidate keeps its draft's detail, and takes its shading from the expected light.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from roomlight.services import continuation, panorama
from roomlight.services.belief import TINY, Belief, excess, fit_irradiance
from roomlight.services.messages import GAMMA, Expected, IntensityRequest
from roomlight.services.messages import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.panorama import SHADING_HEIGHT, blur, resize
from roomlight.services.stitched import Stitched
from roomlight.shared import sh
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA
from roomlight.shared.lighting import Candidate
from roomlight.shared.lights import dominant_lights
from roomlight.shared.sphere import MAP_HEIGHT

_ANCHOR_SHARPNESS = 25.0
_HIGHLIGHT_SHARPNESS = 10.0
_HIGHLIGHT_AREA = 0.03  # of the unseen pixels, at most, become lamps and windows
_BRIGHTEST_SURFACE = 1.6  # times the shade round it
_CONTRAST = 1.0
_SPARSE = 0.03


def intensity_request(stitched: Stitched, expected: Expected, drafts: Sequence[Floats]) -> IntensityRequest:
    """Every draft with the seen pixels in place; if there are none, the expected map."""
    seen = stitched.reduced(HEIGHT)
    linear = [resize(draft, HEIGHT) ** GAMMA for draft in drafts] or [resize(expected.surfaces, HEIGHT)]
    generated, unseen = np.stack(linear).clip(0, 1), 1 - seen.coverage
    ldr = seen.ldr * seen.coverage[..., None] + generated * unseen[..., None]
    return IntensityRequest(ldr, seen.clipped + panorama.clipping(generated) * unseen)


def _anchor(belief: Belief, shade: Floats, highlights: Floats | float = 0) -> Floats:
    """Smooth factors for a draft that give it, with its highlights, the expected low frequencies."""
    weight, factors = belief.unseen + 1e-3, np.ones((SHADING_HEIGHT, 2 * SHADING_HEIGHT, 3), np.float32)
    wanted = blur(weight * belief.expected.surfaces ** (1 / GAMMA), _ANCHOR_SHARPNESS)
    for _ in range(3):
        whole = panorama.power(panorama.power(shade * resize(factors, HEIGHT), GAMMA) + highlights, 1 / GAMMA)
        factors *= (wanted / (blur(weight * whole, _ANCHOR_SHARPNESS) + TINY)).clip(0.7 if np.ndim(highlights) else 0)
    return factors


def _spots(prominence: Floats, clear: Floats) -> Floats:
    """Where a draft's lamps and windows are: its most prominent unseen pixels."""
    sparse = prominence[::4, ::4][clear[::4, ::4] > 0.5]
    threshold = np.quantile(sparse, 1 - _HIGHLIGHT_AREA) if sparse.size else 0
    return np.square((prominence - np.float32(threshold)).clip(0, 2)) * clear + np.float32(1e-7)


def _kindle(belief: Belief, spots: Floats, surfaces: Floats) -> Floats:
    """Smooth RGB factors for the spots, which make up the irradiance that the surfaces lack."""
    wanted = belief.expected.highlights * belief.unseen
    whole = wanted + belief.expected.surfaces * belief.unseen
    # Each direction hands its light to the spots near it, in proportion to their strength.
    reach = blur(spots, _HIGHLIGHT_SHARPNESS)[..., None]
    factors = blur(resize(wanted, SHADING_HEIGHT) / (reach + _SPARSE * reach.mean()), _HIGHLIGHT_SHARPNESS)
    light = resize(spots, SHADING_HEIGHT)[..., None]
    factors *= panorama.mean(wanted) / (panorama.mean(factors * light) + TINY)
    return factors * fit_irradiance(surfaces * belief.unseen, factors * light, panorama.irradiance(whole))


def _lit(belief: Belief, draft: Floats, clear: Floats, stops: Floats) -> Floats:
    """The unseen room's radiance, times `clear`."""
    small = resize(draft, HEIGHT)
    ldr = np.minimum(panorama.power(small, GAMMA), 1)
    # The high-intensity model says which of the draft's white patches are the brighter.
    boost = (1 + excess(ldr, panorama.clipping(ldr), stops) @ LUMA) ** (0.25 / GAMMA)
    around = resize(blur(small @ LUMA, _HIGHLIGHT_SHARPNESS), MAP_HEIGHT) + TINY
    prominence = np.asarray(cv2.transform(draft, LUMA[None]), np.float32) / around + TINY
    spots = _spots(prominence * resize(boost, MAP_HEIGHT), clear)
    flattened = np.minimum(prominence**_CONTRAST, _BRIGHTEST_SURFACE) / prominence
    shade = draft * flattened[..., None]

    small, small_spots = resize(shade, HEIGHT), resize(spots, HEIGHT)
    factors = _anchor(belief, small)
    small *= resize(factors, HEIGHT)
    lamps = _kindle(belief, small_spots, panorama.power(small, GAMMA))
    # Tone is concave, so the highlights' share of it is measured before they are averaged down.
    strength = resize(spots ** (1 / GAMMA), HEIGHT) ** GAMMA
    correction = _anchor(belief, small, strength[..., None] * resize(lamps, HEIGHT))
    lamps = _kindle(belief, small_spots, panorama.power(small * resize(correction, HEIGHT), GAMMA))
    surfaces = panorama.power(shade * resize(factors * correction, MAP_HEIGHT), GAMMA)
    return surfaces * clear[..., None] + spots[..., None] * resize(lamps, MAP_HEIGHT)


def _certainty(belief: Belief) -> Floats:
    """1 where seen; elsewhere, the share of the expected highlights that lies within about 30° of each pixel."""
    light = (belief.expected.highlights * belief.unseen) @ LUMA
    share = blur(light, _HIGHLIGHT_SHARPNESS) / (2 * _HIGHLIGHT_SHARPNESS * panorama.mean(light) + TINY)
    return 1 - belief.unseen[..., 0] * (1 - resize(share, HEIGHT).clip(0, 0.9))


def candidates(belief: Belief, drafts: Sequence[Floats], stops: Floats) -> list[Candidate]:
    """Full-size candidates with the seen pixels intact. The one whose light is nearest the expected comes first."""
    stitched, seen = belief.stitched, belief.stitched.seen[..., None]
    rim, opacity = continuation.rim(np.minimum(stitched.radiance, 1), stitched.seen)
    rim = np.minimum(rim, resize(belief.expected.surfaces, MAP_HEIGHT) * 4 / (1.001 - opacity[..., None]))
    front = np.where(seen, stitched.radiance + belief.excess, rim * opacity[..., None])
    wanted, certainty = panorama.irradiance(belief.measured() + belief.guessed()) + TINY, _certainty(belief)
    ranked = []
    for draft, gain in zip(drafts, stops, strict=True):
        environment = np.where(seen, front, front + _lit(belief, draft, 1 - opacity, gain))
        small = resize(environment, HEIGHT)
        distance = abs(np.log(panorama.irradiance(small) / wanted + TINY)).mean()
        ranked.append((distance, Candidate(sh.project(small), dominant_lights(small, certainty), environment)))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
