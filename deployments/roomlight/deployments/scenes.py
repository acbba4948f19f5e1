"""What a gateway asks the completion deployment for: the light of some views, or of a session's or room's.

A replica keeps what it has worked out from recent sessions and rooms, so that each frame is paid for once. That is
only a cache: any replica can make it again from the store.
"""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from roomlight.deployments import stored
from roomlight.deployments.store.connection import FAULTS
from roomlight.deployments.store.eviction import DEVICE_LENGTH
from roomlight.deployments.store.places import Place, Store, digest
from roomlight.services.delivery import Maps
from roomlight.services.pipeline import Pipeline, Surveyed
from roomlight.services.runtime.stages import threads, work
from roomlight.shared import wire
from roomlight.shared.capture.view import View
from roomlight.shared.errors import InputError
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Estimate

IDLE_SECONDS = 120
SWEEP_SECONDS = 2.0
_THREADS = 4


class Lighting(Protocol):
    async def of_views(self, views: Sequence[View], request: Request, maps: Maps) -> Estimate:
        """At the request's one probe. Nothing is kept."""

    async def of_place(self, place: Place, ids: Sequence[str], request: Request) -> bytes:
        """The answer from the stored frames with these ids, as the client gets it."""


@dataclass(frozen=True)
class _Seen:
    question: tuple[Sequence[str], bool]  # the ids of the frames, and whether they were to be labelled
    frames: dict[str, stored.Stored]  # by id, oldest first
    unreadable: tuple[str, ...]  # each with its cause
    surveyed: Surveyed


@dataclass
class _Scene:
    place: Place
    seen: _Seen | None = None
    used: float = 0
    surveying: asyncio.Lock = field(default_factory=asyncio.Lock)


class Scenes(Lighting):
    """Past `most_frames`, the scenes that have been idle longest go first."""

    def __init__(self, pipeline: Pipeline, store: Store, most_frames: int) -> None:
        self.pipeline, self._store, self._most_frames = pipeline, store, most_frames
        self._scenes: dict[str, _Scene] = {}  # the most recently used last
        self._sweeping: asyncio.Task[None] | None = None
        # SH-only requests never queue behind the others.
        self._quick, self._full = ThreadPoolExecutor(_THREADS), ThreadPoolExecutor(_THREADS)

    @property
    def frame_count(self) -> int:
        return sum(len(scene.seen.frames) for scene in self._scenes.values() if scene.seen)

    async def of_views(self, views: Sequence[View], request: Request, maps: Maps) -> Estimate:
        with threads.set(self._full if request.candidates else self._quick):
            (estimate,) = await self.pipeline.estimate(views, request, maps)
            return estimate

    async def of_place(self, place: Place, ids: Sequence[str], request: Request) -> bytes:
        with threads.set(self._full if request.candidates else self._quick):
            seen = await self._seen(place, ids, request.segment)
            estimates = await self.pipeline.light(seen.surveyed, request, "packed")
            estimates = [replace(each, left_out=seen.unreadable + each.left_out) for each in estimates]
            fields = _room_fields(seen) if place.kind == "room" else {}
            return await work("encode", lambda: wire.pack_estimates(estimates, **fields))

    async def _seen(self, place: Place, ids: Sequence[str], segment: bool) -> _Seen:
        scene = self._scenes[place.key] = self._scenes.pop(place.key, _Scene(place))
        scene.used = time.monotonic()
        if self._sweeping is None or self._sweeping.done():
            self._sweeping = asyncio.create_task(self._sweep())
        async with scene.surveying:
            if scene.seen is None or scene.seen.question != (ids, segment):
                scene.seen = await self._survey(place, ids, segment, scene.seen)
                while self.frame_count > self._most_frames:
                    del self._scenes[next(iter(self._scenes))]
            return scene.seen

    async def _survey(self, place: Place, ids: Sequence[str], segment: bool, earlier: _Seen | None) -> _Seen:
        known, unreadable = dict(earlier.frames if earlier else {}), []
        for id, data in (await self._store.frames(place, [id for id in ids if id not in known])).items():
            try:
                known[id] = await work("decode", stored.read, place.kind, data)
            except InputError as error:
                unreadable.append(f"frame {ids.index(id)}: {error}")
        frames = {id: known[id] for id in ids if id in known}
        devices = [id[:DEVICE_LENGTH] for id in frames] if place.kind == "room" else None
        views, last = [each.view for each in frames.values()], earlier.surveyed if earlier else None
        surveyed = await self.pipeline.survey(views, segment=segment, devices=devices, earlier=last)
        unused = [id for index, id in enumerate(frames) if index not in surveyed.survey.kept]
        await self._store.mark_unused(place, unused)
        return _Seen((ids, segment), frames, tuple(unreadable), surveyed)

    async def _sweep(self) -> None:
        """Asking the store reaches every replica's copy, and a deletion need not wait for any of them."""
        while self._scenes:
            await asyncio.sleep(SWEEP_SECONDS)
            recent = time.monotonic() - IDLE_SECONDS
            self._scenes = {key: scene for key, scene in self._scenes.items() if scene.used > recent}
            with suppress(*FAULTS):
                for place in await self._store.gone([scene.place for scene in self._scenes.values()]):
                    self._scenes.pop(place.key, None)


def _room_fields(seen: _Seen) -> wire.Message:
    survey, tags = seen.surveyed.survey, [each.tag for each in seen.frames.values()]
    gains = [{"tag": tags[index], "gain": gain} for index, gain in zip(survey.kept, survey.gains, strict=True)]
    return {
        "gains": [each for each in gains if each["tag"]],
        "revision": digest("".join(seen.frames).encode()),
        "rejected": len(tags) - len(survey.kept),
    }
