"""The pipeline, with diffusion in place of the compact family's generation."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from roomlight.services.controlnet import conditions, finish
from roomlight.services.controlnet.messages import Quick
from roomlight.services.pipeline import Pipeline, corrected
from roomlight.services.runtime.stages import stage, work
from roomlight.services.scene.survey import Site, Survey
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Estimate

_Service = Callable[[Any], Awaitable[Any]]


def _quick(service: _Service) -> _Service:
    return lambda message: service(Quick(message))


@dataclass(frozen=True)
class ControlNetPipeline(Pipeline):
    complete: _Service
    expand: _Service

    async def _generated(self, survey: Survey, site: Site, request: Request, regressed: Floats | None) -> Estimate:
        if not request.candidates:
            compact = Pipeline(self.segment, _quick(self.complete), _quick(self.expand), self.regress)
            return await compact._generated(survey, site, request, regressed)
        reading, seed = survey.newest.reading, request.seed
        stitched = await work("stitch", survey.stitch, site, request.semantic_map, MAP_HEIGHT)
        painting = await work("stitch", conditions.completion_painting, stitched, reading, seed, request.candidates)
        with stage("completion"):
            painted = await self.complete(painting)
        completed = await work("drafts", finish.completed, stitched, painted)
        with stage("intensity"):
            bright = await self.expand(conditions.intensity_painting(completed, seed))

        def fused() -> Estimate:
            correct = partial(corrected, survey=survey, regressed=regressed)
            return survey.full_estimate(site, stitched, finish.candidates(stitched, painted, bright, correct))

        return await work("fuse", fused)
