"""Assembling the FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.formparsers import MultiPartParser

from roomlight.deployments.access.policy import MAX_BODY
from roomlight.deployments.gateway.guards import Guard, invalid
from roomlight.deployments.gateway.observing import Observing
from roomlight.deployments.gateway.resources import Resources
from roomlight.deployments.gateway.routes import health, photo, rooms, sessions, tokens
from roomlight.deployments.metrics import PUBLISH_SECONDS
from roomlight.deployments.replies import for_origins
from roomlight.deployments.store.leases import every
from roomlight.shared import wire

DEMO = Path(__file__).parent.with_name("demo")
_OWN_FILES_ONLY = "default-src 'self'; img-src 'self' blob: data:; connect-src 'self' blob: data:"

MultiPartParser.spool_max_size = MAX_BODY  # No photo goes to a temporary file.


class Error(BaseModel):
    detail: str
    type: Literal["deleted"] | None = None


_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {"application/json": {"schema": Error.model_json_schema()}}}
    for status, meaning in {
        "4XX": "The request is refused; `detail` names the cause",
        "410": "The session or the room was deleted. Drop its frames, and do not start it again.",
        "429": "Past a key's or a user's limit. Try again after Retry-After.",
        "503": "Overloaded, or a part is down. Try again after Retry-After.",
    }.items()
}


async def _demo() -> FileResponse:
    return FileResponse(DEMO / "index.html", headers={"Content-Security-Policy": _OWN_FILES_ONLY})


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    resources: Resources = app.state.resources
    chores = partial(resources.metrics.publish, resources.store.redis), resources.photo_cache.trim
    tasks = [asyncio.create_task(every(PUBLISH_SECONDS, chore)) for chore in chores]
    yield
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await resources.store.redis.aclose()


def _describe(app: FastAPI, *, keyed: bool) -> None:
    """Add what FastAPI cannot see: the msgpack bodies, and the keys."""
    spec = app.openapi()
    bodies = [(body, "validation") for body in (*sessions.BODIES, *rooms.BODIES)]
    _, schemas = models_json_schema(bodies, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    for body, _ in bodies:
        schema = schemas["$defs"][body.__name__]
        schema["properties"]["version"] = {"const": wire.VERSION}
        schema.setdefault("required", []).append("version")
    spec["components"]["schemas"].update(schemas["$defs"])
    if keyed:
        spec["components"]["securitySchemes"] = {"key or token": {"type": "http", "scheme": "bearer"}}
        spec["security"] = [{"key or token": []}]
        for path in "/healthz", "/readyz":
            spec["paths"][path]["get"]["security"] = []


def create_app(resources: Resources) -> FastAPI:
    # Its /docs page loads nothing from other hosts.
    app = FastAPIOffline(
        title="roomlight",
        version=version("roomlight"),
        lifespan=_lifespan,
        responses=_ERRORS,
        exception_handlers={RequestValidationError: invalid},
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.resources = resources
    for module in sessions, rooms, photo, tokens, health:
        app.include_router(module.router)
    app.add_api_route("/", _demo, include_in_schema=False)
    app.mount("/demo", GZipMiddleware(StaticFiles(directory=DEMO), compresslevel=5))
    app.add_middleware(Guard, resources)
    app.add_middleware(for_origins, resources.policy)
    app.add_middleware(Observing, resources.metrics)
    _describe(app, keyed=bool(resources.policy.api_keys))
    return app
