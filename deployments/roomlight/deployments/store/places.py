"""Sessions, rooms and cached answers in Redis.

A session or a room is one hash, so that it expires, is evicted and is deleted as a whole. Its frames and its estimates
are two rings: the field `RING` lists their ids, oldest first, and each `RING:ID` holds a versioned message. On a
server with keys, `holder` names who started it.
"""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal

from redis import ConnectionError as RedisConnectionError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.access.policy import Limits
from roomlight.deployments.store.quotas import Quotas
from roomlight.deployments.store.redis_calls import leased
from roomlight.shared.errors import NotFoundError, QuotaError
from roomlight.shared.request import MAX_FRAMES

Kind = Literal["session", "room"]
Ring = Literal["frames", "estimates"]
RING_SIZES: dict[Ring, int] = {"frames": MAX_FRAMES, "estimates": 8}
_ID_LENGTH = 32
OWNER_LENGTH = 8  # In a room, a frame's id starts with a hash of its device.
_SECRET = re.compile(r"[\w-]{24}", re.ASCII)
_TIMEOUT = 3  # seconds for Redis to answer

_CREATE = "redis.call('HSET', KEYS[1], unpack(ARGV, 2)) redis.call('EXPIRE', KEYS[1], ARGV[1])"

# Touch a hash that exists and is the caller's, move the given items to the end of a ring, trim it, and return its ids
# and holder. Trimming drops the oldest, but spares the newest items of the six owners who were last active, who share
# three quarters of the ring. EXPIRE comes last, because Redis ignores its memory limit once a script has written.
_PUSH = """
local key, ttl, ring, size, owner_length = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local holder, listed = redis.call('HGET', key, 'holder'), redis.call('HGET', key, ring) or ''
if redis.call('EXISTS', key) == 0 or (holder and holder:sub(1, #ARGV[5]) ~= ARGV[5]) then return false end
for i = 6, #ARGV, 2 do
    listed = listed:gsub(ARGV[i] .. ' ', '') .. ARGV[i] .. ' '
    redis.call('HSET', key, ring .. ':' .. ARGV[i], ARGV[i + 1])
end
redis.call('EXPIRE', key, ttl)
if #ARGV == 5 then return {listed, holder} end
local ids, ranks, counts, owners = {}, {}, {}, 0
for id in listed:gmatch('%S+') do ids[#ids + 1] = id end
for i = #ids, 1, -1 do
    local owner = ids[i]:sub(1, owner_length)
    if not counts[owner] and owners < 6 then counts[owner], owners = 0, owners + 1 end
    if counts[owner] then counts[owner], ranks[i] = counts[owner] + 1, counts[owner] + 1 end
end
local excess, kept = #ids - size, ''
for i, id in ipairs(ids) do
    if excess > 0 and (ranks[i] or size) > 0.75 * size / owners then
        redis.call('HDEL', key, ring .. ':' .. id)
        excess = excess - 1
    else
        kept = kept .. id .. ' '
    end
end
redis.call('HSET', key, ring, kept)
return {kept, holder}
"""


def digest(*parts: bytes) -> str:
    """An id for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:_ID_LENGTH]


@dataclass(frozen=True)
class Place:
    """A session or a room."""

    kind: Kind
    secret: str = field(repr=False)
    caller: Caller

    @property
    def id(self) -> str:
        """A name that does not open it."""
        return digest(self.secret.encode())

    @property
    def reach(self) -> str:
        """How its holder must start. A key reaches all that its tokens started, and rooms are for all its users."""
        return self.caller.owner if self.kind == "room" else self.caller.holder

    @property
    def key(self) -> str:
        if not _SECRET.fullmatch(self.secret):
            raise self.missing()
        return f"roomlight:{self.kind}:{self.secret}"

    def missing(self) -> NotFoundError:
        return NotFoundError(f"there is no such {self.kind}; it may have expired")


@dataclass(frozen=True)
class Answer:
    id: str
    body: bytes
    cached: bool


class Store:
    """Every answer's id starts with a hash of the models' version, so that two versions never mix their caches."""

    def __init__(self, url: str, ttl: int, model_version: str) -> None:
        self.ttl, self.model_version = ttl, model_version
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=64,
            timeout=_TIMEOUT,
            socket_timeout=_TIMEOUT,
            socket_connect_timeout=_TIMEOUT,
            retry=Retry(NoBackoff(), 1, (RedisConnectionError,)),  # for connections from before a restart
        )
        self.redis: Any = Redis.from_pool(pool)
        self.quotas = Quotas(self.redis, ttl)
        self._push_script = self.redis.register_script(_PUSH)
        self._prefix = digest(model_version.encode())[:8]

    async def create(self, kind: Kind, caller: Caller, limits: Limits) -> Place:
        place = Place(kind, secrets.token_urlsafe(18), caller)
        fields = {"frames": ""} | ({"holder": caller.holder} if caller.key else {})
        await self.redis.eval(_CREATE, 1, place.key, self.ttl, *chain(*fields.items()))
        try:
            await self.quotas.claim(caller, place.id, limits)
        except QuotaError:
            await self.redis.delete(place.key)
            raise
        return place

    async def delete(self, place: Place) -> None:
        holder = (await self.redis.hget(place.key, "holder") or b"").decode()
        if (holder and not holder.startswith(place.reach)) or not await self.redis.delete(place.key):
            raise place.missing()
        if holder:
            await self.quotas.release(holder, place.id)

    async def add_frames(self, place: Place, frames: Sequence[tuple[str, bytes]] = ()) -> list[str]:
        """Add frames with their ids, and list all the ids. A frame that is sent again only becomes the newest."""
        return await self._push(place, "frames", *frames)

    async def frames(self, place: Place, ids: Sequence[str]) -> dict[str, bytes]:
        """Those that newer frames have not yet pushed out, by id."""
        found = await self.redis.hmget(place.key, [f"frames:{each}" for each in ids]) if ids else []
        return {id: frame for id, frame in zip(ids, found, strict=True) if frame}

    async def latest(self, place: Place, unless: str = "") -> Answer:
        """The body is left empty, and unread, if `unless` holds the answer's id."""
        ids = [each for each in await self._push(place, "estimates") if each.startswith(self._prefix)]
        if ids and ids[-1] in unless:
            return Answer(ids[-1], b"", cached=True)
        if not ids or not (body := await self.redis.hget(place.key, f"estimates:{ids[-1]}")):
            raise NotFoundError(f"the {place.kind} has no estimate yet")
        return Answer(ids[-1], body, cached=True)

    async def answer(self, place: Place, question: str, compute: Callable[[], Awaitable[bytes]]) -> Answer:
        """Answer from the cache, or compute; either way it becomes the latest."""
        key, id = place.key, self._id(question)

        async def save(body: bytes) -> None:
            await self._push(place, "estimates", (id, body))

        answer = await self._once(f"{key}:{id}", lambda: self.redis.hget(key, f"estimates:{id}"), compute, save)
        if answer.cached and (await self._push(place, "estimates"))[-1:] != [id]:
            await save(answer.body)
        return answer

    def turn(self, place: Place, topic: str) -> AbstractAsyncContextManager[object]:
        """One at a time, on all gateways."""
        return leased(self.redis, f"{place.key}:turn:{topic}")

    async def photo_answer(self, question: str, compute: Callable[[], Awaitable[bytes]]) -> Answer:
        key = f"roomlight:photo:{self._id(question)}"
        return await self._once(
            key, lambda: self.redis.get(key), compute, lambda body: self.redis.set(key, body, ex=self.ttl)
        )

    def _id(self, question: str) -> str:
        return self._prefix + question[len(self._prefix) :]

    async def _once(
        self,
        name: str,
        load: Callable[[], Awaitable[bytes | None]],
        compute: Callable[[], Awaitable[bytes]],
        save: Callable[[bytes], Awaitable[None]],
    ) -> Answer:
        """Of all who ask the same thing at once, on any gateway, one computes it."""
        id = name[-_ID_LENGTH:]
        if body := await load():
            return Answer(id, body, cached=True)
        async with leased(self.redis, name):
            if body := await load():
                return Answer(id, body, cached=True)
            await save(body := await compute())
            return Answer(id, body, cached=False)

    async def _push(self, place: Place, ring: Ring, *items: tuple[str, bytes]) -> list[str]:
        owner_length = OWNER_LENGTH if (place.kind, ring) == ("room", "frames") else 0
        arguments: list[Any] = [self.ttl, ring, RING_SIZES[ring], owner_length, place.reach, *chain(*items)]
        if not (found := await self._push_script([place.key], arguments)):
            raise place.missing()
        ids, holder = found
        if holder:
            await self.quotas.renew(holder.decode(), place.id)
        return ids.decode().split()
