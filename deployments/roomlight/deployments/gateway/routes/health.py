"""Routes for probes and for Prometheus."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from roomlight.deployments.gateway.backend import Served

router = APIRouter(tags=["Health"])


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """The gateway is running."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(backend: Served) -> dict[str, str]:
    """Redis answers and the models are warm; otherwise 503."""
    await backend.store.redis.ping()
    await backend.models_ready()
    return {"status": "ready", "model": backend.store.model_version}


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(backend: Served) -> Response:
    """Every gateway's metrics. It takes a key, if the server has any."""
    return Response(await backend.metrics.text(backend.store.redis), media_type=CONTENT_TYPE_PLAIN_0_0_4)
