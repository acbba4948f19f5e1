"""Scoring the light at probes in rendered rooms, by PointAR's measures."""

from collections.abc import Iterator, Mapping

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.runtime.batching import Model
from roomlight.services.scene.cloud import Cloud, sample_cloud
from roomlight.services.scene.survey import Site, Survey
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.request import Request
from roomlight.training.data.capture import capture
from roomlight.training.evaluation.scores import OURS, Methods, Scores, Table
from roomlight.training.rooms.store import Room


def probe_scores(estimate: Floats, truth: Floats) -> Scores:
    """PointAR's two mean squared errors; and two scores that a few very bright probes cannot dominate."""
    p, g = sh.irradiance(estimate, panorama.NORMALS), sh.irradiance(truth, panorama.NORMALS)
    floor = 0.05 * float(g.mean()) + 1e-6
    return {
        "sh_l2": float(np.square(estimate - truth).mean()),
        "irradiance_l2": float(np.square(p - g).mean()),
        "irradiance_rms": float(np.sqrt(np.square(p - g).mean())),
        "stops": float(abs(np.log2(np.maximum(p @ LUMA, floor) / np.maximum(g @ LUMA, floor))).mean()),
    }


def _projected(survey: Survey, site: Site) -> dict[str, Floats]:
    """The points' own SH at the probe, with the rest of the sphere black or filled with their mean colour."""
    stitched = survey.stitch(site, None, 32)
    mean = panorama.mean(stitched.radiance, stitched.seen.astype(np.float32))
    filled = np.where(stitched.seen[..., None], stitched.radiance, mean)
    return {"points projected": sh.project(stitched.radiance), "points projected, gaps filled": sh.project(filled)}


def score_room(
    room: Room, methods: Methods, regressors: Mapping[str, Model[Cloud, Floats]], rng: np.random.Generator
) -> Iterator[Table]:
    """One table for each probe, estimated from the one view that shows it, with a phone's depth faults."""
    for view in range(len(room.images)):
        captured, probes = capture(room, [view], rng), np.flatnonzero(room.probe_views == view)
        survey = captured.survey()
        request = Request([*room.probes[probes], None], candidates=1)
        full = {name: method.run(captured.frames, request) for name, method in methods.items()}
        for index, probe in enumerate(probes):
            site = survey.locate(room.probes[probe])
            local = _projected(survey, site)
            if surfels := survey.surfels:
                cloud = sample_cloud(surfels, site.position)
                local |= {name: regress([cloud])[0] for name, regress in regressors.items()}
            answers = {"position ignored": full[OURS][-1].sh} | {name: each[index].sh for name, each in full.items()}
            answers |= {name: survey.estimate(site, each).sh for name, each in local.items()}
            truth = sh.project(captured.truth(int(probe)))
            yield {name: probe_scores(each, truth) for name, each in answers.items()}
