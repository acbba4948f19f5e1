"""The one pipeline, from views to lighting. Ray supplies its four services remotely, and `local` in process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services.config import EvidenceConfig
from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import INTENSITY_HEIGHT
from roomlight.services.messages import Completed, Family, Glimpse, Message, Service, Sight
from roomlight.services.runtime.stages import stage, work
from roomlight.services.scene.cloud import Cloud, sample_cloud
from roomlight.services.scene.survey import Site, Survey
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sh
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Estimate

# Once glibc has freed one large block, it reuses memory for anything smaller. Otherwise it gives each estimate's
# temporary maps back to the system, and every page of them is faulted in again.
np.empty(30 << 20, np.uint8)


@dataclass(frozen=True)
class Surveyed:
    """All that depends on no probe. Requests can share it, on any threads."""

    survey: Survey
    glimpse: Glimpse
    image_mean: Floats


@dataclass(frozen=True)
class Pipeline:
    family: Family
    config: EvidenceConfig
    segment: Callable[[Bytes], Awaitable[Bytes]]
    complete: Service
    expand: Service
    regress: Callable[[Cloud], Awaitable[Floats]]

    async def estimate(self, views: Sequence[View], request: Request) -> list[Estimate]:
        """One estimate for each of the request's probes."""
        return await self.light(await self.survey(views, segment=request.segment), request)

    async def survey(self, views: Sequence[View], *, segment: bool, devices: Sequence[str] | None = None) -> Surveyed:
        """What the views show. In a shared room, `devices` names who sent each."""
        if segment:
            views = await asyncio.gather(*map(self._labelled, views))

        def surveyed() -> Surveyed:
            survey = Survey(views, devices)
            return Surveyed(survey, Glimpse.of(survey.views[-1]), survey.image_mean())

        return await work("survey", surveyed)

    async def _labelled(self, view: View) -> View:
        if view.labels is not None:
            return view
        with stage("segmentation"):
            labels = await self.segment(np.ascontiguousarray(np.rot90(view.image, view.quarter_turns)))
        return replace(view, labels=np.ascontiguousarray(np.rot90(labels, -view.quarter_turns)))

    async def light(self, surveyed: Surveyed, request: Request) -> list[Estimate]:
        survey = surveyed.survey
        sites = await work("survey", parallel.each, survey.locate, request.probes)
        if survey.surfels is None:  # Every probe gets the camera's light.
            first = await self._at(surveyed, sites[0], request)
            return [replace(first, position=survey.estimate(site, first.sh).position) for site in sites]
        return await asyncio.gather(*(self._at(surveyed, site, request) for site in sites))

    async def _at(self, surveyed: Surveyed, site: Site, request: Request) -> Estimate:
        survey = surveyed.survey
        regressed = await self._regressed(survey, site)
        evidence = Evidence(self.config, surveyed.image_mean, survey.newest.reading, regressed)
        if regressed is not None and not request.candidates:
            return survey.estimate(site, regressed * evidence.reading_factors(sh.mean_radiance(regressed)))

        def stitch() -> tuple[Sight, Message[Completed]]:
            stitched = survey.stitch(site, request.semantic_map, MAP_HEIGHT if request.candidates else INTENSITY_HEIGHT)
            sight = Sight(request, stitched, surveyed.glimpse, evidence)
            return sight, self.family.completion_request(sight)

        sight, question = await work("stitch", stitch)
        with stage("completion"):
            completed = await self.complete(question)
        with stage("intensity"):
            lit = await self.expand(completed.intensity_request(sight))
        if not request.candidates:
            return survey.estimate(site, lit.sh)
        return await work("fuse", survey.full_estimate, site, sight.stitched, lit.candidates)

    async def _regressed(self, survey: Survey, site: Site) -> Floats | None:
        if site.is_camera or survey.surfels is None:
            return None
        cloud = await work("cloud", sample_cloud, survey.surfels, site.position)
        with stage("regression"):
            return await self.regress(cloud)
