"""The Ray Serve application: a gateway in front of four model deployments."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ray import serve

from roomlight.deployments.logs import RAY_LOGGING
from roomlight.deployments.scaling import ModelReplicas, deployment_options, spare_gpu_share
from roomlight.deployments.serve.ingress import Gateway
from roomlight.deployments.serve.replica import ModelReplica
from roomlight.deployments.settings import Settings
from roomlight.services.models import Models
from roomlight.services.runtime.batching import Model
from roomlight.shared.errors import InputError


def unchanged(models: Models, version: str, load: Callable[[], Model[Any, Any]]) -> Model[Any, Any]:
    """A replica that starts later must not put other weights' answers into this version's cache."""
    if models.version() != version:
        raise InputError("the weights have changed since the server started; restart it, or roll out a new cluster")
    return load()


def build(settings: Settings, redis_url: str, gpus: int = 0, threads: int = 1) -> serve.Application:
    """`gpus` are shared among the models that state no share, and `threads` is for the replicas that state none."""

    def deployment(name: str, share: float = 0) -> Any:
        return serve.deployment(
            **deployment_options(getattr(settings, name), share, threads),
            name=name,
            graceful_shutdown_wait_loop_s=0.2,
            graceful_shutdown_timeout_s=settings.timeout + 5,
            health_check_period_s=2,  # how long a dead replica goes unnoticed
            logging_config=RAY_LOGGING,
        )

    models = settings.models()
    version = models.version()
    loaders: dict[str, Callable[[], Model[Any, Any]]] = {
        "segmentation": models.segmenter,
        "completion": models.completion,
        "intensity": models.intensity,
        "regression": models.regression,
    }
    scalings: dict[str, ModelReplicas] = {name: getattr(settings, name) for name in loaders}
    spare, bound = spare_gpu_share(list(scalings.values()), gpus), []
    for name, scaling in scalings.items():
        # Diffusion takes one request at a time, so a batch would only hold back the first answer.
        alone = models.slow and name in ("completion", "intensity")
        share = spare if scaling.gpus is None else scaling.gpus
        bound.append(
            deployment(name, share)(ModelReplica).bind(
                partial(unchanged, models, version, loaders[name]),
                1 if alone else scaling.batch,
                gpu=share > 0,
                # Segmentation runs only on request, so the default model takes no memory until then.
                lazy=name == "segmentation" and settings.segmenter is None,
                niceness=5 if name == "completion" else 0,
            )
        )
    return deployment("gateway")(serve.ingress()(Gateway)).bind(settings, redis_url, version, *bound)
