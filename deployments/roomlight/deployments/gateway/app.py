"""Assembling the FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from pydantic.json_schema import models_json_schema

from roomlight.deployments.gateway import photo, rooms, sessions
from roomlight.deployments.gateway.backend import Backend, Served
from roomlight.deployments.gateway.guards import guard
from roomlight.deployments.gateway.origins import allow_origins

DEMO = Path(__file__).parent.with_name("demo")
_OWN_FILES_ONLY = "default-src 'self'; img-src 'self' blob: data:"

_router = APIRouter(tags=["Health"])


@_router.get("/healthz")
async def alive() -> dict[str, str]:
    """The gateway is running."""
    return {"status": "ok"}


@_router.get("/readyz")
async def ready(backend: Served) -> dict[str, str]:
    """Redis and the four model deployments answer; otherwise 503."""
    await backend.store.ping()
    await backend.models_ready()
    return {"status": "ready", "model": backend.store.model_version}


@_router.get("/", include_in_schema=False)
async def demo() -> FileResponse:
    return FileResponse(DEMO / "index.html", headers={"Content-Security-Policy": _OWN_FILES_ONLY})


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    await app.state.backend.store.close()


def create_app(backend: Backend) -> FastAPI:
    # Its /docs page loads nothing from other hosts.
    app = FastAPIOffline(
        title="roomlight",
        version=version("roomlight"),
        lifespan=_lifespan,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.backend = backend
    for router in photo.router, sessions.router, rooms.router, _router:
        app.include_router(router)
    app.mount("/demo", GZipMiddleware(StaticFiles(directory=DEMO), compresslevel=5))
    guard(app)
    allow_origins(app)
    bodies = [(body, "validation") for body in (*sessions.BODIES, *rooms.BODIES)]
    _, schemas = models_json_schema(bodies, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    app.openapi()["components"]["schemas"].update(schemas["$defs"])
    return app
