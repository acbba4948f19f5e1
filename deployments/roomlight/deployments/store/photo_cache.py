"""Answers to one-shot requests. They can be computed again, so they live only in memory that sessions do not need.

Each key's answers are one hash, which is a queue: `first` and `last` number its ends, field N describes the Nth answer
as "id time bytes", and field ID holds its body.
"""

from typing import Any

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.store.connection import unless_full
from roomlight.deployments.store.leases import Answer, Compute, once

# Drop the oldest answers until the rest, and the new one if there is one, are fresh and fit. They must fit in the
# key's budget, in a sixteenth of Redis's memory, and below the three quarters of it that come long before an eviction.
_KEEP = """
local key, ttl, budget, id, body = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3], ARGV[4]
local function number(field) return tonumber(redis.call('HGET', key, field)) or 0 end
local now, first, last, held = tonumber(redis.call('TIME')[1]), number('first'), number('last'), number('bytes')
local memory = tostring(redis.pcall('INFO', 'memory'))
local used, most = tonumber(memory:match('used_memory:(%d+)')), tonumber(memory:match('maxmemory:(%d+)')) or 0
if most > 0 then budget = math.min(budget, most / 16, held + 0.75 * most - used) end
local size = #body + 256
if id == '' or size > budget or redis.call('HEXISTS', key, id) == 1 then size = 0 end
while first < last do
    local old, time, bytes = redis.call('HGET', key, first):match('(%S+) (%d+) (%d+)')
    if held + size <= budget and now < time + ttl then break end
    redis.call('HDEL', key, first, old)
    first, held = first + 1, held - bytes
end
if held + size == 0 then return redis.call('DEL', key) end
if size > 0 then
    redis.call('HSET', key, last, id .. ' ' .. now .. ' ' .. size, id, body, 'last', last + 1)
    redis.call('EXPIRE', key, ttl)
end
redis.call('HSET', key, 'first', first, 'bytes', held + size)
"""


def _key(caller: Caller) -> str:
    return f"roomlight:photos:{caller.owner}"


class PhotoCache:
    def __init__(self, redis: Any, ttl: int, policy: Policy) -> None:
        self._redis, self._ttl, self._budget = redis, ttl, round(policy.limits.cache_mb * 1e6)
        self._keys = {_key(Caller(key)) for key in policy.api_keys or [None]}

    async def answer(self, caller: Caller, id: str, compute: Compute) -> Answer:
        key = _key(caller)
        return Answer(id, *await once(self._redis, key, id, compute, lambda body: self._keep(key, id, body)))

    async def trim(self) -> None:
        """Give back what has expired, and what sessions have come to need."""
        for key in self._keys:
            await self._keep(key)

    async def _keep(self, key: str, id: str = "", body: bytes = b"") -> None:
        with unless_full():
            await self._redis.eval(_KEEP, 1, key, self._ttl, self._budget, id, body)
