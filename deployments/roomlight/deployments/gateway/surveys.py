"""What recent sessions' and rooms' views show, kept briefly so that the next request does only what is new."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from roomlight.deployments.gateway import stored
from roomlight.deployments.store.eviction import DEVICE_LENGTH
from roomlight.deployments.store.places import Place, Store
from roomlight.services.pipeline import Pipeline, Surveyed
from roomlight.services.runtime.stages import work
from roomlight.shared.errors import InputError

KEPT_SECONDS = 30
_KEPT_FRAMES = 160  # about 1 MB each


@dataclass(frozen=True)
class Seen:
    question: tuple[Sequence[str], bool]  # the ids of the frames, and whether they were to be labelled
    frames: dict[str, stored.Stored]  # by id, oldest first
    unreadable: tuple[str, ...]  # each with its cause
    surveyed: Surveyed


class Surveys:
    """One for each session or room. Past the limit, the oldest go first."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, Seen] = {}
        self._expiries: dict[str, asyncio.TimerHandle] = {}

    async def get(self, pipeline: Pipeline, place: Place, ids: Sequence[str], *, segment: bool) -> Seen:
        seen = self._seen.get(place.key)
        if seen is None or seen.question != (ids, segment):
            seen = await self._survey(pipeline, place, ids, segment, seen)
        self.forget(place.key)
        self._seen[place.key] = seen
        self._expiries[place.key] = asyncio.get_running_loop().call_later(KEPT_SECONDS, self.forget, place.key)
        while sum(len(each.frames) for each in self._seen.values()) > _KEPT_FRAMES:
            self.forget(next(iter(self._seen)))
        return seen

    def forget(self, key: str) -> None:
        if self._seen.pop(key, None):
            self._expiries.pop(key).cancel()

    async def _survey(
        self, pipeline: Pipeline, place: Place, ids: Sequence[str], segment: bool, earlier: Seen | None
    ) -> Seen:
        known, unreadable = dict(earlier.frames if earlier else {}), []
        for id, data in (await self._store.frames(place, [id for id in ids if id not in known])).items():
            try:
                known[id] = await work("decode", stored.read, place.kind, data)
            except InputError as error:
                unreadable.append(f"frame {ids.index(id)}: {error}")
        frames = {id: known[id] for id in ids if id in known}
        devices = [id[:DEVICE_LENGTH] for id in frames] if place.kind == "room" else None
        views, last = [each.view for each in frames.values()], earlier.surveyed if earlier else None
        surveyed = await pipeline.survey(views, segment=segment, devices=devices, earlier=last)
        unused = [id for index, id in enumerate(frames) if index not in surveyed.survey.kept]
        await self._store.mark_unused(place, unused)
        return Seen((ids, segment), frames, tuple(unreadable), surveyed)
