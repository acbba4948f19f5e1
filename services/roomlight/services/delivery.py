"""The last work on full-size maps. It is done where they are made, so that only what the caller wants leaves there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from roomlight.services.messages import NO_MAP, Lit, Message, Router
from roomlight.services.scene.survey import Survey
from roomlight.shared import parallel
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Candidate
from roomlight.shared.results.tint import desaturation

# Which maps the caller reads: all, all as the wire carries them, the best candidate's, or none.
type Maps = Literal["all", "packed", "first", "none"]


def map_count(maps: Maps, candidates: int) -> int:
    return min(candidates, {"none": 0, "first": 1}.get(maps, candidates))


@dataclass(frozen=True)
class Delivery(Message[Lit]):
    """A family's question for the high-intensity service. The answer's candidates are as the caller gets them."""

    question: Message[Lit]
    candidates: int
    rotation: Floats  # from the survey's axes to the room's
    columns: int  # the same turn, for a map
    gain: Floats  # from the survey's exposure to the newest view's
    max_tint: float | None
    maps: Maps

    @classmethod
    def of(cls, question: Message[Lit], survey: Survey, request: Request, maps: Maps) -> Self:
        rotation, gain = survey.to_room[:3, :3], survey.gains[survey.ordinary[-1]]
        return cls(question, question.candidates, rotation, survey.columns, gain, request.max_tint, maps)

    def delivered(self, lit: Lit) -> Lit:
        wanted = map_count(self.maps, len(lit.candidates))
        candidates = [
            each if index < wanted else Candidate(each.sh, each.lights, NO_MAP)
            for index, each in enumerate(lit.candidates)
        ]
        return replace(lit, candidates=parallel.each(self._finished, candidates))

    def _finished(self, candidate: Candidate) -> Candidate:
        lights = [
            replace(each, direction=tuple((self.rotation @ each.direction).tolist())) for each in candidate.lights
        ]
        environment = np.roll(candidate.environment, self.columns, 1) if self.columns else candidate.environment
        if (self.gain != 1).any():
            lights, environment = [light.scaled(self.gain) for light in lights], environment * self.gain
        candidate = Candidate(sh.rotate(candidate.sh * self.gain, self.rotation), tuple(lights), environment)
        if self.max_tint is not None:
            candidate = candidate.recoloured(desaturation(candidate.sh, self.max_tint))
        return candidate.packed() if self.maps == "packed" else candidate


def delivering(router: Router) -> Router:
    """A family's high-intensity models, which now take deliveries too."""

    def deliver(deliveries: Sequence[Delivery]) -> list[Lit]:
        return list(map(Delivery.delivered, deliveries, router([each.question for each in deliveries]), strict=True))

    return Router({**router.models, Delivery: deliver})
