"""Each key's and each user's rate and number of sessions, counted in Redis across all gateways."""

import math
import time
from typing import Any

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.access.policy import Limits
from roomlight.deployments.store.connection import unless_full
from roomlight.shared.errors import QuotaError

BURST = 5  # seconds of requests that may come at once

# The generic cell rate algorithm. The key holds the time by which all requests so far are paid for. The answer is the
# milliseconds to wait, or 0.
_SPEND = """
local clock, cost, burst = redis.call('TIME'), tonumber(ARGV[1]), tonumber(ARGV[2])
local now = clock[1] * 1e3 + clock[2] / 1e3
local owed = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now, 0) + cost
if owed > math.max(burst, cost) then return math.ceil(owed - math.max(burst, cost)) end
redis.call('SET', KEYS[1], string.format('%.3f', now + owed), 'PX', math.ceil(owed))
return 0
"""

# A sorted set of a holder's sessions, by the time that each expires. Add one if there is room.
_CLAIM = """
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2])
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[4]) then return 0 end
redis.call('ZADD', KEYS[1], ARGV[2] + ARGV[3], ARGV[1])
return redis.call('EXPIRE', KEYS[1], ARGV[3])
"""
_RENEW = "redis.call('ZADD', KEYS[1], ARGV[2] + ARGV[3], ARGV[1]) redis.call('EXPIRE', KEYS[1], ARGV[3])"


def _indexes(holder: str) -> set[str]:
    """Its user's and its key's. A session without a holder is in none."""
    return {f"roomlight:held:{each}" for each in (holder, holder[: holder.find("/") + 1]) if each}


def _shares(caller: Caller, for_user: float, for_key: float) -> list[tuple[str, str, float]]:
    """The user comes first, so that one user who is past a limit does not spend the key's."""
    user = [("user", caller.holder, for_user)] if caller.user else []
    return [*user, ("key", caller.owner, for_key)] if caller.key else []


class Quotas:
    def __init__(self, redis: Any, ttl: int) -> None:
        self._redis, self._ttl = redis, ttl

    async def spend(self, caller: Caller, limits: Limits) -> None:
        with unless_full():
            for who, name, rate in _shares(caller, limits.user_rate, limits.rate):
                if wait := await self._redis.eval(_SPEND, 1, f"roomlight:rate:{name}", 1000 / rate, 1000 * BURST):
                    raise QuotaError(f"this {who} is past {rate:g} requests a second", math.ceil(wait / 1000))

    async def claim(self, caller: Caller, id: str, limits: Limits) -> None:
        for who, name, most in _shares(caller, limits.user_sessions, limits.sessions):
            if not await self._redis.eval(_CLAIM, 1, f"roomlight:held:{name}", id, int(time.time()), self._ttl, most):
                await self.release(caller.holder, id)
                raise QuotaError(f"this {who} has {most} sessions and rooms; delete one, or let one expire", 30)

    async def renew(self, holder: str, id: str) -> None:
        with unless_full():
            for index in _indexes(holder):
                await self._redis.eval(_RENEW, 1, index, id, int(time.time()), self._ttl)

    async def release(self, holder: str, id: str) -> None:
        for index in _indexes(holder):
            await self._redis.zrem(index, id)
