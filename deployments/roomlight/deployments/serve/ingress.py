"""The gateway as a Ray Serve deployment: the HTTP API, with its pipeline's models behind handles."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import numpy as np
from fastapi import FastAPI
from ray.exceptions import RayError
from ray.serve.exceptions import RayServeException
from ray.serve.handle import DeploymentHandle
from starlette.types import ASGIApp, Scope, Send

from roomlight.deployments import logs
from roomlight.deployments.gateway import Resources, create_app
from roomlight.deployments.gateway.metrics import Metrics
from roomlight.deployments.settings import Settings
from roomlight.deployments.store.places import Store
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import UnavailableError
from roomlight.shared.request import CANDIDATES, Request

_READY_SECONDS = 3
_RAY_ERRORS = (RayError, RayServeException)


def _remote(handle: DeploymentHandle[Any], metrics: Metrics) -> Callable[[Any], Awaitable[Any]]:
    name = handle.deployment_name
    depth, batches = metrics.depth.labels(name), metrics.batches.labels(name)

    async def call(item: Any, retries: int = 1) -> Any:
        try:
            with depth.track_inprogress():
                value, batch, replica = await handle.remote(item)
        except _RAY_ERRORS as error:
            if retries:  # Another replica may be alive.
                return await call(item, retries - 1)
            raise UnavailableError(f"the {name} model cannot answer now", 2) from error
        batches.observe(batch)
        metrics.heard_from(*replica)
        if isinstance(value, Exception):
            raise value
        return value

    return call


def _without_fetching(app: ASGIApp) -> ASGIApp:
    """Ray calls back to the proxy for each request's body, even one that the edge has sent along. Spare that call.

    It is two fifths of a cached read's CPU time, and Ray has no public switch for it. If Ray renames this attribute,
    the call is only made again.
    """

    async def call(scope: Scope, receive: Any, send: Send) -> None:
        if "body" in scope:
            receive._receive_asgi_messages = lambda _: asyncio.Future()
        await app(scope, receive, send)

    return call


class Gateway:
    def __init__(self, settings: Settings, redis_url: str, version: str, *handles: DeploymentHandle[Any]) -> None:
        logs.configure(settings)
        sys.setswitchinterval(0.001)  # The event loop must not wait long for the threads that stitch and fuse.
        models, metrics = settings.models(), Metrics()
        pipeline = models.pipeline(*(_remote(handle, metrics) for handle in handles))
        store = Store(redis_url, settings.ttl, version)
        self._resources = Resources(pipeline, store, self._models_ready, settings, metrics)
        self._handles = handles
        # The controlnet family's candidates can take minutes.
        self._rehearsal = Request([(0, 0, -1)], candidates=0 if models.slow else CANDIDATES)
        self._warming: asyncio.Task[Any] | None = None

    def __serve_build_asgi_app__(self) -> FastAPI:
        app = create_app(self._resources)
        app.add_middleware(_without_fetching)
        return app

    async def _models_ready(self) -> None:
        """The first call starts one estimate, which fills the tables and caches that later ones use."""
        if self._warming is None or (self._warming.done() and self._warming.exception()):
            wall = Frame(np.full((48, 64, 3), 128, np.uint8), 70, pose=np.eye(4), depth=np.full((48, 64), 2.0))
            self._warming = asyncio.create_task(self._resources.pipeline.estimate([wall.view()], self._rehearsal))
        try:
            async with asyncio.timeout(_READY_SECONDS):
                await asyncio.shield(self._warming)
                for replica in await asyncio.gather(*(handle.ready.remote() for handle in self._handles)):
                    self._resources.metrics.heard_from(*replica)
        except (*_RAY_ERRORS, TimeoutError) as error:
            raise UnavailableError("a model is not ready") from error
