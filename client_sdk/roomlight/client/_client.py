"""The connection to a server."""

from typing import Self

import httpx

from roomlight.client._connection import Connection
from roomlight.client._session import Session


class Client:
    """Threads can share a client. `timeout` is in seconds."""

    def __init__(
        self, url: str = "http://localhost:8000", *, timeout: float = 60, transport: httpx.BaseTransport | None = None
    ) -> None:
        self._connection = Connection(url, timeout, transport)

    def session(self, id: str | None = None) -> Session:
        """Start a session, or take up an existing one by its id."""
        return Session(self._connection, id or self._connection.call("POST", "/v1/sessions")["id"])

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
