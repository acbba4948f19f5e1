"""The high-intensity service's model: from a completion to the light."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.compact.inference.intensity import IntensityModel
from roomlight.services.compact.synthesis import fuse
from roomlight.services.compact.synthesis.drafts import drafts
from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.belief import Belief
from roomlight.services.messages import Lit, SynthesisRequest
from roomlight.shared import parallel
from roomlight.shared.maths import sh


@dataclass(frozen=True)
class Synthesiser:
    brighten: IntensityModel
    config: SynthesisConfig

    def __call__(self, requests: Sequence[SynthesisRequest]) -> list[Lit]:
        return parallel.each(self._lit, requests)

    def _lit(self, request: SynthesisRequest) -> Lit:
        stitched, expected = request.stitched, request.completion.expected
        sharp = drafts(stitched, request.completion)
        clipped = fuse.intensity_request(stitched, expected, sharp)
        if request.candidates or stitched.clipped.any():
            (stops,) = self.brighten([clipped])
        else:  # There is nothing for gains to brighten.
            stops = np.zeros_like(clipped.ldr[:, ::2, ::2])
        belief = request.evidence.corrected(Belief.of(stitched, expected, stops, self.config))
        if not request.candidates:
            return Lit(sh.project(belief.measured() + belief.guessed()))
        candidates = fuse.candidates(belief, sharp, stops)
        return Lit(candidates[0].sh, candidates)
