"""The expected light at a probe: the glance's hypotheses, averaged with the completion network's answer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.compact.inference.glance import Glance, GlanceModel
from roomlight.services.compact.inference.stitched import CompletionModel
from roomlight.services.config.expectation import ExpectationConfig
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, Expected
from roomlight.services.maps import panorama
from roomlight.services.messages import Completion, CompletionRequest
from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA


def colourfulness(partial: Partial) -> float:
    """0 for a grey or wholly clipped photo, which is no evidence of any tint; 1 for any ordinary one."""
    grey = partial.ldr.mean(-1, keepdims=True)
    spread = panorama.mean(abs(partial.ldr - grey) / (grey + 1e-3), partial.coverage).mean()
    return min(1.0, float(spread) / 0.02)


def levelling(surfaces: Floats, partial: Partial, config: ExpectationConfig) -> Floats:
    """Factors for each row, (h, 1, 3). Sky and ground look much the same all round, so rows lean to the seen ones."""
    totals, factors = partial.coverage.sum(1), np.ones((COMPLETION_HEIGHT, 3), np.float32)
    seen = (partial.ldr * partial.coverage[..., None]).sum(1) / (totals[:, None] + 1e-6) + 1e-3
    expected = np.exp(np.log(surfaces).mean(1))
    for half in np.split(np.arange(COMPLETION_HEIGHT), 2):
        if len(rows := half[totals[half] > 2]) > 1:
            nearest = rows[abs(half[:, None] - rows).argmin(1)]
            hue = seen[nearest] / expected[half]
            hue /= np.exp(np.log(hue).mean(1, keepdims=True))
            level = (seen[nearest] @ LUMA / (expected[nearest] @ LUMA))[:, None]
            factors[half] = hue.clip(0.2, 5) ** config.row_colour * level.clip(0.25, 4) ** config.row_level
    return factors[:, None]


@dataclass(frozen=True)
class Completer:
    expect: CompletionModel
    glance: GlanceModel
    config: ExpectationConfig

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Completion]:
        completed = self.expect([request.partial for request in requests])
        return list(map(self._finish, requests, completed, self.glance(requests), strict=True))

    def _finish(self, request: CompletionRequest, completed: Expected, glance: Glance) -> Completion:
        config, count = self.config, max(1, request.candidates)
        saturation = colourfulness(request.partial) if config.grey_stays_grey else 1
        trust = config.glance_trust if glance.saw_all_views else self._trust_in_one_view(request.partial)

        def averaged(hypotheses: Floats, other: Floats) -> list[Floats]:
            """The first is a weighted geometric mean of the two answers, and the others move with it."""
            maps = [panorama.resize(each, COMPLETION_HEIGHT) for each in hypotheses[:count]]
            # The completion network cannot tell a red table from red light, so it has no say in colour.
            ratio = (other @ LUMA / (maps[0] @ LUMA))[..., None] if glance.saw_all_views else other / maps[0]
            return [panorama.saturated(each * ratio ** (1 - trust), saturation) for each in maps]

        surfaces = averaged(glance.surfaces, completed.surfaces)
        found = glance.outdoors > config.outdoors_above * glance.saw_all_views
        outdoors = found if request.setting is None else request.setting == "outdoors"
        if outdoors and config.levelling:
            factors = levelling(surfaces[0], request.partial, config)
            surfaces = [each * factors for each in surfaces]
        hypotheses = list(map(Expected, surfaces, averaged(glance.highlights, completed.highlights), strict=True))
        return Completion(hypotheses, outdoors, glance.stops, config.stops_trust * glance.saw_all_views)

    def _trust_in_one_view(self, partial: Partial) -> float:
        """Weights of format 1 glance at the newest view alone, so their say falls as more of the sphere is known."""
        return float(np.interp(panorama.mean(partial.coverage)[0], (0.12, 0.5), (0.85, 0)))
