"""A lock across gateways, which a dead gateway does not keep."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis import RedisError

LEASE = 3.0  # seconds


@asynccontextmanager
async def leased(redis: Any, name: str) -> AsyncIterator[None]:
    """The lock only saves work: if Redis loses it, two gateways compute the same answer."""
    lock = redis.lock(f"{name}:lock", LEASE, sleep=0.03, thread_local=False)

    async def renew() -> None:
        with suppress(RedisError):
            while True:
                await asyncio.sleep(LEASE / 4)
                await lock.reacquire()

    await lock.acquire()
    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()
        with suppress(RedisError):
            await lock.release()
