"""Sessions and rooms in Redis.

Each is one hash, so that it expires, is evicted, moves between a Cluster's nodes and is deleted as a whole. Its frames
and its estimates are two rings: the field `RING` lists their ids, oldest first, and each `RING:ID` holds versioned
bytes. `unused` lists the frames that the last estimate left out. On a server with keys, `holder` names who started it.
A deleted one leaves a tombstone: a hash with only `holder`, which then starts with "deleted:".
"""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.access.policy import Limits
from roomlight.deployments.store.connection import connect, unless_full
from roomlight.deployments.store.eviction import surplus
from roomlight.deployments.store.leases import Answer, Compute, leased, once
from roomlight.deployments.store.quotas import Quotas
from roomlight.shared.errors import DeletedError, NotFoundError, QuotaError

Kind = Literal["session", "room"]
Ring = Literal["frames", "estimates"]
Item = tuple[str, bytes]  # an id, and what is stored under it

MOST_ESTIMATES = 8
_ESTIMATE_BYTES = 4_000_000  # Of large answers, fewer are kept.
TOMBSTONE_SECONDS = 86_400  # longer than the clients keep frames for a session that they have not heard from
_SECRET = re.compile(r"[\w-]{24}", re.ASCII)

_CREATE = "redis.call('HSET', KEYS[1], unpack(ARGV, 2)) redis.call('EXPIRE', KEYS[1], ARGV[1])"

# The other scripts start with this. They go on only for a live hash whose holder starts with ARGV[1], or has no name.
_OPEN = """
local key, holder = KEYS[1], redis.call('HGET', KEYS[1], 'holder') or ''
local name, deleted = holder:gsub('^deleted:', '')
if redis.call('EXISTS', key) == 0 or (name ~= '' and name:sub(1, #ARGV[1]) ~= ARGV[1]) then return false end
if deleted > 0 then return 'deleted' end
"""

# Redis ignores its memory limit once a script has written. So here a full Redis allows a read but refuses items,
_PUSH = """
local ttl, ring = ARGV[2], ARGV[3]
local listed = redis.call('HGET', key, ring) or ''
for i = 4, #ARGV, 2 do
    listed = listed:gsub(ARGV[i] .. ' ', '') .. ARGV[i] .. ' '
    redis.call('HSET', key, ring .. ':' .. ARGV[i], ARGV[i + 1], ring, listed)
end
redis.call('EXPIRE', key, ttl)
return {holder, listed, redis.call('HGET', key, 'unused') or ''}
"""

# and in these two it allows the removal.
_DROP = """
local ring = ARGV[2]
for i = 3, #ARGV do
    if redis.call('HDEL', key, ring .. ':' .. ARGV[i]) > 0 then
        redis.call('HSET', key, ring, (redis.call('HGET', key, ring):gsub(ARGV[i] .. ' ', '')))
    end
end
return {}
"""
_DELETE = """
redis.call('DEL', key)
redis.call('HSET', key, 'holder', 'deleted:' .. holder)
redis.call('EXPIRE', key, ARGV[2])
return {holder}
"""

_MARK_UNUSED = "redis.call('HSET', key, 'unused', ARGV[2]) return {}"


def digest(*parts: bytes) -> str:
    """An id for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:32]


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


class Store:
    """A request starts with `add_frames` or `latest`, which keep its place alive and counted for another `ttl`."""

    def __init__(self, url: str, ttl: int, model_version: str) -> None:
        self.redis, self.ttl, self.model_version = connect(url), ttl, model_version
        self.quotas = Quotas(self.redis, ttl)
        self._prefix = digest(model_version.encode())[:8]

    def answer_id(self, question: str) -> str:
        """It starts with a hash of the models' version, so that two versions never mix their caches."""
        return self._prefix + question[len(self._prefix) :]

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
        """Deleting it again succeeds, so that a retry does."""
        try:
            (holder,) = await self._run(_DELETE, place, max(self.ttl, TOMBSTONE_SECONDS))
        except DeletedError:
            return
        await self.quotas.release(holder, place.id)

    async def add_frames(self, place: Place, frames: Sequence[Item] = (), *, renew: bool = True) -> list[str]:
        """Add frames, and list all the ids, oldest first. A frame that is sent again only becomes the newest."""
        ids, unused = await self._push(place, "frames", frames, renew=renew)
        dropped = surplus(ids, unused, shared=place.kind == "room")
        await self._drop(place, "frames", dropped)
        return [id for id in ids if id not in dropped]

    async def frames(self, place: Place, ids: Sequence[str]) -> dict[str, bytes]:
        """Those that newer frames have not yet pushed out, by id."""
        found = await self.redis.hmget(place.key, [f"frames:{each}" for each in ids]) if ids else []
        if not all(found):
            await self._push(place, "frames")  # It raises if the place itself has gone.
        return {id: frame for id, frame in zip(ids, found, strict=True) if frame}

    async def gone(self, places: Sequence[Place]) -> list[Place]:
        """Those that have been deleted, or have expired."""
        async with self.redis.pipeline(transaction=False) as batch:
            for place in places:
                batch.hexists(place.key, "frames")
            return [place for place, exists in zip(places, await batch.execute(), strict=True) if not exists]

    async def mark_unused(self, place: Place, ids: Iterable[str]) -> None:
        """A frame that measured a light is no longer spared once it is among these."""
        with unless_full():
            await self._run(_MARK_UNUSED, place, " ".join(ids))

    async def latest(self, place: Place, known: Callable[[str], bool] = lambda _: False) -> Answer:
        """The body is left empty, and unread, if the answer's id is `known`."""
        listed, _ = await self._push(place, "estimates", renew=True)
        ids = [each for each in listed if each.startswith(self._prefix)]
        if ids and known(ids[-1]):
            return Answer(ids[-1], b"", cached=True)
        if not ids or not (body := await self.redis.hget(place.key, f"estimates:{ids[-1]}")):
            raise NotFoundError(f"the {place.kind} has no estimate yet")
        return Answer(ids[-1], body, cached=True)

    async def answer(self, place: Place, question: str, compute: Compute) -> Answer:
        """Answer from the cache, or compute; either way it becomes the latest."""
        id = self.answer_id(question)

        async def save(body: bytes) -> None:
            ids, _ = await self._push(place, "estimates", [(id, body)])
            kept = min(max(_ESTIMATE_BYTES // len(body), 1), MOST_ESTIMATES)
            await self._drop(place, "estimates", ids[:-kept])

        body, cached = await once(self.redis, place.key, f"estimates:{id}", compute, save)
        if cached and (await self._push(place, "estimates"))[0][-1:] != [id]:
            await save(body)
        return Answer(id, body, cached)

    def turn(self, place: Place, topic: str) -> AbstractAsyncContextManager[object]:
        """One at a time, on all gateways."""
        return leased(self.redis, place.key, f"turn:{topic}")

    async def _push(
        self, place: Place, ring: Ring, items: Sequence[Item] = (), *, renew: bool = False
    ) -> tuple[list[str], list[str]]:
        """Move the items to the end of a ring. Gives its ids, and those of the unused frames."""
        holder, listed, unused = await self._run(_PUSH, place, self.ttl, ring, *chain(*items))
        if renew:
            await self.quotas.renew(holder, place.id)
        return listed.split(), unused.split()

    async def _drop(self, place: Place, ring: Ring, ids: Sequence[str]) -> None:
        if ids:
            await self._run(_DROP, place, ring, *ids)

    async def _run(self, script: str, place: Place, *arguments: Any) -> list[str]:
        found = await self.redis.eval(_OPEN + script, 1, place.key, place.reach, *arguments)
        if found == b"deleted":
            raise DeletedError(f"the {place.kind} has been deleted")
        if not isinstance(found, list):
            raise place.missing()
        return [each.decode() for each in found]
