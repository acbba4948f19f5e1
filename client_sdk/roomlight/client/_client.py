"""The connection to a server."""

from collections.abc import Callable
from typing import Self

import httpx

from roomlight.client._connection import Connection
from roomlight.client._remote import Remote, RemoteRoom
from roomlight.client._room import Room
from roomlight.client._session import Session
from roomlight.shared.errors import InputError


class Client:
    """Threads can share a client. `timeout` is in seconds, for each attempt.

    An app takes a `token`, or a function that fetches one and is called again when it expires. A `key` is for your own
    servers. A request that is refused with Retry-After is sent again after that time, up to `retries` times.
    """

    def __init__(
        self,
        url: str = "http://localhost:8000",
        *,
        key: str | None = None,
        token: str | Callable[[], str] | None = None,
        timeout: float = 60,
        retries: int = 2,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        if key and token:
            raise InputError("give a key or a token, not both")
        self._connection = Connection(url, timeout, transport, key or token or None, retries)

    def create_token(self, user: str | None = None, *, ttl: int = 900) -> str:
        """A token for an app, good for `ttl` seconds. It needs a key. Tokens of one `user` open the same sessions."""
        return self._connection.post_json("/v1/tokens", {"user": user, "ttl": ttl})["token"]

    def session(self, id: str | None = None, *, max_tint: float | None = None) -> Session:
        """A new session, or an existing one by its id. No request is made yet, so this works offline.

        `max_tint` caps the colour cast of what `update` returns: 0 is white light, and 0.02 keeps products' colours.
        """
        return Session(Remote(self._connection, id), max_tint)

    def room(self, token: str | None = None, *, max_tint: float | None = None) -> Room:
        """Join a shared room by its token, or open a new one and hand its `token` to the other devices."""
        return Room(RemoteRoom(self._connection, token), max_tint)

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
