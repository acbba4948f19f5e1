"""The gateway as a Ray Serve deployment: the HTTP API, with the completion deployment behind a handle."""

import asyncio
import sys
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI
from ray.serve.handle import DeploymentHandle
from starlette.types import ASGIApp, Scope, Send

from roomlight.deployments import logs
from roomlight.deployments.gateway import Resources, create_app
from roomlight.deployments.metrics import Metrics
from roomlight.deployments.scenes import Lighting
from roomlight.deployments.serve.calls import called, check_ready
from roomlight.deployments.settings import Settings
from roomlight.deployments.store.places import Place, Store
from roomlight.services.delivery import Maps
from roomlight.services.runtime import stages
from roomlight.shared.capture.view import View
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Estimate


class _Remote(Lighting):
    def __init__(self, completion: DeploymentHandle[Any]) -> None:
        self._completion = completion

    async def of_views(self, views: Sequence[View], request: Request, maps: Maps) -> Estimate:
        return await self._asked(self._completion.of_views, views, request, maps)

    async def of_place(self, place: Place, ids: Sequence[str], request: Request) -> bytes:
        """A place's requests go to one replica, which has its scene."""
        handle = self._completion.options(method_name="of_place", session_id=place.id)
        return await self._asked(handle, place, ids, request)

    async def _asked(self, handle: DeploymentHandle[Any], *arguments: object) -> Any:
        value, seconds = await called(handle, *arguments)
        stages.count(seconds)
        if isinstance(value, Exception):
            raise value
        return value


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
    def __init__(self, settings: Settings, redis_url: str, version: str, completion: DeploymentHandle[Any]) -> None:
        logs.configure(settings)
        sys.setswitchinterval(0.001)  # The event loop must not wait long for the threads that decode.
        store, metrics = Store(redis_url, settings.ttl, version), Metrics("gateway")

        async def models_ready() -> None:
            await check_ready([completion], metrics)

        self._resources = Resources(_Remote(completion), store, models_ready, settings, metrics)

    def __serve_build_asgi_app__(self) -> FastAPI:
        app = create_app(self._resources)
        app.add_middleware(_without_fetching)
        return app
