"""The light at one probe in small maps: what was measured, and what each hypothesis adds to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.expected import COMPLETION_HEIGHT as HEIGHT
from roomlight.services.lighting.expected import Expected
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import resize
from roomlight.services.messages import SynthesisRequest
from roomlight.services.scene.stitched import Partial, Stitched
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

_BARE_LAMP = 5  # the least stops of a white patch against black
_BLACK = 0.012, 0.03  # the luminances round it, between which that floor fades out
_BRIGHTEST = 1e4  # of an invented lamp, so that half floats hold it with room to spare
_OUTSHONE = 0.4  # the same, as a share of the brightest seen light, once the seen lights outweigh it
_SUN_AREAS = 0.003, 0.5  # steradians of white, with its glare; a glint is smaller
_SUN_SURROUNDINGS = 4  # times that area


def _least_stops(partial: Partial) -> Floats:
    """A white patch with a hard edge against black did not just happen to reach white: it is a lamp."""
    weights = resize(partial.coverage * (partial.clipped < 0.01), HEIGHT) * (resize(partial.clipped, HEIGHT) < 0.01)
    around, share = panorama.extend(panorama.weighted(resize(partial.ldr, HEIGHT), weights), weights, 7)
    return (np.interp(around @ LUMA, _BLACK, (_BARE_LAMP, 0)) * (share > 0.1))[..., None].astype(np.float32)


def _sun(stitched: Stitched) -> tuple[float, Floats]:
    """How surely the sun was seen, from 0 to 1, and a mask round it. It is one round white spot in a bright sky."""
    rays, areas = sphere.directions(len(stitched.seen)), sphere.solid_angles(len(stitched.seen))
    luminance, sky = stitched.radiance @ LUMA, rays[:, :1, 1] > 0
    white = (luminance > 0.95) & sky
    if not _SUN_AREAS[0] < (area := float(areas[white].sum())) < _SUN_AREAS[1]:
        return 0, np.zeros((HEIGHT, 2 * HEIGHT, 1), np.float32)
    # A disc of solid angle A reaches to a cosine of 1 - A / 2π from its centre, and its mean cosine is 1 - A / 4π.
    moment = areas[white].astype(float) @ rays[white]
    near = (rays @ sphere.unit(moment).astype(np.float32) > 1 - _SUN_SURROUNDINGS * area / (2 * np.pi)) & sky
    roundness = area / (4 * np.pi * (1 - np.linalg.norm(moment) / area) + 1e-9)
    # Glare at the photo's edge has its sun outside, and a gap in trees has none: both have something dark beside them.
    darkest = np.percentile(luminance[near | white], 3)
    sureness = np.interp(roundness, (0.7, 0.85), (0, 1)) * np.interp(darkest, (0.05, 0.1), (0, 1))
    return float(sureness), (resize(near.astype(np.float32), HEIGHT) > 0).astype(np.float32)[..., None]


@dataclass(frozen=True)
class Belief:
    """Every map is HEIGHT high."""

    measured: Floats
    gain: Floats  # what a clipped pixel is expected to add, as a multiple of itself
    excess: Floats  # the radiance that this adds
    unseen: Floats  # each pixel's share, (h, 2h, 1)
    hypotheses: Sequence[Expected]
    emitters: float  # from 0, where no sun may be invented, to 1
    brightest: float  # the most radiance of an invented lamp; a stronger one is larger

    @classmethod
    def of(cls, request: SynthesisRequest, partial: Partial, stops: Floats, config: SynthesisConfig) -> Self:
        """`stops` is the intensity network's answer for `partial`, the reduced panorama."""
        completion, stops = request.completion, resize(stops, HEIGHT)
        stops = stops + completion.stops_weight * (resize(completion.stops, HEIGHT) - stops)
        if config.lamp_floor:
            stops = np.maximum(stops, _least_stops(partial))
        measured, bound = resize(partial.radiance, HEIGHT), resize(partial.bound, HEIGHT)
        gain = np.exp2(stops.clip(min=0)) - 1
        unseen = 1 - resize(partial.coverage, HEIGHT)[..., None]
        sun_seen, highlights = 0.0, panorama.mean(unseen * completion.hypotheses[0].highlights)
        if completion.outdoors and config.one_sun:
            sun_seen, near = _sun(request.stitched)
            gain = gain + near * sun_seen * highlights / (panorama.mean(near * bound) + 1e-6)
        # Where the light seen above white outweighs the guessed highlights, nothing invented may outshine it.
        seen_light = panorama.mean((measured + bound * gain - 1).clip(min=0)) @ LUMA
        ratios = config.outshone_outdoors if completion.outdoors else config.outshone
        freedom = float(np.interp(seen_light / (highlights @ LUMA + 1e-9), ratios, (1, 0)))
        clipped = (bound + bound * gain) @ LUMA / (resize(partial.clipped, HEIGHT) + 1e-3)
        peak = min(_OUTSHONE * max(float(clipped.max()), float(partial.radiance.max()), 1), _BRIGHTEST)
        emitters, brightest = (
            (freedom, _BRIGHTEST) if completion.outdoors else (1, peak * (_BRIGHTEST / peak) ** freedom)
        )
        hypotheses = [Expected(each.surfaces, (1 - sun_seen) * each.highlights) for each in completion.hypotheses]
        # The first hypothesis alone is fitted to the evidence, so that the others keep their differences from it.
        guessed = bound * gain + unseen * (hypotheses[0].surfaces + hypotheses[0].highlights)
        factors = resize(request.evidence.factors(measured, guessed), HEIGHT)
        hypotheses = [Expected(each.surfaces * factors, each.highlights * factors) for each in hypotheses]
        return cls(measured, gain * factors, bound * gain * factors, unseen, hypotheses, emitters, brightest)

    def unseen_light(self) -> Floats:
        """By the first hypothesis."""
        return self.unseen * (self.hypotheses[0].surfaces + self.hypotheses[0].highlights)
