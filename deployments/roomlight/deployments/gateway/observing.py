"""Each request's id, Server-Timing header, metrics and line in the log."""

import logging
import time
from http import HTTPMethod
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roomlight.deployments.logs import log
from roomlight.deployments.metrics import Metrics
from roomlight.deployments.replies import request_id
from roomlight.services.runtime.stages import timed

_GONE = 499  # the status of a request whose client left


class Observing:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self.app, self.metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        start = time.perf_counter()
        entry: dict[str, Any] = {"id": request_id(Headers(scope=scope)), "status": _GONE}
        scope["entry"] = entry

        async def annotated(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers, times = MutableHeaders(scope=message), stages | {"total": time.perf_counter() - start}
                headers["Server-Timing"] = ", ".join(f"{name};dur={1e3 * each:.1f}" for name, each in times.items())
                headers["X-Request-Id"], headers["X-Content-Type-Options"] = entry["id"], "nosniff"
                entry["status"] = message["status"]
                if cache := headers.get("Roomlight-Cache"):
                    entry["cache"] = cache
            await send(message)

        with timed() as stages:
            try:
                await self.app(scope, receive, annotated)
            finally:
                self._record(scope, entry, dict(stages), time.perf_counter() - start)

    def _record(self, scope: Scope, entry: dict[str, Any], stages: dict[str, float], seconds: float) -> None:
        # A route's pattern, because its path holds a secret.
        route, status = getattr(scope.get("route"), "path", "none"), entry["status"]
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        self.metrics.requests.labels(route, method, status).inc()
        self.metrics.latency.labels(route).observe(seconds)
        for name, each in stages.items():
            self.metrics.stages.labels(name).observe(each)
        if "cache" in entry:
            self.metrics.cache.labels(entry["cache"]).inc()
        usual = logging.INFO if scope["path"].startswith("/v1/") else logging.DEBUG
        level = {500: logging.ERROR, 503: logging.WARNING}.get(status, usual)
        times = {name: round(1e3 * each, 1) for name, each in stages.items()}
        log(level, "request", method=method, route=route, **entry, ms=round(1e3 * seconds, 1), stages=times)
