"""The connection to a server."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Self, Unpack

import httpx

from roomlight.client._connection import Connection, files_of, message_of, stated
from roomlight.client._remote import Remote, RemoteRoom
from roomlight.client._room import Room
from roomlight.client._session import Session
from roomlight.shared import wire
from roomlight.shared.errors import InputError
from roomlight.shared.estimating import Options
from roomlight.shared.results.lighting import Estimate
from roomlight.shared.results.presets import ExportOptions

type File = str | PathLike[str] | bytes  # a path, or the file's contents


class PhotoOptions(Options, total=False):
    """Angles are in degrees. One that is left out comes from the file's metadata, or else from its pixels."""

    hfov: float | None
    pitch: float | None
    roll: float | None


def _named(file: File, number: int) -> tuple[str, bytes]:
    if isinstance(file, bytes):
        return f"photo {number}", file
    if not isinstance(file, str | PathLike):
        raise InputError(f"a photo must be a path or bytes, not {type(file).__name__}; `session` takes frames")
    try:
        return Path(file).name, Path(file).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error


def _parts(photo: File | Sequence[File]) -> list[tuple[str, tuple[str, bytes]]]:
    files = photo if isinstance(photo, Sequence) and not isinstance(photo, str | bytes) else [photo]
    return [("photo", _named(file, number)) for number, file in enumerate(files, 1)]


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
        return self._connection.request("POST", "/v1/tokens", json={"user": user, "ttl": ttl}).json()["token"]

    def estimate_photo(self, photo: File | Sequence[File], **options: Unpack[PhotoOptions]) -> Estimate:
        """The light at the camera of a photo, a panorama, a video of a turn, or several overlapping photos."""
        response = self._connection.request("POST", "/v1/estimate", data=stated(options), files=_parts(photo))
        return wire.estimates_from(message_of(response))[0]

    def export_photo(
        self, photo: File | Sequence[File], export: ExportOptions | None = None, **options: Unpack[PhotoOptions]
    ) -> dict[str, bytes]:
        """The same light as an engine's files, by name."""
        fields = stated(asdict(export or ExportOptions())) | stated(options)
        return files_of(self._connection.request("POST", "/v1/export", data=fields, files=_parts(photo)))

    def session(self, id: str | None = None, *, max_tint: float | None = None) -> Session:
        """A new session, or an existing one by its id. No request is made yet, so this works offline.

        `max_tint` caps the colour cast of all its light: 0 is white light, and 0.02 keeps products' colours.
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
