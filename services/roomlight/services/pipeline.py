"""The one pipeline, from frames to lighting. Ray supplies its four models remotely, and `local` in process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services import evidence, fuse
from roomlight.services.belief import Belief
from roomlight.services.cloud import sample_cloud
from roomlight.services.drafts import drafts
from roomlight.services.messages import (
    COMPLETION_HEIGHT,
    INTENSITY_HEIGHT,
    Cloud,
    Completion,
    CompletionRequest,
    IntensityRequest,
)
from roomlight.services.survey import Site, Survey, usable_frames
from roomlight.shared import sh
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.frame import Frame
from roomlight.shared.lighting import Estimate
from roomlight.shared.request import Request
from roomlight.shared.sphere import MAP_HEIGHT
from roomlight.shared.view import View


@dataclass(frozen=True)
class Pipeline:
    segment: Callable[[Bytes], Awaitable[Bytes]]
    complete: Callable[[CompletionRequest], Awaitable[Completion]]
    expand: Callable[[IntensityRequest], Awaitable[Floats]]
    regress: Callable[[Cloud], Awaitable[Floats]]

    async def estimate(self, frames: Sequence[Frame], request: Request) -> list[Estimate]:
        """One estimate for each of the request's probes."""
        frames = usable_frames(frames)
        views = await asyncio.to_thread(lambda: [frame.view() for frame in frames])
        if request.segment:
            views = await asyncio.gather(*map(self._labelled, views))
        survey = await asyncio.to_thread(Survey, frames[-1], views)
        sites = await asyncio.to_thread(lambda: [survey.locate(probe) for probe in request.probes])
        if survey.scene.surfels is None:  # Every probe gets the camera's light.
            first = await self._at(survey, sites[0], request)
            return [replace(first, position=survey.estimate(site, first.sh).position) for site in sites]
        return await asyncio.gather(*(self._at(survey, site, request) for site in sites))

    async def _labelled(self, view: View) -> View:
        if view.labels is not None:
            return view
        labels = await self.segment(np.ascontiguousarray(np.rot90(view.image, view.quarter_turns)))
        return replace(view, labels=np.ascontiguousarray(np.rot90(labels, -view.quarter_turns)))

    async def _regressed(self, survey: Survey, site: Site) -> Floats | None:
        if site.is_camera or survey.scene.surfels is None:
            return None
        return await self.regress(await asyncio.to_thread(sample_cloud, survey.scene.surfels, site.position))

    async def _at(self, survey: Survey, site: Site, request: Request) -> Estimate:
        reading = survey.newest.reading
        regressed = await self._regressed(survey, site)
        if regressed is not None and not request.candidates:
            if reading:
                regressed = regressed * evidence.reading_factors(
                    reading, survey.image_mean(), sh.mean_radiance(regressed)
                )
            return survey.estimate(site, regressed)

        height = MAP_HEIGHT if request.candidates else INTENSITY_HEIGHT
        stitched = await asyncio.to_thread(survey.stitch, site, request.semantic_map, height)
        partial = await asyncio.to_thread(stitched.reduced, COMPLETION_HEIGHT)
        completion = await self.complete(CompletionRequest(partial, survey.glimpse, request.seed, request.candidates))
        sharp = await asyncio.to_thread(drafts, stitched, completion)
        stops = await self.expand(await asyncio.to_thread(fuse.intensity_request, stitched, completion.expected, sharp))

        def finish() -> Estimate:
            belief = Belief.of(stitched, partial, completion.expected, stops)
            if regressed is not None:
                belief = evidence.with_regression(belief, regressed)
            if reading:
                belief = evidence.with_reading(belief, reading, survey.image_mean())
            if not request.candidates:
                return survey.estimate(site, sh.project(belief.measured() + belief.guessed()))
            return survey.full_estimate(site, stitched, fuse.candidates(belief, sharp, stops))

        return await asyncio.to_thread(finish)
