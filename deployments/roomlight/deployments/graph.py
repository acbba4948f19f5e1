"""The Ray Serve application: a gateway in front of four model deployments."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI
from ray import serve
from ray.exceptions import RayError
from ray.serve.exceptions import RayServeException
from ray.serve.handle import DeploymentHandle

from roomlight.deployments.gateway import Backend, create_app
from roomlight.deployments.replica import ModelReplica
from roomlight.deployments.scaling import ModelReplicas, Replicas, deployment_options, spare_gpu_share
from roomlight.deployments.settings import Settings
from roomlight.deployments.store import Store
from roomlight.shared.errors import UnavailableError

_READY_SECONDS = 5


def _remote(handle: DeploymentHandle[Any]) -> Callable[[Any], Awaitable[Any]]:
    async def call(item: Any) -> Any:
        try:
            answer = await handle.remote(item)
        except (RayError, RayServeException) as error:
            raise UnavailableError(f"the {handle.deployment_name} model cannot answer now") from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    return call


class Gateway:
    def __init__(self, settings: Settings, redis_url: str, *handles: DeploymentHandle[Any]) -> None:
        self._handles = handles
        store = Store(redis_url, settings.ttl, settings.models().version())
        self._backend = Backend(settings.models().pipeline(*map(_remote, handles)), store, self._models_ready)

    def __serve_build_asgi_app__(self) -> FastAPI:
        return create_app(self._backend)

    async def _models_ready(self) -> None:
        try:
            async with asyncio.timeout(_READY_SECONDS):
                await asyncio.gather(*(handle.ready.remote() for handle in self._handles))
        except (RayError, RayServeException, TimeoutError) as error:
            raise UnavailableError("a model is not ready") from error


def _options(name: str, scaling: Replicas, gpus: float = 0) -> dict[str, Any]:
    return deployment_options(scaling, gpus) | {
        "name": name,
        "graceful_shutdown_wait_loop_s": 0.2,
        # Paths hold session ids, which are secrets.
        "logging_config": {"enable_access_log": False, "log_level": "WARNING"},
    }


def build(settings: Settings, redis_url: str, gpus: int = 0) -> serve.Application:
    models = settings.models()
    loaders = {
        "segmentation": models.segmenter,
        "completion": models.completion,
        "intensity": models.intensity,
        "regression": models.regression,
    }
    scalings: dict[str, ModelReplicas] = {name: getattr(settings, name) for name in loaders}
    spare, bound = spare_gpu_share(list(scalings.values()), gpus), []
    for name, scaling in scalings.items():
        options = _options(name, scaling, spare if scaling.gpus is None else scaling.gpus)
        # Segmentation runs only on request, so the default model takes no memory until then.
        lazy = name == "segmentation" and settings.segmenter is None
        bound.append(serve.deployment(**options)(ModelReplica).bind(loaders[name], scaling.batch, lazy=lazy))
    gateway = serve.deployment(**_options("gateway", settings.gateway))(serve.ingress()(Gateway))
    return gateway.bind(settings, redis_url, *bound)
