"""Routes for probes and for Prometheus."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from roomlight.deployments.gateway.resources import Served
from roomlight.deployments.store.connection import check_writable

router = APIRouter(tags=["Health"])


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """The gateway is running."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(resources: Served) -> dict[str, str]:
    """Redis takes writes and the models are warm; otherwise 503."""
    await check_writable(resources.store.redis)
    await resources.models_ready()
    return {"status": "ready", "model": resources.store.model_version}


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(resources: Served) -> Response:
    """Every gateway's metrics. It takes a key, if the server has any."""
    return Response(await resources.metrics.text(resources.store.redis), media_type=CONTENT_TYPE_PLAIN_0_0_4)
