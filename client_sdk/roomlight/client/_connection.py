"""msgpack over HTTP, with every failure turned into a roomlight error."""

from typing import Any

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
        return self.exchange(method, path, message)[0]

    def exchange(
        self, method: str, path: str, message: wire.Message | None = None, etag: str = ""
    ) -> tuple[wire.Message, str]:
        """The reply and its ETag. The reply is empty if `etag` is still current."""
        content, headers = None if message is None else wire.pack(message), {"If-None-Match": etag} if etag else {}
        response = self._request(method, path, content=content, headers=headers)
        try:
            return wire.unpack(response.content) if response.content else {}, response.headers.get("ETag", "")
        except InputError as error:
            raise RoomlightError(f"the reply is not from a roomlight server of this version: {error}") from error

    def download(self, path: str, query: dict[str, Any]) -> bytes:
        return self._request("GET", path, params={k: v for k, v in query.items() if v is not None}).content

    def _request(self, method: str, path: str, **options: Any) -> httpx.Response:
        try:
            response = self._http.request(method, path, **options)
        except httpx.RequestError as error:
            raise UnavailableError(
                f"cannot reach the server at {self._http.base_url.netloc.decode()}: {error}"
            ) from error
        if not response.is_success and response.status_code != httpx.codes.NOT_MODIFIED:
            raise for_status(response.status_code, _cause(response))
        return response


def _cause(response: httpx.Response) -> str:
    try:
        return str(response.json()["detail"])
    except (ValueError, KeyError, TypeError):  # A proxy's own page.
        return f"the server answered {response.status_code} {response.reason_phrase}"
