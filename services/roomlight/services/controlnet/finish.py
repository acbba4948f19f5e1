"""The family's messages, and the way from painted panoramas and high-intensity maps to HDR candidates."""

from dataclasses import dataclass

import numpy as np

from roomlight.services.controlnet import conditions, selection
from roomlight.services.controlnet.conditions import Painting
from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.lighting.expected import certainty
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import resize
from roomlight.services.messages import Completed, Lit, Message, Sight
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths import sh
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, to_bytes
from roomlight.shared.results.lighting import Candidate
from roomlight.shared.results.lights import dominant_lights

_MOST_ADAPTATION = 4.0


@dataclass(frozen=True)
class Finishing(Message[Lit]):
    stitched: Stitched
    painted: Bytes
    evidence: Evidence
    seed: int
    candidates: int


@dataclass(frozen=True)
class Painted(Completed):
    panoramas: Bytes

    def intensity_request(self, sight: Sight) -> Finishing:
        return Finishing(sight.stitched, self.panoramas, sight.evidence, sight.request.seed, len(self.panoramas))


@dataclass(frozen=True)
class Inpainting(Message[Painted]):
    painting: Painting
    candidates: int


def _linear(image: Bytes, stitched: Stitched) -> Floats:
    return resize(BYTE_TO_LINEAR[image], len(stitched.seen))


def completed(stitched: Stitched, painted: Bytes) -> Bytes:
    """The painted panoramas at full size, with the seen pixels in place."""
    seen = stitched.seen[..., None]
    return np.stack([to_bytes(np.where(seen, stitched.radiance, _linear(image, stitched))) for image in painted])


def _guess(stitched: Stitched, painted: Bytes, bright: Bytes) -> tuple[Floats, Floats]:
    """All the light that one candidate adds to what was measured, and the part of it in unseen highlights."""
    seen, observed, ldr = stitched.seen, np.minimum(stitched.radiance, 1), _linear(painted, stitched)
    wanted, own = (panorama.mean(each, seen.astype(np.float32)) + 1e-5 for each in (observed, ldr))
    adaptation = (wanted / own).clip(1 / _MOST_ADAPTATION, _MOST_ADAPTATION).astype(np.float32) * ~seen[..., None]
    excess = conditions.decode_intensity(bright, np.where(seen[..., None], observed, ldr))
    # The map's black is never quite zero, and would flood a dark room. Only what looks white can be brighter.
    highlights = panorama.weighted(excess, (3 * panorama.brightest(ldr) - 1.5).clip(0, 1)) * adaptation
    return panorama.weighted(excess, stitched.clipped) + ldr * adaptation + highlights, resize(highlights, HEIGHT)


def candidates(stitched: Stitched, painted: Bytes, bright: Bytes, evidence: Evidence) -> list[Candidate]:
    """Best first."""
    guesses, highlights = zip(*(_guess(stitched, *pair) for pair in zip(painted, bright, strict=True)), strict=True)
    all_highlights, flashed = np.sum(highlights, 0), evidence.with_flash(stitched)
    unseen = 1 - resize(flashed.seen.astype(np.float32), HEIGHT)
    observed, ranked = selection.palette(stitched.radiance[stitched.seen]), []
    for guess, own in zip(guesses, highlights, strict=True):
        factors = resize(evidence.factors(stitched.radiance, guess), len(guess))
        environment = (flashed.radiance + guess * factors).astype(np.float32)
        # An unseen light is as certain as the other candidates make it.
        sure = certainty((all_highlights - own).clip(min=0), unseen)
        small = resize(environment, HEIGHT)
        score = selection.likeness(observed, selection.palette(environment.reshape(-1, 3)))
        ranked.append((-score, Candidate(sh.project(small), dominant_lights(small, sure), environment)))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
