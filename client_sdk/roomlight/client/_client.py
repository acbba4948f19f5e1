"""The connection to a server."""

from typing import Self

import httpx

from roomlight.client._connection import Connection
from roomlight.client._remote import Remote, RemoteRoom
from roomlight.client._room import Room
from roomlight.client._session import Session


class Client:
    """Threads can share a client. `timeout` is in seconds."""

    def __init__(
        self, url: str = "http://localhost:8000", *, timeout: float = 60, transport: httpx.BaseTransport | None = None
    ) -> None:
        self._connection = Connection(url, timeout, transport)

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
