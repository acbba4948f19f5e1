"""One device's requests: its token, its session, and the check on each reply."""

import json
import math
import os
import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from locust import FastHttpUser
from locust.env import Environment

from loadtests.results import ADD, DELETE, OPEN, READ, TOKEN
from roomlight.bench.scene import Camera
from roomlight.shared import wire
from roomlight.shared.request import CANDIDATES, Request

Position = tuple[float, float, float]


class Refused(Exception):
    """A 429 or 503 that says when to try again."""


class Failed(Exception):
    """Any other error, or a wrong answer. Its message is reported, so it never holds a path."""


class Phone(FastHttpUser):
    """Each request gives None unless its answer is right."""

    abstract = True
    insecure = False
    max_redirects = 0
    host = "http://127.0.0.1:8000"
    key = os.environ.get("ROOMLIGHT_KEY") or None

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self.place: str | None = None  # the path of its session or room
        self.retry_after = 0.0  # what the last request was told
        self.change_hands()

    def change_hands(self) -> None:
        """Become another person, in another room."""
        self.camera, self.person, self.etag = Camera(), secrets.token_hex(8), ""
        self._token, self._renew_at = "", 0.0

    def open(self, collection: str = "sessions") -> bool:
        if not self.place and (id := self._call(OPEN, "POST", f"/v1/{collection}", lambda b: wire.unpack(b)["id"])):
            self.place, self.etag = f"/v1/{collection}/{id}", ""
        return bool(self.place)

    def frames(self, views: Sequence[int]) -> list[wire.Message]:
        return [wire.frame_message(self.camera.frame(view)) for view in views]

    def add(self, frames: list[wire.Message]) -> bool | None:
        body = wire.pack({"frames": frames})
        return self._call(ADD, "POST", f"{self.place}/frames", lambda reply: wire.unpack(reply)["frames"] > 0, body)

    def estimate(
        self,
        kind: str,
        frames: list[wire.Message],
        probe: Position | None = None,
        candidates: int = CANDIDATES,
        **fields: str,
    ) -> bool | None:
        body = wire.pack({"frames": frames, **wire.request_message(Request([probe], 0, candidates)), **fields})
        return self._call(kind, "POST", f"{self.place}/estimate", partial(_checked, probe, candidates), body)

    def read(self, *, fresh: bool = False) -> bool | None:
        """With `fresh`, it asks for the whole answer even if it has it."""
        etag = "" if fresh else self.etag
        check = partial(_checked, None, None)
        return self._call(READ, "GET", f"{self.place}/estimate", check, headers={"If-None-Match": etag} if etag else {})

    def delete(self) -> None:
        if self.place:
            self._call(DELETE, "DELETE", self.place, lambda _: True)
            self.place = None

    def _call(
        self,
        kind: str,
        method: str,
        path: str,
        read: Callable[[bytes], Any],
        body: bytes = b"",
        headers: dict[str, str] | None = None,
    ) -> Any:
        if self.key and time.monotonic() >= self._renew_at and not self._renew():
            return None
        own = {"Content-Type": wire.MEDIA_TYPE, "Accept": wire.MEDIA_TYPE, "Authorization": self._token}
        return self._send(kind, method, path, read, body, {k: v for k, v in own.items() if v} | (headers or {}))

    def _renew(self) -> bool:
        def keep(reply: bytes) -> bool:
            given = json.loads(reply)
            self._token, self._renew_at = f"Bearer {given['token']}", time.monotonic() + given["expires_in"] / 2
            return True

        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.key}"}
        return bool(self._send(TOKEN, "POST", "/v1/tokens", keep, json.dumps({"user": self.person}).encode(), headers))

    def _send(
        self, kind: str, method: str, path: str, read: Callable[[bytes], Any], body: bytes, headers: dict[str, str]
    ) -> Any:
        options: dict[str, Any] = {"name": kind, "data": body, "headers": headers, "context": {"sent": len(body)}}
        with self.client.request(method, path, catch_response=True, **options) as response:
            status, told = response.status_code, dict[str, str]() if response.headers is None else response.headers
            self.retry_after, result = 0, None
            try:
                if status in (429, 503) and "Retry-After" in told:
                    self.retry_after = float(told["Retry-After"])
                    raise Refused(str(status))
                if status in (304, 404) and ("If-None-Match" in headers if status == 304 else kind == DELETE):
                    result = True
                elif 200 <= status < 300 and not response.request_meta["exception"]:
                    result = read(bytes(response.content or b""))
                else:
                    raise Failed(f"status {status}" if status >= 300 else "no whole reply")
                self.etag = told.get("ETag") or self.etag
                response.success()
            except (Refused, Failed) as error:
                response.failure(error)
            except ValueError, KeyError, TypeError:
                response.failure(Failed("a malformed reply"))
        return result


def _checked(probe: Position | None, candidates: int | None, reply: bytes) -> bool:
    """The maps stay encoded: decoding them would take a shared machine's time from the server."""
    (estimate,) = wire.unpack(reply)["estimates"]
    sh, maps = np.array(estimate["sh"], float), [each["environment"]["jpeg"] for each in estimate["candidates"]]
    if sh.shape != (9, 3) or not np.isfinite(sh).all() or not (sh[0] > 0).all():
        raise Failed("an answer with unusable SH")
    if candidates not in (None, len(maps)) or not all(each.startswith(b"\xff\xd8") for each in maps):
        raise Failed("an answer without its maps")
    if probe and math.dist(probe, estimate["position"]) > 0.01:
        raise Failed("an answer for another probe")
    return True
