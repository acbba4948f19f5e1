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
from roomlight.deployments.settings import ModelReplicas, Replicas, Settings
from roomlight.deployments.store import Store
from roomlight.services.pipeline import Pipeline
from roomlight.shared.errors import UnavailableError

_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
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
        self._backend = Backend(Pipeline(*map(_remote, handles)), store, self._models_ready)

    def __serve_build_asgi_app__(self) -> FastAPI:
        return create_app(self._backend)

    async def _models_ready(self) -> None:
        try:
            async with asyncio.timeout(_READY_SECONDS):
                await asyncio.gather(*(handle.ready.remote() for handle in self._handles))
        except (RayError, RayServeException, TimeoutError) as error:
            raise UnavailableError("a model is not ready") from error


def _options(name: str, scaling: Replicas, at_once: int, gpus: float = 0) -> dict[str, Any]:
    threads = dict.fromkeys(_THREAD_VARIABLES, str(scaling.threads))
    return {
        "name": name,
        "num_replicas": scaling.replicas,
        "max_ongoing_requests": at_once,
        "ray_actor_options": {"num_cpus": scaling.cpus, "num_gpus": gpus, "runtime_env": {"env_vars": threads}},
        "graceful_shutdown_wait_loop_s": 0.2,
        # Paths hold session ids, which are secrets.
        "logging_config": {"enable_access_log": False, "log_level": "WARNING"},
    }


def _spare_gpu_share(scalings: list[ModelReplicas], gpus: int) -> float:
    """The largest 1/n of a GPU that every replica without a stated share can have."""
    waiting = sum(each.replicas for each in scalings if each.gpus is None)
    stated = [each.gpus for each in scalings if each.gpus for _ in range(each.replicas)]
    free = [1.0] * gpus
    for share in stated if free else ():
        free[next((i for i, left in enumerate(free) if left >= share), 0)] -= share
    shares = (1 / parts // 1e-4 * 1e-4 for parts in range(1, 65))
    return next((share for share in shares if sum(max(left, 0) // share for left in free) >= waiting), 0)


def build(settings: Settings, redis_url: str, gpus: int = 0) -> serve.Application:
    models = settings.models()
    loaders = {
        "segmentation": models.segmenter,
        "completion": models.completion,
        "intensity": models.intensity,
        "regression": models.regression,
    }
    scalings: dict[str, ModelReplicas] = {name: getattr(settings, name) for name in loaders}
    spare, bound = _spare_gpu_share(list(scalings.values()), gpus), []
    for name, scaling in scalings.items():
        options = _options(name, scaling, 4 * scaling.batch, spare if scaling.gpus is None else scaling.gpus)
        # Segmentation runs only on request, so the default model takes no memory until then.
        lazy = name == "segmentation" and settings.segmenter is None
        bound.append(serve.deployment(**options)(ModelReplica).bind(loaders[name], scaling.batch, lazy=lazy))
    gateway = serve.deployment(**_options("gateway", settings.gateway, 64))(serve.ingress()(Gateway))
    return gateway.bind(settings, redis_url, *bound)
