"""One room's frames on the server, and estimates from them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self
from urllib.parse import quote

from roomlight.client._connection import Connection
from roomlight.shared import wire
from roomlight.shared.errors import NotFoundError, UnavailableError
from roomlight.shared.estimating import Estimating, Frames
from roomlight.shared.frame import as_frames
from roomlight.shared.lighting import Estimate
from roomlight.shared.request import Request


def _frames_message(frames: Frames) -> wire.Message:
    return {"frames": list(map(wire.frame_message, as_frames(frames)))}


class Session(Estimating):
    """Every estimate uses the session's newest 32 frames. Leaving a `with` block deletes them from the server."""

    def __init__(self, connection: Connection, id: str) -> None:
        self.id = id
        self._connection, self._path = connection, f"/v1/sessions/{quote(id, safe='')}"

    def add(self, frames: Frames) -> int:
        """Send frames without estimating. Returns how many the session now has."""
        return self._connection.call("POST", f"{self._path}/frames", _frames_message(frames))["frames"]

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        message = _frames_message(frames) | wire.request_message(request)
        return wire.estimates_from(self._connection.call("POST", f"{self._path}/estimate", message))

    def latest(self) -> Sequence[Estimate]:
        """The last answer, one estimate for each of its probes, from the server's cache."""
        return wire.estimates_from(self._connection.call("GET", f"{self._path}/estimate"))

    def delete(self) -> None:
        with suppress(NotFoundError):
            self._connection.call("DELETE", self._path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(UnavailableError):  # It expires by itself.
            self.delete()
