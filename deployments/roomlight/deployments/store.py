"""Sessions and cached answers in Redis.

A session is one hash, so that it expires, is evicted and is deleted as a whole. Its frames and its estimates are two
rings: the field `RING` lists their ids, oldest first, and each `RING:ID` holds a versioned message.
"""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from redis.asyncio import Redis

from roomlight.shared.errors import NotFoundError
from roomlight.shared.request import MAX_FRAMES

Ring = Literal["frames", "estimates"]
RING_SIZES: dict[Ring, int] = {"frames": MAX_FRAMES, "estimates": 8}
_ID_LENGTH = 32
_SESSION = re.compile(r"[\w-]{24}", re.ASCII)
_TIMEOUT = 5  # seconds for Redis to answer
_LONGEST_COMPUTATION = 60  # seconds that others wait for whoever is computing an answer

# Touch a session that exists, move the given items to the end of a ring, trim it, and return its ids.
_PUSH = f"""
local session, ttl, ring, size = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
if redis.call('EXPIRE', session, ttl) == 0 then return false end
local ids = redis.call('HGET', session, ring) or ''
for i = 4, #ARGV, 2 do
    ids = ids:gsub(ARGV[i] .. ' ', '') .. ARGV[i] .. ' '
    redis.call('HSET', session, ring .. ':' .. ARGV[i], ARGV[i + 1])
end
while #ids > size * {_ID_LENGTH + 1} do
    redis.call('HDEL', session, ring .. ':' .. ids:sub(1, {_ID_LENGTH}))
    ids = ids:sub({_ID_LENGTH + 2})
end
if #ARGV > 3 then redis.call('HSET', session, ring, ids) end
return ids
"""


def digest(*parts: bytes) -> str:
    """An id for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:_ID_LENGTH]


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

    async def create(self) -> str:
        session = secrets.token_urlsafe(18)
        await self._redis.pipeline().hset(_key(session), "frames", "").expire(_key(session), self.ttl).execute()
        return session

    async def delete(self, session: str) -> None:
        if not await self._redis.delete(_key(session)):
            raise _no_session()

    async def add_frames(self, session: str, frames: Sequence[bytes] = ()) -> list[str]:
        """The ids of all the session's frames afterwards. A frame that is sent again only becomes the newest."""
        return await self._push(session, "frames", *((digest(frame), frame) for frame in frames))

    async def frames(self, session: str, ids: Sequence[str]) -> list[bytes]:
        """Those that newer frames have not yet pushed out."""
        found = await self._redis.hmget(_key(session), [f"frames:{each}" for each in ids]) if ids else []
        return list(filter(None, found))

    async def latest(self, session: str) -> Answer:
        ids = [each for each in await self._push(session, "estimates") if each.startswith(self._prefix)]
        if not ids or not (body := await self._redis.hget(_key(session), f"estimates:{ids[-1]}")):
            raise NotFoundError("the session has no estimate yet")
        return Answer(ids[-1], body, cached=True)

    async def session_answer(self, session: str, question: str, compute: Callable[[], Awaitable[bytes]]) -> Answer:
        """Answer from the cache, or compute; either way it becomes the session's latest."""
        key, id = _key(session), self._id(question)

        async def save(body: bytes) -> None:
            await self._push(session, "estimates", (id, body))

        answer = await self._once(f"{key}:{id}", lambda: self._redis.hget(key, f"estimates:{id}"), compute, save)
        if answer.cached and (await self._push(session, "estimates"))[-1:] != [id]:
            await save(answer.body)
        return answer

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
        async with self._redis.lock(f"{name}:lock", _LONGEST_COMPUTATION, sleep=0.02, raise_on_release_error=False):
            if body := await load():
                return Answer(id, body, cached=True)
            await save(body := await compute())
            return Answer(id, body, cached=False)

    async def _push(self, session: str, ring: Ring, *items: tuple[str, bytes]) -> list[str]:
        arguments = [self.ttl, ring, RING_SIZES[ring], *(part for item in items for part in item)]
        ids = await self._push_script([_key(session)], arguments)
        if ids is None:
            raise _no_session()
        return ids.decode().split()


def _key(session: str) -> str:
    if not _SESSION.fullmatch(session):
        raise _no_session()
    return f"roomlight:session:{session}"


def _no_session() -> NotFoundError:
    return NotFoundError("there is no such session; it may have expired")
