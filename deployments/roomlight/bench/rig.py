"""What the sections of a run share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

import httpx

from roomlight.bench.server import Server
from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import for_status
from roomlight.shared.request import Request

TYPESCRIPT = Path(__file__).parents[3] / "client_sdk" / "typescript"


@dataclass(frozen=True)
class Plan:
    turns: int = 11  # for the targets' ratios
    few_turns: int = 3  # for everything slower
    photos: tuple[tuple[int, str], ...] = (
        *((width, "JPEG") for width in (256, 640, 1920, 4032, 8064)),
        (4032, "HEIC"),
    )
    views: tuple[int, ...] = (1, 4, 12, 32)
    probes: tuple[int, ...] = (1, 4, 16)
    users: tuple[int, ...] = (1, 4, 16, 64)
    least_requests: int = 16  # at each number of users
    batch: int = 8  # on a CPU; a GPU gets 16 times as many
    full_size: bool = True  # of the diffusion models
    typescript: Path = TYPESCRIPT


QUICK = Plan(3, 1, ((256, "JPEG"), (1920, "JPEG"), (640, "HEIC")), (1, 4), (1, 2), (1, 4), 4, 2, full_size=False)


class Api:
    """Plain HTTP, with bodies packed beforehand and replies left undecoded."""

    def __init__(self, server: Server) -> None:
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

    def one_shot(
        self, photo: bytes, accept: str = "application/json", **fields: object
    ) -> Callable[[], httpx.Response]:
        return partial(self.send, self.upload(photo, accept, **fields), "miss")

    def session(self) -> str:
        """The path of a new one, which lasts until `clear`."""
        reply = wire.unpack(self.send(self.http.build_request("POST", "/v1/sessions")).content)
        self._sessions.append(path := f"/v1/sessions/{reply['id']}")
        return path

    def estimate(self, session: str, frames: list[Frame], request: Request) -> Callable[[], httpx.Response]:
        body = wire.pack({"frames": list(map(wire.frame_message, frames)), **wire.request_message(request)})
        headers = {"Content-Type": wire.MEDIA_TYPE}
        post = self.http.build_request("POST", f"{session}/estimate", content=body, headers=headers)
        return partial(self.send, post, "miss")

    def get(self, path: str, etag: str = "") -> Callable[[], httpx.Response]:
        return partial(self.send, self.http.build_request("GET", path, headers={"If-None-Match": etag} if etag else {}))

    def clear(self) -> None:
        while self._sessions:
            self.http.delete(self._sessions.pop())


@dataclass
class Rig:
    plan: Plan
    models: Models
    server: Server | None = None
    figures: dict[str, float] = field(default_factory=dict)  # what the targets are judged by

    @cached_property
    def estimator(self) -> Estimator:
        return Estimator(self.models)

    @cached_property
    def api(self) -> Api:
        assert self.server
        return Api(self.server)
