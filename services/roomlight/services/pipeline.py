"""The one pipeline, from views to lighting.

On a server it runs in the completion deployment, which asks the other three over Ray. `local` runs all four in process.

a view, once:  encoder features and camera, labels ─► the survey
a probe:       stitch ─┬─► completion: the expected light ─┬─► high intensity: maps, SH and lights, as they are sent
                       └─► SH regression, with depth ──────┘
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services import observing
from roomlight.services.config import Config
from roomlight.services.delivery import Delivery, Maps, map_count
from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import INTENSITY_HEIGHT
from roomlight.services.messages import Completed, Family, Glimpse, Message, Observation, Service, Shot, Sight
from roomlight.services.observing import Observed
from roomlight.services.runtime.stages import stage, work
from roomlight.services.scene import guidance
from roomlight.services.scene.cloud import Cloud, sample_cloud
from roomlight.services.scene.survey import Site, Survey
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.request import Request, check_frame_count
from roomlight.shared.results.lighting import Estimate

# Once glibc has freed one large block, it reuses memory for anything smaller. Otherwise it gives each estimate's
# temporary maps back to the system, and every page of them is faulted in again.
np.empty(30 << 20, np.uint8)


@dataclass(frozen=True)
class Surveyed:
    """All that depends on no probe. Requests on one event loop can share it."""

    survey: Survey
    observed: Mapping[View, Observed]  # for each view that was given
    kept: Sequence[Observed]  # for each of the survey's views
    image_mean: Floats
    observing: asyncio.Lock  # so that requests at once do not each make the same impressions


@dataclass(frozen=True)
class Pipeline:
    family: Family
    config: Config
    segment: Callable[[Bytes], Awaitable[Bytes]]
    complete: Service
    expand: Service
    regress: Callable[[Cloud], Awaitable[Floats]]

    async def estimate(self, views: Sequence[View], request: Request, maps: Maps = "all") -> list[Estimate]:
        """One estimate for each of the request's probes."""
        return await self.light(await self.survey(views, segment=request.segment), request, maps)

    # A view, once

    async def survey(
        self,
        views: Sequence[View],
        *,
        segment: bool,
        devices: Sequence[str] | None = None,
        earlier: Surveyed | None = None,
    ) -> Surveyed:
        """What the views show. In a shared room, `devices` names who sent each.

        Nothing is found again for a view that `earlier` was given, as the same object.
        """
        check_frame_count(len(views))
        known = earlier.observed if earlier else {}
        observed = {view: known.get(view) or Observed(view) for view in views}
        given = [observed[view] for view in views]
        await self._impressions([each for each in given if "default" in each.view.sources.values()])
        views = await asyncio.gather(*map(self._labelled, given)) if segment else [each.view for each in given]

        def surveyed() -> Surveyed:
            survey = Survey(views, devices, earlier.survey if earlier else None, self.config.scene)
            kept, lock = [given[index] for index in survey.kept], earlier.observing if earlier else asyncio.Lock()
            return Surveyed(survey, observed, kept, survey.image_mean(), lock)

        return await work("survey", surveyed)

    async def _impressions(self, observed: Sequence[Observed]) -> None:
        if new := [each for each in observed if each.impression is None]:
            images = await work("observation", parallel.each, Glimpse.image_of, [each.view for each in new])
            with stage("observation"):
                impressions = await self.complete(Observation(images))
            for each, impression in zip(new, impressions, strict=True):
                if "default" in each.view.sources.values():
                    camera = impression.camera
                    if self.config.scene.vanishing_points:
                        camera = await work("observation", observing.sharpened_camera, each.view, impression)
                    each.view = observing.with_camera(each.view, camera)
                each.impression = impression

    async def _labelled(self, observed: Observed) -> View:
        view = observed.labelled or observed.view
        if view.labels is None:
            with stage("segmentation"):
                labels = await self.segment(np.ascontiguousarray(np.rot90(view.image, view.quarter_turns)))
            view = observed.labelled = replace(view, labels=np.ascontiguousarray(np.rot90(labels, -view.quarter_turns)))
        return view

    # A request

    async def light(self, surveyed: Surveyed, request: Request, maps: Maps = "all") -> list[Estimate]:
        estimates, surfaces = await asyncio.gather(
            self._at_probes(surveyed, request, maps), self._surfaces(surveyed, request)
        )
        camera, left_out = observing.camera_of(surveyed.survey.newest), surveyed.survey.left_out
        return [replace(each, camera=camera, surfaces=surfaces, left_out=left_out) for each in estimates]

    async def _surfaces(self, surveyed: Surveyed, request: Request) -> Bytes | None:
        labels = (await self._labelled(surveyed.kept[-1])).labels if request.surfaces else None
        return None if labels is None else observing.surfaces_of(surveyed.survey.newest, labels)

    async def _at_probes(self, surveyed: Surveyed, request: Request, maps: Maps) -> list[Estimate]:
        survey = surveyed.survey
        sites = await work("survey", parallel.each, survey.locate, request.probes)
        # Regression alone answers an SH-only request at a position, and needs no impression.
        if request.candidates or survey.surfels is None or any(site.is_camera for site in sites):
            async with surveyed.observing:
                await self._impressions([surveyed.kept[index] for index in survey.ordinary])
            shots = _shots(surveyed)
        else:
            shots = []
        if survey.surfels is None:  # Every probe gets the camera's light.
            first = await self._at(surveyed, shots, sites[0], request, maps)
            return [replace(first, position=survey.estimate(site, first.sh).position) for site in sites]
        return await asyncio.gather(*(self._at(surveyed, shots, site, request, maps) for site in sites))

    # A probe

    async def _at(
        self, surveyed: Surveyed, shots: Sequence[Shot], site: Site, request: Request, maps: Maps
    ) -> Estimate:
        survey, offset = surveyed.survey, site.position * site.positional
        regressed = await self._regressed(survey, site)
        evidence = Evidence(
            self.config.evidence, surveyed.image_mean, survey.reference.reading, regressed, _flash(survey, offset)
        )
        stated = None if request.setting is None else request.setting == "outdoors"
        if regressed is not None and not request.candidates:
            estimate = survey.estimate(site, evidence.corrected_sh(regressed)).with_max_tint(request.max_tint)
            return replace(estimate, outdoors=stated)

        def stitch() -> tuple[Sight, Message[Completed]]:
            stitched = survey.stitch(site, request.semantic_map, MAP_HEIGHT if request.candidates else INTENSITY_HEIGHT)
            sight = Sight(request, stitched, shots, offset, evidence, map_count(maps, request.candidates))
            return sight, self.family.completion_request(sight)

        sight, question = await work("stitch", stitch)
        with stage("completion"):
            completed = await self.complete(question)
        with stage("intensity"):
            lit = await self.expand(Delivery.of(completed.intensity_request(sight), survey, request, maps))

        advice = await work("result", guidance.advise, survey, sight.stitched, lit.excess, lit.unseen)
        return replace(
            survey.estimate(site, lit.sh).with_max_tint(request.max_tint),
            candidates=tuple(lit.candidates),
            lights=lit.candidates[0].lights if lit.candidates else (),
            seen=np.roll(sight.stitched.seen, survey.columns, 1) if lit.candidates else None,
            outdoors=lit.outdoors if stated is None else stated,
            next_view=advice.next_view,
            measured_share=advice.measured_share,
        )

    async def _regressed(self, survey: Survey, site: Site) -> Floats | None:
        if survey.surfels is None or site.is_camera:
            return None
        cloud = await work("cloud", sample_cloud, survey.surfels, site.position)
        with stage("regression"):
            return await self.regress(cloud)


def _flash(survey: Survey, offset: Floats) -> Floats | None:
    """Towards the reference camera, if its flash fired. A probe at the camera stands for an object in front of it."""
    view = survey.views[survey.ordinary[-1]]
    return sphere.unit(0.01 * view.rotation[:, 2] - offset).astype(np.float32) if view.flash else None


def _shots(surveyed: Surveyed) -> list[Shot]:
    survey = surveyed.survey
    gains = survey.gains / survey.gains[survey.ordinary[-1]]
    each = ((survey.views[index], surveyed.kept[index].impression, gains[index]) for index in survey.ordinary)
    return [Shot(Glimpse.of(view, found.image), found, gain) for view, found, gain in each if found]
