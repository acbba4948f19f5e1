"""The Ray Serve application: a gateway in front of four model deployments."""

from typing import Any

from ray import serve

from roomlight.deployments.ingress import Gateway
from roomlight.deployments.logs import RAY_LOGGING
from roomlight.deployments.replica import ModelReplica
from roomlight.deployments.scaling import ModelReplicas, Replicas, deployment_options, spare_gpu_share
from roomlight.deployments.settings import Settings


def _options(name: str, scaling: Replicas, gpus: float = 0) -> dict[str, Any]:
    return deployment_options(scaling, gpus) | {
        "name": name,
        "graceful_shutdown_wait_loop_s": 0.2,
        "health_check_period_s": 2,  # how long a dead replica goes unnoticed
        "logging_config": RAY_LOGGING,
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
        replica, niceness = serve.deployment(**options)(ModelReplica), 5 if name == "completion" else 0
        # Diffusion takes one request at a time, so a batch would only hold back the first answer.
        alone = settings.family == "controlnet" and name in ("completion", "intensity")
        bound.append(replica.bind(loaders[name], 1 if alone else scaling.batch, lazy=lazy, niceness=niceness))
    gateway = serve.deployment(**_options("gateway", settings.gateway))(serve.ingress()(Gateway))
    return gateway.bind(settings, redis_url, *bound)
