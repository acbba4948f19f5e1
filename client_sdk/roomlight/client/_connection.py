"""msgpack over HTTP, with every failure turned into a roomlight error."""

import httpx

from roomlight.shared import wire
from roomlight.shared.errors import InputError, RoomlightError, UnavailableError, for_status


class Connection:
    def __init__(self, url: str, timeout: float, transport: httpx.BaseTransport | None) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise InputError("the server's URL must start with http:// or https://")
        headers = {"Content-Type": wire.MEDIA_TYPE, "Accept": wire.MEDIA_TYPE}
        try:
            self._http = httpx.Client(base_url=url, timeout=timeout, transport=transport, headers=headers)
        except httpx.InvalidURL as error:
            raise InputError(f"the server's URL is malformed: {error}") from error

    def close(self) -> None:
        self._http.close()

    def call(self, method: str, path: str, message: wire.Message | None = None) -> wire.Message:
        try:
            response = self._http.request(method, path, content=None if message is None else wire.pack(message))
        except httpx.RequestError as error:
            raise UnavailableError(
                f"cannot reach the server at {self._http.base_url.netloc.decode()}: {error}"
            ) from error
        if not response.is_success:
            raise for_status(response.status_code, _cause(response))
        try:
            return wire.unpack(response.content) if response.content else {}
        except InputError as error:
            raise RoomlightError(f"the reply is not from a roomlight server of this version: {error}") from error


def _cause(response: httpx.Response) -> str:
    try:
        return str(response.json()["detail"])
    except (ValueError, KeyError, TypeError):  # A proxy's own page.
        return f"the server answered {response.status_code} {response.reason_phrase}"
