"""msgpack over HTTP, with every failure turned into a roomlight error."""

import random
import re
import threading
import time
from collections.abc import Callable, Mapping
from email.utils import mktime_tz, parsedate_tz
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import httpx

from roomlight.shared import wire
from roomlight.shared.errors import AccessError, InputError, RoomlightError, UnavailableError, for_status

type Credential = str | Callable[[], str] | None
_LONGEST_PAUSE = 10.0  # seconds; a server that asks for more gets no retry


class Connection:
    def __init__(
        self, url: str, timeout: float, transport: httpx.BaseTransport | None, credential: Credential, retries: int
    ) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise InputError("the server's URL must start with http:// or https://")
        headers = {"Accept": wire.MEDIA_TYPE}
        try:
            self._http = httpx.Client(base_url=url, timeout=timeout, transport=transport, headers=headers)
        except httpx.InvalidURL as error:
            raise InputError(f"the server's URL is malformed: {error}") from error
        self._renew, self._renewing = credential if callable(credential) else None, threading.Lock()
        self._secret = _checked(credential) if isinstance(credential, str) else ""
        self._retries = retries

    def close(self) -> None:
        self._http.close()

    def request(
        self, method: str, path: str, message: wire.Message | None = None, etag: str = "", **options: Any
    ) -> httpx.Response:
        """Try again when the server says when to, and once with a new token if it refuses the old one.

        `options` are httpx's. The response is empty if `etag` is still current.
        """
        headers = {"If-None-Match": etag} if etag else {}
        if message is not None:
            headers["Content-Type"], options["content"] = wire.MEDIA_TYPE, wire.pack(message)
        retries, refused = self._retries, ""
        while True:
            secret = self._credential(refused)
            authorization = {"Authorization": f"Bearer {secret}"} if secret else {}
            try:
                return self._attempt(method, path, headers=headers | authorization, **options)
            except AccessError:
                if refused or not self._renew:
                    raise
                refused = secret
            except UnavailableError as error:
                if retries <= 0 or error.retry_after is None or error.retry_after > _LONGEST_PAUSE:
                    raise
                retries -= 1
                time.sleep(error.retry_after * random.uniform(1, 1.5))

    def _credential(self, refused: str) -> str:
        with self._renewing:
            if self._renew and self._secret in ("", refused):
                self._secret = _checked(self._renew())
            return self._secret

    def _attempt(self, method: str, path: str, **options: Any) -> httpx.Response:
        try:
            response = self._http.request(method, path, **options)
        except httpx.RequestError as error:
            raise UnavailableError(
                f"cannot reach the server at {self._http.base_url.netloc.decode()}: {error}"
            ) from error
        if not response.is_success and response.status_code != httpx.codes.NOT_MODIFIED:
            raise for_status(response.status_code, _cause(response), _seconds(response.headers.get("Retry-After", "")))
        return response


def message_of(response: httpx.Response) -> wire.Message:
    try:
        return wire.unpack(response.content) if response.content else {}
    except InputError as error:
        raise RoomlightError(f"the reply is not from a roomlight server of this version: {error}") from error


def files_of(response: httpx.Response) -> dict[str, bytes]:
    with ZipFile(BytesIO(response.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def stated(fields: Mapping[str, Any]) -> dict[str, Any]:
    """For a query or a form, which have no None."""
    return {name: value for name, value in fields.items() if value is not None}


def _checked(secret: object) -> str:
    if not isinstance(secret, str) or not re.fullmatch(r"[!-~]+", secret.strip()):
        raise InputError("a key or a token must be text, in ASCII and without spaces")
    return secret.strip()


def _seconds(retry_after: str) -> float | None:
    if retry_after.isdecimal():
        return float(retry_after)
    return max(mktime_tz(date) - time.time(), 0) if (date := parsedate_tz(retry_after)) else None


def _cause(response: httpx.Response) -> str:
    try:
        return str(response.json()["detail"])
    except ValueError, KeyError, TypeError:  # A proxy's own page.
        return f"the server answered {response.status_code} {response.reason_phrase}"
