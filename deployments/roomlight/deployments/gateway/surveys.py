"""What recent sessions' frames show, kept briefly so that a new probe does not survey them again."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Found = TypeVar("Found")

KEPT_SECONDS = 30
_KEPT_FRAMES = 160  # about 1 MB each


@dataclass(frozen=True)
class _Entry(Generic[Found]):
    question: tuple[tuple[str, ...], bool]
    found: Found
    expiry: asyncio.TimerHandle


class Surveys:
    """One for each session or room. Past the limit, the oldest go first."""

    def __init__(self) -> None:
        self._entries: dict[str, _Entry[Any]] = {}

    async def get(self, key: str, ids: Sequence[str], segment: bool, make: Callable[[], Awaitable[Found]]) -> Found:
        question, entry = (tuple(ids), segment), self._entries.get(key)
        found = entry.found if entry and entry.question == question else await make()
        self.forget(key)
        expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self.forget, key)
        self._entries[key] = _Entry(question, found, expiry)
        while sum(len(each.question[0]) for each in self._entries.values()) > _KEPT_FRAMES:
            self.forget(next(iter(self._entries)))
        return found

    def forget(self, key: str) -> None:
        if entry := self._entries.pop(key, None):
            entry.expiry.cancel()
