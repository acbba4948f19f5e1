"""The server's side of a session or a room."""

import secrets
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote

import numpy as np

from roomlight.client._connection import Connection
from roomlight.shared import wire
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import NotFoundError
from roomlight.shared.request import MAX_FRAMES
from roomlight.shared.results.lighting import Estimate


@dataclass(frozen=True)
class Reply:
    estimates: list[Estimate]
    tag: int | None  # of the request whose last frame's white they have; None if that is another device's
    revision: str = ""  # names the frames that a room's estimates came from


class Remote:
    """A session. It starts when it is first needed; if it expires, it starts again with the frames that it had."""

    collection = "sessions"

    def __init__(self, connection: Connection, secret: str | None) -> None:
        self.connection, self._secret = connection, secret
        self._starting = threading.Lock()
        self._kept: deque[wire.Message] = deque(maxlen=MAX_FRAMES)
        self._newest: int | None = None
        self._deleted = False

    @property
    def secret(self) -> str:
        with self._starting:
            if self._secret is None and not self._deleted:
                started = self.connection.call("POST", f"/v1/{self.collection}")["id"]
                self._secret = None if self._deleted else started  # No frame may follow a `delete` that came meanwhile.
            if self._secret is None:
                raise NotFoundError("the session has been deleted")
            return self._secret

    def path(self, end: str = "") -> str:
        return f"/v1/{self.collection}/{quote(self.secret, safe='')}{end}"

    def post(self, end: str, frames: Sequence[wire.Message], tag: int, fields: wire.Message) -> wire.Message:
        path = self.path(end)
        try:
            reply = self.connection.call("POST", path, {"frames": frames, **fields})
        except NotFoundError:
            again = [*self._kept, *frames][-MAX_FRAMES:]
            if self._deleted or not again:
                raise
            with self._starting:
                self._secret = None
            reply = self.connection.call("POST", self.path(end), {"frames": again, **fields})
        self._kept.extend(frames)
        self._newest = tag if frames else self._newest
        return reply | {"tag": self._newest}

    def read(self, message: wire.Message) -> Reply:
        return Reply(wire.estimates_from(message), message.get("tag"))

    def latest(self) -> Reply:
        return self.read(self.connection.call("GET", self.path("/estimate")))

    def delete(self) -> None:
        self._deleted = True
        self._kept.clear()
        if self._secret is not None:
            with suppress(NotFoundError):
                self.connection.call("DELETE", self.path())


class RemoteRoom(Remote):
    """A room cannot start again by itself: the other devices would not know its new token."""

    collection = "rooms"

    def __init__(self, connection: Connection, secret: str | None) -> None:
        super().__init__(connection, secret)
        self._device, self._prefix, self._etag = secrets.token_urlsafe(12), secrets.token_urlsafe(6), ""

    def post(self, end: str, frames: Sequence[wire.Message], tag: int, fields: wire.Message) -> wire.Message:
        message = {"frames": frames, "device": self._device, "tag": f"{self._prefix}:{tag}", **fields}
        reply, etag = self.connection.exchange("POST", self.path(end), message)
        self._etag = etag or self._etag
        return reply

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
            message, self._etag = self.connection.exchange("GET", self.path("/estimate"), etag=self._etag)
        except NotFoundError:
            self.connection.call("GET", self.path())  # Raises if it is the room that is missing.
            return None
        return self.read(message) if message else None
