"""The one pipeline, from frames to lighting. Ray supplies its four models remotely, and `local` in process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services.compact.synthesis import fuse
from roomlight.services.compact.synthesis.drafts import Draft, drafts
from roomlight.services.lighting import evidence
from roomlight.services.lighting.belief import Belief
from roomlight.services.messages import (
    COMPLETION_HEIGHT,
    INTENSITY_HEIGHT,
    Cloud,
    Completion,
    CompletionRequest,
    IntensityRequest,
)
from roomlight.services.runtime.stages import stage, work
from roomlight.services.scene.cloud import sample_cloud
from roomlight.services.scene.stitched import Stitched
from roomlight.services.scene.survey import Site, Survey
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sh
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Estimate

# Once glibc has freed one large block, it reuses memory for anything smaller. Otherwise it gives each estimate's
# temporary maps back to the system, and every page of them is faulted in again.
np.empty(30 << 20, np.uint8)


def corrected(belief: Belief, survey: Survey, regressed: Floats | None) -> Belief:
    """With whatever evidence there is besides the pixels."""
    if regressed is not None:
        belief = evidence.with_regression(belief, regressed)
    reading = survey.newest.reading
    return evidence.with_reading(belief, reading, survey.image_mean()) if reading else belief


@dataclass(frozen=True)
class Pipeline:
    segment: Callable[[Bytes], Awaitable[Bytes]]
    complete: Callable[[CompletionRequest], Awaitable[Completion]]
    expand: Callable[[IntensityRequest], Awaitable[Floats]]
    regress: Callable[[Cloud], Awaitable[Floats]]

    async def estimate(self, frames: Sequence[Frame], request: Request) -> list[Estimate]:
        """One estimate for each of the request's probes."""
        views = await work("decode", parallel.each, Frame.view, frames)
        return await self.light(await self.survey(views, segment=request.segment), request)

    async def survey(self, views: Sequence[View], *, segment: bool, devices: Sequence[str] | None = None) -> Survey:
        """What the views show. It depends on no probe, so requests can share it, on any threads."""
        if segment:
            views = await asyncio.gather(*map(self._labelled, views))
        return await work("survey", Survey, views, devices)

    async def light(self, survey: Survey, request: Request) -> list[Estimate]:
        sites = await work("survey", parallel.each, survey.locate, request.probes)
        if survey.scene.surfels is None:  # Every probe gets the camera's light.
            first = await self._at(survey, sites[0], request)
            return [replace(first, position=survey.estimate(site, first.sh).position) for site in sites]
        return await asyncio.gather(*(self._at(survey, site, request) for site in sites))

    async def _labelled(self, view: View) -> View:
        if view.labels is not None:
            return view
        with stage("segmentation"):
            labels = await self.segment(np.ascontiguousarray(np.rot90(view.image, view.quarter_turns)))
        return replace(view, labels=np.ascontiguousarray(np.rot90(labels, -view.quarter_turns)))

    async def _regressed(self, survey: Survey, site: Site) -> Floats | None:
        if site.is_camera or survey.scene.surfels is None:
            return None
        cloud = await work("cloud", sample_cloud, survey.scene.surfels, site.position)
        with stage("regression"):
            return await self.regress(cloud)

    async def _at(self, survey: Survey, site: Site, request: Request) -> Estimate:
        reading = survey.newest.reading
        regressed = await self._regressed(survey, site)
        if regressed is not None and not request.candidates:
            if reading:
                regressed = regressed * evidence.reading_factors(
                    reading, survey.image_mean(), sh.mean_radiance(regressed)
                )
            return survey.estimate(site, regressed)
        return await self._generated(survey, site, request, regressed)

    async def _generated(self, survey: Survey, site: Site, request: Request, regressed: Floats | None) -> Estimate:
        height = MAP_HEIGHT if request.candidates else INTENSITY_HEIGHT

        def stitch() -> tuple[Stitched, CompletionRequest]:
            whole = survey.stitch(site, request.semantic_map, height)
            partial = whole.reduced(COMPLETION_HEIGHT)
            return whole, CompletionRequest(partial, survey.glimpse, request.seed, request.candidates)

        def draft() -> tuple[list[Draft], IntensityRequest]:
            made = drafts(stitched, completion)
            return made, fuse.intensity_request(stitched, completion.expected, made)

        stitched, asked = await work("stitch", stitch)
        with stage("completion"):
            completion = await self.complete(asked)
        sharp, clipped = await work("drafts", draft)
        if request.candidates or stitched.clipped.any():
            with stage("intensity"):
                stops = await self.expand(clipped)
        else:  # There is nothing for gains to brighten.
            stops = np.zeros_like(clipped.ldr[:, ::2, ::2])

        def finish() -> Estimate:
            belief = corrected(Belief.of(stitched, asked.partial, completion.expected, stops), survey, regressed)
            if not request.candidates:
                return survey.estimate(site, sh.project(belief.measured() + belief.guessed()))
            return survey.full_estimate(site, stitched, fuse.candidates(belief, sharp, stops))

        return await work("fuse", finish)
