"""Doing work once across all gateways, under a lock that no dead gateway keeps."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from roomlight.deployments.store.connection import FAULTS

LEASE = 3.0  # seconds

Compute = Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Answer:
    id: str
    body: bytes
    cached: bool


async def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    """Repeat a chore, through any fault of Redis, until this task is cancelled."""
    while True:
        await asyncio.sleep(seconds)
        with suppress(*FAULTS):
            await chore()


@asynccontextmanager
async def leased(redis: Any, key: str, topic: str) -> AsyncIterator[None]:
    """The lock only saves work: if Redis loses it, two gateways compute the same answer."""
    # The hash tag puts it on the Cluster node that has the key.
    lock = redis.lock(f"{{{key}}}:{topic}:lock", LEASE, sleep=0.03, thread_local=False)
    await lock.acquire()
    renewing = asyncio.create_task(every(LEASE / 4, lock.reacquire))
    try:
        yield
    finally:
        renewing.cancel()
        with suppress(*FAULTS):
            await lock.release()


async def once(
    redis: Any, key: str, field: str, compute: Compute, save: Callable[[bytes], Awaitable[object]]
) -> tuple[bytes, bool]:
    """A field of a hash, and whether it was there. Of all who miss it at once, one computes and saves it."""
    if body := await redis.hget(key, field):
        return body, True
    async with leased(redis, key, field):
        if body := await redis.hget(key, field):
            return body, True
        await save(body := await compute())
        return body, False
