"""Video of the analytic room, and estimates of it that need no model."""

import itertools
from dataclasses import replace
from functools import cache

import httpx
import numpy as np

from roomlight.deployments.schemas import EstimateMessage
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import Candidate, Estimate
from roomlight.shared.results.lights import dominant_lights
from scenes import frame, true_map

SMALL = (72, 96)
TEST_DIRECTION = np.array([2, 3, 6]) / 7
_TICKS = itertools.count()


def still(*args, exposure=0.0, **options):
    return frame(*args, size=SMALL, fields={"exposure": exposure, **options.pop("fields", {})}, **options)


def video(*frames, times=1):
    """At 30 Hz, carrying on from the last."""
    return [replace(each, timestamp=next(_TICKS) / 30) for each in frames for _ in range(times)]


def spot_map(direction=TEST_DIRECTION, degrees=1.0, height=256):
    """A soft white spot of irradiance one, on black."""
    spot = np.exp(-0.5 * (sphere.degrees_between(sphere.directions(height), direction) / degrees) ** 2)
    return (spot / (spot * sphere.solid_angles(height)).sum()).astype(np.float32)[..., None].repeat(3, 2)


def candidate(environment):
    small = panorama.resize(environment, 64)
    return Candidate(sh.project(small), dominant_lights(small, np.ones(small.shape[:2])), environment)


def estimate_of(*maps, seen=None):
    """By default the room's true light, all of it seen."""
    candidates = tuple(map(candidate, maps or [true_map()]))
    seen = np.ones((256, 512), bool) if seen is None else seen
    return Estimate(candidates[0].sh, candidates[0].lights, (0, 0, 0), False, candidates, seen)


@cache
def perfect(gain=1.0):
    return wire.pack_estimates([estimate_of(true_map() * np.float32(gain))])


def ahead(degrees=40):
    return sphere.directions(256)[..., 2] < -np.cos(np.radians(degrees))


def irradiance(lighting):
    return sh.irradiance(lighting.sh, panorama.NORMALS) @ LUMA


def largest_step(lightings):
    values = np.array(list(map(irradiance, lightings)))
    return abs(values[1:] / values[:-1] - 1).max()


def play(session, frames, **options):
    """Each frame's lighting, with every reply arriving by the next frame."""
    results = []
    for each in frames:
        results.append(session.update(each, **options))
        assert session.wait(30)
    return results


class Oracle(httpx.MockTransport):
    """A server that knows the answer. `answer` may be changed to give other bytes, to wait, or to raise."""

    def __init__(self):
        super().__init__(self._handle)
        self.asked, self.attempts, self.online, self.answer = [], 0, True, lambda message: perfect()

    def _handle(self, request):
        self.attempts += 1
        if not self.online:
            raise httpx.ConnectError("offline")
        if not request.url.path.endswith("/estimate"):
            return httpx.Response(200, content=wire.pack({"id": "s"}))
        self.asked.append(EstimateMessage.read(request.content))
        return httpx.Response(200, content=self.answer(self.asked[-1]))
