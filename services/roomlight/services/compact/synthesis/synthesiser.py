"""The high-intensity service's model: from a completion to the light."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from roomlight.services.compact.inference.intensity import IntensityModel
from roomlight.services.compact.synthesis import fuse
from roomlight.services.compact.synthesis.drafts import drafts
from roomlight.services.compact.synthesis.exemplars import Exemplars, layout
from roomlight.services.compact.weight_files import Weights
from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.belief import Belief
from roomlight.services.lighting.expected import INTENSITY_HEIGHT
from roomlight.services.maps.panorama import resize
from roomlight.services.messages import IntensityRequest, Lit, SynthesisRequest
from roomlight.shared import parallel
from roomlight.shared.maths import sh


@dataclass(frozen=True)
class Synthesiser:
    brighten: IntensityModel
    exemplars: Exemplars
    config: SynthesisConfig

    @classmethod
    def load(cls, brighten: IntensityModel, weights: Weights, config: SynthesisConfig) -> Self:
        return cls(brighten, Exemplars(weights.stored("exemplars")), config)

    def __call__(self, requests: Sequence[SynthesisRequest]) -> list[Lit]:
        return parallel.each(self._lit, requests)

    def _lit(self, request: SynthesisRequest) -> Lit:
        stitched, completion = request.stitched, request.completion
        hypotheses, partial = completion.hypotheses, stitched.reduced(INTENSITY_HEIGHT)
        (stops,) = self.brighten([IntensityRequest(partial, hypotheses[0].surfaces)])
        stops = stops + completion.stops_weight * (resize(completion.stops, len(stops)) - stops)
        beliefs = [request.evidence.corrected(Belief.of(stitched, h, stops[None], self.config)) for h in hypotheses]
        first = beliefs[0]
        unseen = first.unseen * (first.expected.surfaces + first.expected.highlights)
        layouts = [layout(each.surfaces + each.highlights) for each in hypotheses[: request.candidates]]
        chosen = self.exemplars.choose(layouts, 1 - partial.coverage, request.summary, completion.outdoors)
        sharp = drafts(stitched, hypotheses[0], request.candidates, chosen)
        candidates = [fuse.candidates(b, [d], stops[None])[0] for b, d in zip(beliefs, sharp, strict=False)]
        coefficients = candidates[0].sh if candidates else sh.project(first.measured() + first.guessed())
        return Lit(coefficients, candidates, resize(first.excess, INTENSITY_HEIGHT), unseen, completion.outdoors)
