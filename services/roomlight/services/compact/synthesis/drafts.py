"""Sharp, full-size drafts of the unseen room, in the 1/GAMMA domain. Their light is set afterwards."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from roomlight.services.compact.synthesis import continuation
from roomlight.services.compact.synthesis.exemplars import Exemplar, Part, opened
from roomlight.services.lighting.expected import GAMMA, INTENSITY_HEIGHT, Expected
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import resize
from roomlight.services.scene.stitched import Stitched
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.maths.sphere import MAP_HEIGHT, directions, solid_angles

_SIDEWAYS_DEGREES = 28.0  # that the photo is carried on before an exemplar takes over
_BRIGHTEST = 1.5  # times the usual shade, for anything but a lamp or a window
_LAMP_SHADES = (1.9, 2.7)  # over an exemplar's median, between which a pixel becomes a lamp or a window
_LEAST_LAMPS = 60  # the total strength below which one plain disc stands in for them
_CONTRAST = 0.8
_SATURATIONS = np.array([0.65, 0.3, 0.3, 0.15], np.float32)  # of an exemplar's own colours, for each Part
_SUN_COSINE = math.cos(math.radians(2.5))
_LOWER = np.s_[MAP_HEIGHT // 2 :]


@dataclass(frozen=True)
class Draft:
    shade: Floats  # (H, 2H, 3), without its lamps' light
    lamps: Floats  # (H, 2H): the relative strength of lamps, windows or the sun


def _by_part(values: Floats, parts: Bytes) -> Floats:
    """Each pixel's value or colour, from one for each Part."""
    table = np.resize(values.astype(np.float32), (1, 256, values[0].size))
    return np.asarray(cv2.LUT(cv2.merge([parts] * values[0].size), table), np.float32)


def _from_exemplar(exemplar: Exemplar, wanted: Floats, weights: Floats, ground: Floats | None) -> Draft:
    """An exemplar with the expected colours on its walls, floor and ceiling, and the seen floor's texture."""
    shade, parts = opened(exemplar)
    level = shade @ LUMA
    lamps = (
        continuation.fade((level - _LAMP_SHADES[0]) / np.ptp(_LAMP_SHADES).item()) * level * (parts == Part.OTHER.value)
    )
    # Sunlit furniture is not where the light comes from.
    lamps *= continuation.fade(4 * directions(MAP_HEIGHT)[:, :1, 1] + 1.4)
    flatter = np.minimum(panorama.power(level, _CONTRAST), _BRIGHTEST) / level
    saturation = _by_part(_SATURATIONS, parts)
    shade *= cv2.merge([flatter * saturation] * 3)
    shade += cv2.merge([level * flatter * (1 - saturation)] * 3)

    sparse = np.s_[2::4, 2::4]
    members = (parts[sparse].ravel() == np.arange(len(Part))[:, None]) * weights.ravel()
    own, target = (members @ each.reshape(-1, 3) + 1e-6 for each in (shade[sparse], wanted))
    overall = target.sum(0) / own.sum(0)
    tints = target / own / overall
    # Each part takes the expected hue, but keeps half of its contrast with the others.
    tints = (tints / np.sqrt(tints @ LUMA)[:, None]).clip(0.5, 2) ** (members.sum(1, keepdims=True) > 0.05)
    tints[Part.OTHER] = 1
    shade *= cv2.blur(_by_part(overall * tints, parts), (3, 3))
    # A floor's bold pattern would only distract, so without a seen texture it keeps just a trace of its own.
    lower, plain = level[_LOWER], resize(wanted, MAP_HEIGHT)[_LOWER]
    floor = cv2.blur((parts[_LOWER] == Part.FLOOR.value).astype(np.float32), (3, 3))
    if ground is None:
        grain = lower * cv2.blur(floor, (9, 9)) / (cv2.blur(lower * floor, (9, 9)) + 1e-6)
        plain = panorama.weighted(plain, grain.clip(0.95, 1.05))
    shade[_LOWER] = cv2.blendLinear(plain if ground is None else plain * ground, shade[_LOWER], floor, 1 - floor)
    return Draft(shade, lamps)


def _sun(highlights: Floats, unseen: Floats) -> Floats:
    """A disc in the unseen part of the upper half, where the highlights are most likely."""
    likely = (
        resize(panorama.blur(highlights @ LUMA, 4), len(unseen)) * resize(panorama.blur(unseen, 60), len(unseen)) ** 2
    )
    likely[len(unseen) // 2 :] *= 1e-3
    likely[: len(unseen) // 12] *= 1e-3  # At the pole it would be a band across the whole map.
    cosines = directions(MAP_HEIGHT) @ directions(len(unseen)).reshape(-1, 3)[likely.argmax()]
    return continuation.fade(3 * (cosines - _SUN_COSINE) / (1 - _SUN_COSINE))


def _from_sample(sample: Floats, wanted: Floats, ground: Floats | None) -> Floats:
    """The expected colours, lighter and darker as the sample is."""
    soft = resize(wanted, panorama.SHADING_HEIGHT)
    variation = (resize(sample @ LUMA, panorama.SHADING_HEIGHT) + 1e-6) ** (1 / GAMMA) / (soft @ LUMA)
    shade = panorama.enlarge_smoothly(soft * variation.clip(0.6, 1.5)[..., None] ** 0.4, MAP_HEIGHT).clip(min=1e-3)
    if ground is not None:
        shade[_LOWER] *= ground
    return shade


def drafts(stitched: Stitched, expected: Expected, count: int, exemplars: list[Exemplar]) -> list[Draft]:
    """One for each sample: its exemplar, or else the sample itself, under the photo's own continuation."""
    if not count:
        return []
    photo, seen = panorama.power(np.minimum(stitched.radiance, 1), 1 / GAMMA), stitched.seen
    wanted = resize(expected.surfaces ** (1 / GAMMA), INTENSITY_HEIGHT)
    unseen = 1 - resize(seen.astype(np.float32), INTENSITY_HEIGHT)
    weights, borrowing = solid_angles(INTENSITY_HEIGHT) * (unseen + 1e-3), bool(exemplars)

    def continued() -> tuple[Floats, Floats]:
        copy, opacity = continuation.sideways(photo, seen, _SIDEWAYS_DEGREES if borrowing else np.inf)
        dimming = np.minimum(1, _BRIGHTEST * resize(wanted @ LUMA, MAP_HEIGHT) / (copy @ LUMA + 1e-6))
        return panorama.weighted(copy, dimming * opacity), 1 - opacity

    (front, clear), (sun, ground) = parallel.both(
        continued,
        lambda: (
            _sun(expected.highlights, unseen),
            continuation.ground(photo, seen, 2.4 if borrowing else 3),
        ),
    )
    showing, shining = cv2.merge([clear] * 3), np.square(clear) * ~seen

    def finished(base: Draft) -> Draft:
        shade, lamps = base.shade * showing, base.lamps * shining
        shade += front
        shade += 1e-3
        return Draft(shade, lamps if lamps.sum() > _LEAST_LAMPS else sun)

    if borrowing:
        return parallel.each(lambda each: finished(_from_exemplar(each, wanted, weights, ground)), exemplars)
    return parallel.each(
        lambda each: finished(Draft(_from_sample(each, wanted, ground), 0 * sun)), [expected.surfaces] * count
    )
