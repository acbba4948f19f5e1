"""Reaching Redis, whether it is one server, a primary behind Sentinel or a Cluster, and telling its faults apart.

Every command and script in this package touches one key, so each runs unchanged on all three.
"""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from redis import ConnectionError as RedisConnectionError
from redis import RedisError, ResponseError
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel, SSLConnection
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry as AsyncRetry
from redis.backoff import ConstantBackoff, NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from roomlight.shared.errors import UnavailableError

FAULTS = (RedisError, RedisClusterException)
_TIMEOUT = 3  # seconds for Redis to answer
_WAITS = {"socket_timeout": _TIMEOUT, "socket_connect_timeout": _TIMEOUT}
_MOST_CONNECTIONS = 512  # for the pools that refuse past it and do not wait; above a gateway's requests in progress
_SEVERAL_HOSTS = re.compile(
    r"(?P<scheme>rediss?)\+(?P<kind>cluster|sentinel)://(?P<login>[^/@]*@)?(?P<hosts>[^/?@]+)"
    r"(/(?P<name>[^/?]*))?(?P<rest>[/?].*)?"
)


class _Primary(Redis):
    """After a failover the old primary lives on as a replica, so its refusal counts as a lost connection."""

    async def parse_response(self, *arguments: Any, **options: Any) -> Any:
        try:
            return await super().parse_response(*arguments, **options)
        except ResponseError as error:
            if "read only replica" not in str(error):  # From a script, the error has no class of its own.
                raise
            await self.connection_pool.disconnect(inuse_connections=False)
            raise RedisConnectionError("it is a read-only replica, not the primary") from error


def connect(url: str) -> Any:
    """A client, which connects at its first command. A bad URL raises ValueError, which may quote the password."""
    options: dict[str, Any] = _WAITS | {"retry": AsyncRetry(NoBackoff(), 1, (RedisConnectionError,))}
    if not (parts := _SEVERAL_HOSTS.fullmatch(url)):
        return _Primary.from_pool(BlockingConnectionPool.from_url(url, max_connections=64, timeout=_TIMEOUT, **options))

    is_cluster, hosts = parts["kind"] == "cluster", [urlsplit(f"//{each}") for each in parts["hosts"].split(",")]
    if is_cluster == bool(parts["name"]) or not all(each.hostname for each in hosts):
        raise ValueError("a Sentinel's URL names its primary, and a Cluster's has no path")
    addresses = [(str(each.hostname), each.port or (6379 if is_cluster else 26379)) for each in hosts]
    options |= parse_url(f"{parts['scheme']}://{parts['login'] or ''}{parts['rest'] or ''}")
    options |= {"ssl": options.pop("connection_class", None) is SSLConnection, "max_connections": _MOST_CONNECTIONS}
    if is_cluster:
        return RedisCluster(startup_nodes=[ClusterNode(*each) for each in addresses], **options)
    own = _WAITS | {name: value for name, value in options.items() if name.startswith("ssl")}
    own |= {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
    return Sentinel(addresses, sentinel_kwargs=own).master_for(parts["name"], _Primary, **options)


async def check_writable(redis: Any) -> None:
    """A replica would answer a PING."""
    with unless_full():
        await redis.set("roomlight:ready", "", ex=1)


def reached(url: str, name: str, retries: int = 0) -> str:
    """The URL, once its Redis has taken a write. Retries are two seconds apart."""

    async def check() -> None:
        async with connect(url) as redis:
            await check_writable(redis)

    try:
        Retry(ConstantBackoff(2), retries, FAULTS).call_with_retry(lambda: asyncio.run(check()), lambda _: None)
    except FAULTS as error:
        raise UnavailableError(f"cannot reach {name}: {error}") from None
    return url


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
