"""The high-intensity service's model: from completions to the light. Probes share each network's batches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap, zip_longest
from typing import Self

import cv2
import numpy as np

from roomlight.services.backends import Network, answers
from roomlight.services.compact.inference.stitched import IntensityModel
from roomlight.services.compact.synthesis import catalogue, scenery
from roomlight.services.compact.synthesis.belief import Belief
from roomlight.services.compact.synthesis.exemplars import Exemplars
from roomlight.services.compact.weight_files import Weights
from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.expected import INTENSITY_HEIGHT, certainty
from roomlight.services.maps import panorama
from roomlight.services.messages import NO_MAP, Lit, SynthesisRequest
from roomlight.services.scene.stitched import Stitched
from roomlight.shared import parallel
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh
from roomlight.shared.results.lighting import Candidate
from roomlight.shared.results.lights import FAINTEST, light_of, ranked


def _planar(images: Floats) -> Floats:
    """(..., H, W, 3) to (..., 3, H, W)."""
    return np.ascontiguousarray(np.moveaxis(images, -1, -3), np.float32)


def _seen(stitched: Stitched) -> tuple[Floats, Floats]:
    return _planar(stitched.radiance), stitched.seen[None].astype(np.float32)


def _candidate(planes: Floats | None, coefficients: Floats, lights: Floats) -> Candidate:
    """From one candidate's share of the fusing graph's outputs."""
    kept = [row for index, row in enumerate(lights) if row[8] > (FAINTEST if index else 0)]
    found = [light_of(row[:3], row[3:6], row[6], row[7], INTENSITY_HEIGHT) for row in kept]
    environment = NO_MAP if planes is None else np.asarray(cv2.merge(list(planes)), np.float32)
    return Candidate(coefficients.copy(), ranked(found), environment)


@dataclass(frozen=True)
class Synthesiser:
    brighten: IntensityModel
    graphs: Mapping[str, Network]
    exemplars: Exemplars
    config: SynthesisConfig

    @classmethod
    def load(cls, brighten: IntensityModel, weights: Weights, config: SynthesisConfig) -> Self:
        graphs = {name: catalogue.network(name, config, tuned=weights.tuned) for name in catalogue.INPUTS}
        own = weights.stored("exemplars") if weights.path("exemplars").is_file() else {}
        return cls(brighten, graphs, Exemplars(own), config)

    def __call__(self, requests: Sequence[SynthesisRequest]) -> list[Lit]:
        beliefs = self._beliefs(requests)
        wanted = [(request, belief) for request, belief in zip(requests, beliefs, strict=True) if request.candidates]
        made = iter(self._candidates(wanted))
        lits = []
        for request, belief in zip(requests, beliefs, strict=True):
            candidates, unseen = next(made) if request.candidates else [], belief.unseen_light()
            if candidates:
                coefficients = candidates[0].sh
            else:
                coefficients = sh.project(belief.measured + belief.excess + unseen) + request.evidence.flash_sh()
            lits.append(Lit(coefficients, candidates, belief.excess, unseen, request.completion.outdoors))
        return lits

    def _beliefs(self, requests: Sequence[SynthesisRequest]) -> list[Belief]:
        partials = parallel.each(lambda request: request.stitched.reduced(INTENSITY_HEIGHT), requests)
        return [Belief.of(*each, self.config) for each in zip(requests, partials, self.brighten(partials), strict=True)]

    def _candidates(self, probes: Sequence[tuple[SynthesisRequest, Belief]]) -> list[list[Candidate]]:
        seen = [_seen(request.stitched) for request, _ in probes]
        drafts = answers([self._drafting(*probe, *own) for probe, own in zip(probes, seen, strict=True)])
        each = zip(probes, seen, drafts, strict=True)
        fused = answers([self._fusing(*probe, own, draft) for probe, own, (draft,) in each])
        return [list(starmap(_candidate, zip_longest(*outputs))) for outputs in fused]

    def _drafting(self, request: SynthesisRequest, belief: Belief, *seen: Floats) -> tuple[Network, Sequence[Floats]]:
        """A user's exemplar if there is one for this kind of place, and otherwise procedural scenery."""
        outdoors, first = request.completion.outdoors, belief.hypotheses[0]
        light = first.surfaces + first.highlights
        borrowed = self.exemplars.draft(light, belief.unseen[..., 0], request.summary, outdoors, request.seed)
        if borrowed is not None:
            return lambda draft: [draft], [_planar(borrowed)]
        name, invent = ("landscape", scenery.landscape) if outdoors else ("room", scenery.room)
        return self.graphs[name], [*seen, *invent(request.oldest, request.seed)]

    def _fusing(
        self, request: SynthesisRequest, belief: Belief, seen: Sequence[Floats], draft: Floats
    ) -> tuple[Network, Sequence[Floats]]:
        stitched, hypotheses = request.evidence.with_flash(request.stitched), belief.hypotheses
        # A pixel that holds part of a lamp as small as a flash counts as seen.
        unseen = (1 - 4 * panorama.resize(stitched.seen.astype(np.float32), INTENSITY_HEIGHT)).clip(min=0)
        return self.graphs["fusing"], [
            *(seen if stitched is request.stitched else _seen(stitched)),
            stitched.clipped[None].astype(np.float32, copy=False),
            draft,
            _planar(belief.gain),
            _planar(np.stack([each.surfaces for each in hypotheses])),
            _planar(np.stack([each.highlights for each in hypotheses])),
            np.stack([certainty(each.highlights * belief.unseen, unseen) for each in hypotheses]),
            np.array([request.completion.outdoors, belief.emitters, belief.brightest], np.float32),
            np.zeros(request.maps, np.float32),
        ]
