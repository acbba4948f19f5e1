"""The sections that score live lighting, on frames that a perfect camera cuts from true panoramas."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import httpx
import numpy as np

from roomlight.bench import paper_refinement
from roomlight.bench.api import Api
from roomlight.bench.rig import Rig
from roomlight.bench.scene import HFOV
from roomlight.bench.tables import Cell, Table
from roomlight.client import Client, Estimate, Frame, Session
from roomlight.services.local import Estimator
from roomlight.services.maps import panorama
from roomlight.services.scene.survey import Survey
from roomlight.shared import wire
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes, to_srgb
from roomlight.training.data.capture import auto_exposure
from roomlight.training.data.corpus import read_panorama

FPS = 30
LATENCY = FPS // 2  # frames
MOST_CHANGE = 2  # stops; the paper's gains are from 0.25 to 4
THIRD = [(yaw, pitch) for pitch in (25, -25) for yaw in (-40, 0, 40)]  # what each of three devices looks over

Errors = Mapping[str, Floats]  # of each method in one room


def _exposed(path: Path, height: int = 256) -> Floats:
    """The panorama as a camera would expose its band round the horizon."""
    radiance = read_panorama(path, height)
    return radiance * np.float32(auto_exposure(radiance[height // 3 : -height // 3] @ LUMA))


def _film(truth: Floats, yaw: float, pitch: float, width: int = 192, timestamp: float | None = None) -> Frame:
    turn = sphere.rotation(yaw, pitch).astype(np.float32)
    rays = Lens.from_hfov(HFOV, 4 / 3).pixel_rays(width * 3 // 4, width) @ turn.T
    return Frame(to_bytes(panorama.look_up(truth, rays)), HFOV, pose=poses.transform(turn), timestamp=timestamp)


def _errors(estimate: Floats, truth: Floats) -> Floats:
    """CleAR's RMSE of the sRGB map, and the mean |log2| error of RGB irradiance over 96 normals."""
    shown, wanted = (to_srgb(panorama.resize(np.minimum(each, 1), 64)) for each in (estimate, truth))
    stops = np.log2(panorama.irradiance(estimate) / panorama.irradiance(truth))
    return np.array([np.sqrt(np.square(shown - wanted).mean()), abs(stops).mean()])


def _against_the_first(rooms: list[Errors]) -> dict[str, dict[str, Cell]]:
    """Each method's mean errors, with their change from the first method's."""
    means = {name: np.mean([room[name] for room in rooms], 0) for name in rooms[0]}
    baseline = next(iter(means.values()))
    return {
        name: {
            column: f"{error:.3f}" + ("" if mean is baseline else f" ({error / first - 1:+.0%})")
            for column, error, first in zip(("map RMSE", "stops"), mean, baseline, strict=True)
        }
        for name, mean in means.items()
    }


class Delayed(httpx.HTTPTransport):
    """Holds each estimate until it is released, so that latency is counted in frames on any machine."""

    def __init__(self) -> None:
        super().__init__()
        self.release, self.replies = threading.Semaphore(0), list[Estimate]()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        response = super().handle_request(request)
        if request.url.path.endswith("/estimate"):
            self.release.acquire()
            self.replies += wire.estimates_from(wire.unpack(response.read()))
        return response


def _lit(room: Floats, rng: np.random.Generator) -> Iterator[Floats]:
    """The room at each frame. Every 1.5 to 3.5 s its light changes, by a gain s of up to MOST_CHANGE stops either way.

    As in the paper, s is on every channel, or else s is on red and 1/s on blue. Besides, one side of the room gains up
    to a fifth of MOST_CHANGE that the other loses, which no one gain can correct.
    """
    truth = room
    while True:
        yield from [truth] * int(rng.uniform(1.5, 3.5) * FPS)
        side = sphere.directions(len(room)) @ sphere.rotation(rng.uniform(0, 360))[0]
        stops = MOST_CHANGE * (rng.uniform(-1, 1) * rng.choice([[1, 1, 1], [1, 0, -1]]) + 0.2 * side[..., None])
        truth = room * np.exp2(stops).astype(np.float32)


def _pan(room: Floats, api: Api, frames: int, rng: np.random.Generator) -> tuple[Errors, int]:
    """The mean errors over one pan, and its calls to the server."""
    errors: dict[str, list[Floats]] = defaultdict(list)
    start, speed = rng.uniform(0, 360), rng.choice([-1, 1]) * rng.uniform(10, 30)
    transport, due, calls = Delayed(), None, 0
    with Client(api.server.url, key=api.server.key, transport=transport) as client, client.session() as session:
        for tick, truth in zip(range(frames), _lit(room, rng), strict=False):
            seconds = tick / FPS
            frame = _film(truth, start + speed * seconds, 15 * np.sin(seconds) - 5, timestamp=seconds)
            lighting = session.update(frame)
            if transport.replies and tick % 12 == 0:
                reply = transport.replies[-1]
                errors["Each reply, unrefined"].append(_errors(reply.environment, truth))
                errors["CleAR's refinement"].append(_errors(paper_refinement.refine(reply, frame), truth))
                errors["`update`"].append(_errors(lighting.environment, truth))
            if due is None and not session.wait(0):
                due, calls = tick + LATENCY, calls + 1
            if due is not None and tick in (due, frames - 1):
                transport.release.release()
                due, _ = None, session.wait()
                if session.error:
                    raise session.error
    return {name: np.mean(each, 0) for name, each in errors.items()}, calls


def pans(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    frames = FPS * (2 if rig.quick else 12)
    rooms = [_pan(_exposed(path), apis[0], frames, np.random.default_rng(i)) for i, path in enumerate(rig.panoramas)]
    share = np.mean([calls for _, calls in rooms]) / frames
    note = (
        f"{len(rooms)} pans of {frames // FPS} s, with replies that take {LATENCY / FPS} s, while the light's strength "
        f"or warmth jumps by up to {MOST_CHANGE} stops. {share:.1%} of frames called the server."
    )
    yield Table("Pans", _against_the_first([errors for errors, _ in rooms]), note)


def _light(session: Session, frame: Frame) -> Floats:
    session.estimate()
    session.close()  # No more requests: the figure is for these frames alone.
    return session.update(frame).environment


def _shared(truth: Floats, api: Api, rng: np.random.Generator) -> Errors:
    stops = rng.uniform(-1, 1, (3, 1)) + rng.uniform(-0.3, 0.3, (3, 1)) * [1, 0, -1]
    truths, start = [truth * gain for gain in np.exp2(stops, dtype=np.float32)], rng.uniform(0, 360)
    shots = [[_film(own, start + 120 * i + yaw, pitch) for yaw, pitch in THIRD] for i, own in enumerate(truths)]
    errors: dict[str, list[Floats]] = defaultdict(list)
    with Client(api.server.url, key=api.server.key) as client:
        host = client.room()
        devices = [client.room(host.token) for _ in shots]
        for device, frames in zip(devices, shots, strict=True):
            device.add(frames)
        for device, frames, own in zip(devices, shots, truths, strict=True):
            (alone := client.session()).add(frames)
            errors["alone"].append(_errors(_light(alone, frames[-1]), own))
            errors["in the room"].append(_errors(_light(device, frames[-1]), own))
        host.delete()
    return {name: np.mean(each, 0) for name, each in errors.items()}


def sharing(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    rows: dict[str, dict[str, Cell]] = {}
    for api in apis:
        rooms = [_shared(_exposed(path), api, np.random.default_rng(i)) for i, path in enumerate(rig.panoramas)]
        rows |= {f"{api.name}, {name}": row for name, row in _against_the_first(rooms).items()}
    note = "Three devices at one point each look over a third of it, with an unstated exposure and white balance."
    yield Table("Shared rooms", rows, note)


def bad_poses(rig: Rig, _: list[Api]) -> Iterator[Table]:
    good_kept, bad_kept = [], []
    for index, path in enumerate(rig.panoramas):
        rng, truth = np.random.default_rng(index), _exposed(path)
        good = [_film(truth * 2 ** rng.uniform(-1, 1), yaw, 0).view() for yaw in range(0, 360, 40)]
        for yaw in rng.uniform(0, 360, 5):
            bad = replace(_film(truth, yaw, 0), pose=poses.transform(sphere.rotation(yaw + rng.uniform(45, 315))))
            kept = Survey([*good, bad.view()], "aaabbbcccb").kept
            good_kept += [view in kept for view in range(len(good))]
            bad_kept.append(len(good) in kept)
    kinds = {"With a wrong heading": bad_kept, "Good": good_kept}
    rows = {name: {"frames": len(each), "left out": each.count(False)} for name, each in kinds.items()}
    yield Table("Bad poses", rows, "Three devices pan level. Then one sends a frame that is 45° to 315° off.")


def size(rig: Rig, _: list[Api]) -> Iterator[Table]:
    """This runs the models in process, to have the maps as they were before encoding."""
    estimator, truths = Estimator(), [_exposed(path, 512) for path in rig.panoramas]
    twelve = [(yaw, pitch) for yaw in range(0, 360, 60) for pitch in (-25, 25)]
    rows: dict[str, dict[str, Cell]] = {}
    for name, views in ("One view", [(0, 0)]), ("Twelve views", twelve):
        sizes, changes = [], []
        for truth in truths:
            sent = estimator.estimate([_film(truth, *view, 320) for view in views])
            sizes.append(len(packed := wire.pack_estimates([sent])) / 1000)
            for a, b in zip(sent.candidates, wire.estimates_from(wire.unpack(packed))[0].candidates, strict=True):
                changes.append(abs(panorama.irradiance(b.environment) / panorama.irradiance(a.environment) - 1).max())
        rows[name] = {
            "median KB": float(np.median(sizes)),
            "most KB": max(sizes),
            "irradiance error": f"{max(changes):.2%}",
        }
    yield Table("Replies", rows, "Five maps, which as half floats would be 3,932 KB.")
