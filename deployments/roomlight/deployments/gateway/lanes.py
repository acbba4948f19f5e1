"""Admission: a few requests of each kind work at once, a few more wait, and the rest are refused at once."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from prometheus_client import Gauge

from roomlight.deployments.access.keys import Caller
from roomlight.services.runtime.stages import stage, threads
from roomlight.shared.errors import QuotaError, UnavailableError

EACH_USER = 4  # requests in one lane, so that no user fills it


class Lane:
    def __init__(self, name: str, at_once: int, patience: float, depth: Gauge) -> None:
        self._name, self._at_once, self._patience = name, at_once, patience
        self._slots, self._threads = asyncio.Semaphore(at_once), ThreadPoolExecutor(at_once, name)
        self._holders: Counter[str] = Counter()
        self._seconds = 0.0  # a running mean of a turn's length
        depth.labels(name).set_function(self._waiting)

    def _waiting(self) -> int:
        return max(self._holders.total() - self._at_once, 0)

    def _expected_wait(self) -> float:
        return max(self._holders.total() + 1 - self._at_once, 0) * self._seconds / self._at_once

    def _full(self) -> UnavailableError:
        retry = min(max(math.ceil(self._expected_wait()), 1), 30)
        return UnavailableError(f"the server is overloaded: its {self._name} queue is full", retry)

    def check(self, caller: Caller) -> None:
        """Raise if a turn would be refused now."""
        if caller.user and self._holders[caller.holder] >= EACH_USER:
            raise QuotaError(f"this user already has {EACH_USER} requests in progress")
        # Half leaves room for error, so that few requests wait only to be refused.
        if self._expected_wait() > self._patience / 2:
            raise self._full()

    @asynccontextmanager
    async def turn(self, caller: Caller) -> AsyncIterator[None]:
        self.check(caller)
        self._holders[caller.holder] += 1
        try:
            await self._enter()
            start, token = time.monotonic(), threads.set(self._threads)
            try:
                yield
                self._seconds += (time.monotonic() - start - self._seconds) / 8
            finally:
                threads.reset(token)
                self._slots.release()
        finally:
            self._holders -= Counter([caller.holder])

    async def _enter(self) -> None:
        try:
            with stage("queue"):
                async with asyncio.timeout(self._patience):
                    await self._slots.acquire()
        except TimeoutError:
            raise self._full() from None
