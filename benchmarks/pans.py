"""Replayed pans under changing light, and the choice of candidate."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import httpx
import numpy as np

from benchmarks import paper
from benchmarks.filming import FPS, Rows, by_room, compare, errors, exposed, film
from roomlight.client import Candidate, Client, Estimate, Lighting
from roomlight.shared import wire
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

SECONDS = 12
LATENCY = FPS // 2  # frames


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


def _lit(room: Floats, most: float, rng: np.random.Generator) -> Iterator[Floats]:
    """The room at each frame. Every 1.5 to 3.5 s its light changes, by a gain s of up to `most` stops either way.

    As in the paper, s is on every channel, or else s is on red and 1/s on blue. Besides, one side of the room gains up
    to a fifth of `most` that the other loses, which no one gain can correct.
    """
    truth = room
    while True:
        yield from [truth] * int(rng.uniform(1.5, 3.5) * FPS)
        side = sphere.directions(len(room)) @ sphere.rotation(rng.uniform(0, 360))[0]
        stops = most * (rng.uniform(-1, 1) * rng.choice([[1, 1, 1], [1, 0, -1]]) + 0.2 * side[..., None])
        truth = room * np.exp2(stops).astype(np.float32)


def pans(paths: list[Path], url: str) -> None:
    for most in 2, 0:  # The paper's gains are from 0.25 to 4. Steady light shows what is left for want of a view.
        _pans(paths, url, most)


def _pans(paths: list[Path], url: str, most: float) -> None:
    rooms = [_pan(exposed(path), url, most, np.random.default_rng(index)) for index, path in enumerate(paths)]
    share = np.mean([calls for _, calls in rooms]) / (SECONDS * FPS)
    print(f"Pans: {len(paths)} of {SECONDS} s, gains up to {2**most}×; {share:.2%} of frames called the server")
    rows = {name: [np.mean(each[name], 0) for each, _ in rooms] for name in rooms[0][0]}
    compare(rows)
    compare({name: values for name, values in rows.items() if name.startswith("every")})


def _pan(room: Floats, url: str, most: float, rng: np.random.Generator) -> tuple[Rows, int]:
    """One session keeps asking the server. Another gets the same first estimate, and then goes offline."""
    rows: Rows = defaultdict(list)
    start, speed = rng.uniform(0, 360), rng.choice([-1, 1]) * rng.uniform(10, 30)
    transport, due, calls = Delayed(), None, 0
    with Client(url, transport=transport) as client, client.session() as session, Client(url) as other:
        with other.session() as offline:
            first = offline.estimate(film(room, start, -5))
        for tick, truth in zip(range(SECONDS * FPS), _lit(room, most, rng), strict=False):
            seconds = tick / FPS
            frame = film(truth, start + speed * seconds, 15 * np.sin(seconds) - 5, timestamp=seconds)
            alone, lighting = offline.update(frame), session.update(frame)
            if transport.replies and tick % 12 == 0:
                results: dict[str, Estimate | Candidate | Lighting] = {
                    "first estimate, unrefined": first,
                    "first estimate, the paper's refinement": paper.refine(first, frame),
                    "first estimate, update": alone,
                    "every reply, unrefined": transport.replies[-1],
                    "every reply, the paper's refinement": paper.refine(transport.replies[-1], frame),
                    "every reply, update": lighting,
                }
                for name, result in results.items():
                    rows[name].append(errors(result.environment, truth))
            if due is None and not session.wait(0):
                due, calls = tick + LATENCY, calls + 1
            if due is not None and tick in (due, SECONDS * FPS - 1):
                transport.release.release()
                due, _ = None, session.wait()
                if session.error:
                    raise session.error
    return rows, calls


def selection(paths: list[Path], url: str) -> None:
    """Estimate from one view, turn by 120° with no more estimates, then pick a candidate."""
    rows: Rows = defaultdict(list)
    for path in paths:
        truth = exposed(path)
        for start in 0, 120, 240:
            with Client(url) as client, client.session() as session:
                frames = [film(truth, start + turn, 0, timestamp=turn / 10) for turn in range(0, 121, 10)]
                estimate = session.estimate(frames[0])
                session.delete()
                choice = [session.update(frame) for frame in frames][-1].candidate
            views = [paper.observe(frame) for frame in frames[::6]]
            seen = np.any([mask for _, mask in views], 0)
            observed = np.max([pixels for pixels, _ in views], 0)
            maps = [paper.adapt(each.environment, observed, seen) for each in estimate.candidates]
            scores = np.array([errors(each, truth) for each in maps])
            rows["a random pick"].append(scores.mean(0))
            rows["the server's first"].append(scores[0])
            rows["the paper's palettes"].append(scores[paper.select(maps, observed, seen)])
            rows["newly seen pixels (shipped)"].append(scores[choice])
            rows["the best, in hindsight"].append(scores.min(0))
    print(f"Selection: {3 * len(paths)} turns")
    compare(by_room(rows, len(paths)))
