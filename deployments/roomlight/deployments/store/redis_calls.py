"""Using Redis through faults: reaching it, a lock that no dead gateway keeps, a full Redis, and cancellation."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from redis import Redis, RedisError, ResponseError
from redis.backoff import ConstantBackoff
from redis.retry import Retry

from roomlight.shared.errors import UnavailableError

LEASE = 3.0  # seconds


def reached(url: str, name: str, retries: int = 0) -> str:
    """The URL, once its Redis has answered. Retries are two seconds apart."""
    retry = Retry(ConstantBackoff(2), retries)
    try:
        with Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5, retry=retry) as client:
            client.ping()
    except RedisError as error:
        raise UnavailableError(f"cannot reach {name}: {error}") from None
    return url


def cancelled() -> bool:
    """For loops, because on Python 3.11 a Redis call can swallow its task's cancellation."""
    return bool((task := asyncio.current_task()) and task.cancelling())


def is_full(error: Exception) -> bool:
    """From a script, the error has no class of its own."""
    return isinstance(error, ResponseError) and "maxmemory" in str(error)


@contextmanager
def unless_full() -> Iterator[None]:
    """For bookkeeping, which must not keep a full Redis from serving reads and deletions."""
    try:
        yield
    except ResponseError as error:
        if not is_full(error):
            raise


@asynccontextmanager
async def leased(redis: Any, name: str) -> AsyncIterator[None]:
    """The lock only saves work: if Redis loses it, two gateways compute the same answer."""
    lock = redis.lock(f"{name}:lock", LEASE, sleep=0.03, thread_local=False)

    async def renew() -> None:
        with suppress(RedisError):
            while not cancelled():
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
