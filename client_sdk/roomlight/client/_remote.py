"""The server's side of a session or a room."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx
import numpy as np

from roomlight.client._connection import Connection, message_of
from roomlight.shared import wire
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import DeletedError, NotFoundError
from roomlight.shared.request import MAX_FRAMES
from roomlight.shared.results.lighting import Estimate

# Seconds. A server remembers a deletion for at least so long; after that, a deleted session looks like an expired one.
_LONGEST_KEPT = 12 * 3600


@dataclass(frozen=True)
class Reply:
    estimates: list[Estimate]
    tag: int | None  # of the request whose last frame's white they have; None if that is another device's
    revision: str = ""  # names the frames that a room's estimates came from


class Remote:
    """A session. It starts when it is first needed, and starts again with its frames if it expires.

    Once it is deleted, by this client or by anyone else, its frames are dropped and no more are sent.
    """

    kind = "session"

    def __init__(self, connection: Connection, secret: str | None) -> None:
        self.on_deleted: Callable[[], None] = lambda: None
        self.deletion: DeletedError | None = None  # the server's word that someone else deleted it
        self._connection, self._secret = connection, secret
        self._starting = threading.Lock()
        self._kept: deque[wire.Message] = deque(maxlen=MAX_FRAMES)
        self._kept_at = 0.0
        self._newest: int | None = None  # the tag of the last request with frames
        self._deleted = False

    @property
    def secret(self) -> str:
        with self._starting:
            if self._secret is None:
                self._check_not_deleted()
                started = message_of(self._connection.request("POST", f"/v1/{self.kind}s"))["id"]
                self._check_not_deleted()  # No frame may follow a `delete` that came meanwhile.
                self._secret = started
            return self._secret

    def request(
        self, method: str, end: str = "", message: wire.Message | None = None, **options: Any
    ) -> httpx.Response:
        self._check_not_deleted()
        try:
            return self._connection.request(method, self._path() + end, message, **options)
        except DeletedError as error:
            if not self._deleted:
                self.deletion = DeletedError(str(error))  # With no traceback, which would hold the frames.
            self._drop()
            raise

    def post(self, end: str, frames: Sequence[wire.Message], tag: int, fields: wire.Message) -> wire.Message:
        try:
            response = self.request("POST", end, {"frames": frames, **fields})
        except NotFoundError:
            if time.time() - self._kept_at > _LONGEST_KEPT:
                self._kept.clear()
            again = [*self._kept, *frames][-MAX_FRAMES:]
            if self._deleted or not again:
                raise
            with self._starting:
                self._secret = None
            response = self.request("POST", end, {"frames": again, **fields})
        self._kept.extend(frames)
        self._kept_at = time.time()
        if frames:
            self._newest = tag
        if self._deleted:  # While the request was on its way.
            self._kept.clear()
        return message_of(response) | {"tag": self._newest}

    def read(self, message: wire.Message) -> Reply:
        return Reply(wire.estimates_from(message), message.get("tag"))

    def latest(self) -> Reply:
        return self.read(message_of(self.request("GET", "/estimate")))

    def delete(self) -> None:
        self._drop()
        if self._secret is not None and not self.deletion:
            with suppress(NotFoundError):
                self._connection.request("DELETE", self._path())

    def _path(self) -> str:
        return f"/v1/{self.kind}s/{quote(self.secret, safe='')}"

    def _drop(self) -> None:
        self._deleted = True
        self._kept.clear()
        self.on_deleted()

    def _check_not_deleted(self) -> None:
        if self._deleted:
            raise DeletedError(f"the {self.kind} has been deleted, and its frames dropped; start a new one")


class RemoteRoom(Remote):
    """A room cannot start again by itself: the other devices would not know its new token."""

    kind = "room"

    def __init__(self, connection: Connection, secret: str | None) -> None:
        super().__init__(connection, secret)
        self._device, self._prefix, self._etag = secrets.token_urlsafe(12), secrets.token_urlsafe(6), ""

    def post(self, end: str, frames: Sequence[wire.Message], tag: int, fields: wire.Message) -> wire.Message:
        message = {"frames": frames, "device": self._device, "tag": f"{self._prefix}:{tag}", **fields}
        return self._noted(self.request("POST", end, message))

    def read(self, message: wire.Message) -> Reply:
        """The estimates in the exposure and white balance of this device's newest frame among them."""
        estimates = wire.estimates_from(message)
        own = [each for each in message["gains"] if each["tag"].startswith(f"{self._prefix}:")]
        if not own:
            return Reply(estimates, None, message["revision"])
        factors: Floats = 1 / np.array(own[-1]["gain"], np.float32)
        tag = int(own[-1]["tag"].rpartition(":")[2])
        return Reply([each.scaled(factors) for each in estimates], tag, message["revision"])

    def poll(self) -> Reply | None:
        """The room's latest estimates, if they are new to this device."""
        try:
            message = self._noted(self.request("GET", "/estimate", etag=self._etag))
        except NotFoundError:
            self.request("GET")  # Raises if it is the room that is missing.
            return None
        return self.read(message) if message else None

    def _noted(self, response: httpx.Response) -> wire.Message:
        self._etag = response.headers.get("ETag", self._etag)
        return message_of(response)
