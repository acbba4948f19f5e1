"""API keys, and the short-lived tokens that they sign."""

import hashlib
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import jwt

from roomlight.shared.errors import AccessError

LONGEST_TOKEN = 86_400  # seconds
_ENTRY = re.compile(r"(?:([\w.-]{1,64}):)?([\w.~+/=-]{24,})", re.ASCII)


@dataclass(frozen=True)
class Key:
    """Only its hash is kept. Keys with one name own the same sessions, so that one can replace another."""

    name: str
    hash: bytes = field(repr=False)

    @classmethod
    def parse(cls, entry: str) -> Self:
        if not (match := _ENTRY.fullmatch(entry)):
            raise ValueError("each must be KEY or NAME:KEY, with a key of 24 or more letters, digits and _.~+/=-")
        hash = _hash(match[2])
        return cls(match[1] or _id(hash), hash)

    def signer(self) -> jwt.Key:
        return jwt.Key.load(self.hash, "HS256")


def _hash(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _id(hash: bytes) -> str:
    return hashlib.sha256(hash).hexdigest()[:12]


@dataclass(frozen=True)
class Caller:
    """With a key, the user is empty. On a server without keys, the key is None too."""

    key: Key | None = None
    user: str = field(default="", repr=False)

    @property
    def owner(self) -> str:
        """The start of every `holder` under this key's name."""
        return f"{_hash(self.key.name).hex()[:24] if self.key else ''}/"

    @property
    def holder(self) -> str:
        return self.owner + (self.user and _hash(self.user).hex()[:24])

    def token(self, user: str, seconds: int) -> str:
        """It needs no storage, works on every gateway, and ends with the key that signed it."""
        if self.key is None:
            raise AccessError("this server has no keys, so it needs no tokens")
        if self.user:
            raise AccessError("only an API key can make tokens")
        claims = {"sub": user, "exp": int(time.time()) + seconds}
        return jwt.encode(claims, self.key.signer(), "HS256", {"kid": _id(self.key.hash)})


class Keyring:
    def __init__(self, keys: Sequence[Key]) -> None:
        self._by_hash = {key.hash: key for key in keys}
        self._by_id = {_id(key.hash): key for key in keys}

    def identify(self, authorization: str) -> Caller:
        """Who an Authorization header stands for."""
        if not self._by_hash:
            return Caller()
        scheme, _, credential = map(str.strip, authorization.partition(" "))
        if scheme.lower() != "bearer" or not credential:
            raise AccessError("send an API key or a token in an Authorization: Bearer header")
        if key := self._by_hash.get(_hash(credential)):
            return Caller(key)
        try:
            key = self._by_id[jwt.get_unverified_header(credential)["kid"]]
            return Caller(key, jwt.decode(credential, key.signer(), ["HS256"], {"require": ["exp", "sub"]})["sub"])
        except jwt.ExpiredSignatureError:
            raise AccessError("the token has expired") from None
        except jwt.InvalidTokenError, KeyError:
            raise AccessError("the key or token is not valid here") from None
