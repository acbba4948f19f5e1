"""Plain HTTP, with bodies packed beforehand and replies left undecoded."""

from collections.abc import Callable
from functools import partial

import httpx

from roomlight.bench.checkouts import Checkout
from roomlight.bench.server import Server
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import for_status
from roomlight.shared.request import Request

Send = Callable[[], httpx.Response]


class Api:
    """One checkout's server."""

    def __init__(self, checkout: Checkout, server: Server) -> None:
        self.checkout, self.name, self.server = checkout, checkout.name, server
        headers = {"Authorization": f"Bearer {server.key}"} if server.key else {}
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        self.http = httpx.Client(base_url=server.url, headers=headers, timeout=120, limits=limits)
        self._sessions: list[str] = []

    def send(self, request: httpx.Request, cache: str | None = None) -> httpx.Response:
        """`cache` is what the reply's Roomlight-Cache must be, for its time to mean what it is said to."""
        response = self.http.send(request)
        if response.is_error:
            raise for_status(response.status_code, f"the server answered {response.status_code}: {response.text[:200]}")
        if cache and response.headers.get("Roomlight-Cache") != cache:
            raise RuntimeError(f"a request that was meant to be a cache {cache} was not")
        return response

    def upload(self, photo: bytes, accept: str = "application/json", **fields: object) -> httpx.Request:
        form = {"files": {"photo": ("photo", photo)}, "data": fields, "headers": {"Accept": accept}}
        request = self.http.build_request("POST", "/v1/estimate", **form)  # type: ignore[arg-type]
        request.read()
        return request

    def one_shot(self, photo: bytes, accept: str = "application/json", **fields: object) -> Send:
        return partial(self.send, self.upload(photo, accept, **fields), "miss")

    def session(self) -> str:
        """The path of a new one, which lasts until `clear`."""
        reply = wire.unpack(self.send(self.http.build_request("POST", "/v1/sessions")).content)
        self._sessions.append(path := f"/v1/sessions/{reply['id']}")
        return path

    def estimate(self, session: str, frames: list[Frame], request: Request) -> Send:
        body = wire.pack({"frames": list(map(wire.frame_message, frames)), **wire.request_message(request)})
        headers = {"Content-Type": wire.MEDIA_TYPE}
        post = self.http.build_request("POST", f"{session}/estimate", content=body, headers=headers)
        return partial(self.send, post, "miss")

    def get(self, path: str) -> Send:
        return partial(self.send, self.http.build_request("GET", path))

    def clear(self) -> None:
        while self._sessions:
            self.http.delete(self._sessions.pop())
