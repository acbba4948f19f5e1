"""Sessions, rooms and cached answers in Redis.

A session or a room is one hash, so that it expires, is evicted and is deleted as a whole. Its frames and its estimates
are two rings: the field `RING` lists their ids, oldest first, and each `RING:ID` holds a versioned message.
"""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Literal

from redis.asyncio import Redis

from roomlight.shared.errors import NotFoundError
from roomlight.shared.request import MAX_FRAMES

Kind = Literal["session", "room"]
Ring = Literal["frames", "estimates"]
RING_SIZES: dict[Ring, int] = {"frames": MAX_FRAMES, "estimates": 8}
_ID_LENGTH = 32
OWNER_LENGTH = 8  # In a room, a frame's id starts with a hash of its device.
_SECRET = re.compile(r"[\w-]{24}", re.ASCII)
_TIMEOUT = 5  # seconds for Redis to answer
_LONGEST_COMPUTATION = 60  # seconds that others wait for whoever is computing an answer

# Touch a hash that exists, move the given items to the end of a ring, trim it, and return its ids. Trimming drops the
# oldest, but spares the newest items of the six owners who were last active, who share three quarters of the ring.
_PUSH = """
local key, ttl, ring, size, owner_length = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
if redis.call('EXPIRE', key, ttl) == 0 then return false end
local listed = redis.call('HGET', key, ring) or ''
if #ARGV == 4 then return listed end
for i = 5, #ARGV, 2 do
    listed = listed:gsub(ARGV[i] .. ' ', '') .. ARGV[i] .. ' '
    redis.call('HSET', key, ring .. ':' .. ARGV[i], ARGV[i + 1])
end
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
return kept
"""


def digest(*parts: bytes) -> str:
    """An id for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:_ID_LENGTH]


@dataclass(frozen=True)
class Place:
    """A session or a room."""

    kind: Kind
    secret: str = field(repr=False)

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
        self._redis: Any = Redis.from_url(url, socket_timeout=_TIMEOUT, socket_connect_timeout=_TIMEOUT)
        self._push_script = self._redis.register_script(_PUSH)
        self._prefix = digest(model_version.encode())[:8]

    async def ping(self) -> None:
        await self._redis.ping()

    async def close(self) -> None:
        await self._redis.aclose()

    async def create(self, kind: Kind) -> Place:
        place = Place(kind, secrets.token_urlsafe(18))
        await self._redis.pipeline().hset(place.key, "frames", "").expire(place.key, self.ttl).execute()
        return place

    async def delete(self, place: Place) -> None:
        if not await self._redis.delete(place.key):
            raise place.missing()

    async def add_frames(self, place: Place, frames: Sequence[tuple[str, bytes]] = ()) -> list[str]:
        """Add frames with their ids, and list all the ids. A frame that is sent again only becomes the newest."""
        return await self._push(place, "frames", *frames)

    async def frames(self, place: Place, ids: Sequence[str]) -> dict[str, bytes]:
        """Those that newer frames have not yet pushed out, by id."""
        found = await self._redis.hmget(place.key, [f"frames:{each}" for each in ids]) if ids else []
        return {id: frame for id, frame in zip(ids, found, strict=True) if frame}

    async def latest(self, place: Place, unless: str = "") -> Answer:
        """The body is left empty, and unread, if `unless` holds the answer's id."""
        ids = [each for each in await self._push(place, "estimates") if each.startswith(self._prefix)]
        if ids and ids[-1] in unless:
            return Answer(ids[-1], b"", cached=True)
        if not ids or not (body := await self._redis.hget(place.key, f"estimates:{ids[-1]}")):
            raise NotFoundError(f"the {place.kind} has no estimate yet")
        return Answer(ids[-1], body, cached=True)

    async def answer(self, place: Place, question: str, compute: Callable[[], Awaitable[bytes]]) -> Answer:
        """Answer from the cache, or compute; either way it becomes the latest."""
        key, id = place.key, self._id(question)

        async def save(body: bytes) -> None:
            await self._push(place, "estimates", (id, body))

        answer = await self._once(f"{key}:{id}", lambda: self._redis.hget(key, f"estimates:{id}"), compute, save)
        if answer.cached and (await self._push(place, "estimates"))[-1:] != [id]:
            await save(answer.body)
        return answer

    def turn(self, place: Place, topic: str) -> AbstractAsyncContextManager[object]:
        """One at a time, on all gateways."""
        return self._lock(f"{place.key}:turn:{topic}")

    async def photo_answer(self, question: str, compute: Callable[[], Awaitable[bytes]]) -> Answer:
        key = f"roomlight:photo:{self._id(question)}"
        return await self._once(
            key, lambda: self._redis.get(key), compute, lambda body: self._redis.set(key, body, ex=self.ttl)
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
        async with self._lock(name):
            if body := await load():
                return Answer(id, body, cached=True)
            await save(body := await compute())
            return Answer(id, body, cached=False)

    def _lock(self, name: str) -> AbstractAsyncContextManager[object]:
        return self._redis.lock(f"{name}:lock", _LONGEST_COMPUTATION, sleep=0.02, raise_on_release_error=False)

    async def _push(self, place: Place, ring: Ring, *items: tuple[str, bytes]) -> list[str]:
        owner_length = OWNER_LENGTH if (place.kind, ring) == ("room", "frames") else 0
        arguments = [self.ttl, ring, RING_SIZES[ring], owner_length, *(part for item in items for part in item)]
        ids = await self._push_script([place.key], arguments)
        if ids is None:
            raise place.missing()
        return ids.decode().split()
