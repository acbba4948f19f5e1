"""From drafts to HDR candidates.

One guess at the unseen room is about as wrong as a flat colour; the expected light is accurate but blurred. So each
candidate keeps its draft's detail, and takes its shading from the expected light.
"""

from collections.abc import Sequence

import numpy as np

from roomlight.services.compact.synthesis import continuation
from roomlight.services.compact.synthesis.drafts import Draft
from roomlight.services.lighting.belief import TINY, Belief, fit_irradiance
from roomlight.services.lighting.expected import GAMMA
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import SHADING_HEIGHT, blur, resize
from roomlight.shared import parallel
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.results.lighting import Candidate
from roomlight.shared.results.lights import dominant_lights

_ANCHOR_SHARPNESS = 25.0
_COLOUR_SHARPNESS = 5.0
_HIGHLIGHT_SHARPNESS = 10.0


def _anchor(belief: Belief, shade: Floats) -> Floats:
    """Smooth factors that give the unseen part of a shade the expected surfaces' low frequencies."""
    weight = belief.unseen + 1e-3
    wanted, own = (resize(weight * each, SHADING_HEIGHT) for each in (belief.expected.surfaces ** (1 / GAMMA), shade))
    colour, level = blur(wanted, _COLOUR_SHARPNESS), blur(wanted @ LUMA, _ANCHOR_SHARPNESS)
    factors = np.ones_like(own)
    for _ in range(3):
        ratio = colour / blur(own * factors, _COLOUR_SHARPNESS)
        factors *= ratio / (ratio @ LUMA)[..., None]
        factors *= (level / blur(own * factors @ LUMA, _ANCHOR_SHARPNESS))[..., None]
    return factors


def _kindle(belief: Belief, lamps: Floats, surfaces: Floats) -> Floats:
    """Smooth RGB factors for the lamps, with which they make up the irradiance that the surfaces lack."""
    wanted = resize(belief.expected.highlights * belief.unseen, SHADING_HEIGHT)
    whole = panorama.irradiance(wanted) + panorama.irradiance(belief.expected.surfaces * belief.unseen)
    # Each direction hands its light to the lamps near it, in proportion to their strength.
    light = resize(lamps, SHADING_HEIGHT)
    reach = blur(light, _HIGHLIGHT_SHARPNESS)[..., None]
    factors = blur(wanted / (reach + 0.1 * reach.mean() + TINY), _HIGHLIGHT_SHARPNESS)
    factors *= panorama.mean(wanted) / (panorama.mean(factors * light[..., None]) + TINY)
    return factors * fit_irradiance(surfaces, factors * light[..., None], whole)


def _lit(belief: Belief, draft: Draft, clear: Floats, stops: Floats) -> Floats:
    """The unseen room's radiance, times `clear`."""
    surfaces = panorama.power(draft.shade * resize(_anchor(belief, resize(draft.shade, HEIGHT)), MAP_HEIGHT), GAMMA)
    # The high-intensity model says which lamps are the brighter.
    lamps = draft.lamps * resize(np.exp2(stops @ LUMA / 2), MAP_HEIGHT) * np.square(clear)
    glow = resize(_kindle(belief, lamps, resize(surfaces, HEIGHT) * belief.unseen), MAP_HEIGHT)
    return panorama.weighted(surfaces, clear) + panorama.weighted(glow, lamps)


def certainty_of(belief: Belief) -> Floats:
    """1 where seen; elsewhere, the share of the expected highlights that lies within about 30° of each pixel."""
    light = (belief.expected.highlights * belief.unseen) @ LUMA
    share = blur(light, _HIGHLIGHT_SHARPNESS) / (2 * _HIGHLIGHT_SHARPNESS * panorama.mean(light) + TINY)
    return 1 - belief.unseen[..., 0] * (1 - resize(share, HEIGHT).clip(0, 0.9))


def candidates(belief: Belief, drafts: Sequence[Draft], stops: Floats) -> list[Candidate]:
    """Full-size candidates with the seen pixels intact. The one whose light is nearest the expected comes first."""
    stitched = belief.stitched
    rim, opacity = continuation.rim(np.minimum(stitched.radiance, 1), stitched.seen)
    rim = np.minimum(rim, panorama.weighted(resize(belief.expected.surfaces, MAP_HEIGHT), 4 / (1.001 - opacity)))
    front = panorama.where(stitched.seen, stitched.radiance + belief.excess, panorama.weighted(rim, opacity))
    wanted, certainty = panorama.irradiance(belief.measured() + belief.guessed()) + TINY, certainty_of(belief)

    def scored(pair: tuple[Draft, Floats]) -> tuple[float, Candidate]:
        environment = _lit(belief, pair[0], 1 - opacity, pair[1])
        environment += front
        small = resize(environment, HEIGHT)
        distance = abs(np.log(panorama.irradiance(small) / wanted + TINY)).mean()
        return distance, Candidate(sh.project(small), dominant_lights(small, certainty), environment)

    ranked = parallel.each(scored, zip(drafts, stops, strict=True))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
