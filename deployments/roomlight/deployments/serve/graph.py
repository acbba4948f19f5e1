"""The Ray Serve application: a gateway asks the completion deployment, which asks the other three models."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ray import serve

from roomlight.deployments.logs import RAY_LOGGING
from roomlight.deployments.scaling import ModelReplicas, deployment_options, spare_gpu_share
from roomlight.deployments.serve.completion import CompletionReplica
from roomlight.deployments.serve.ingress import Gateway
from roomlight.deployments.serve.replica import ModelReplica
from roomlight.deployments.settings import Settings
from roomlight.services.models import Models
from roomlight.services.runtime.batching import Model
from roomlight.shared.errors import InputError

_BY_SESSION = {"request_router_class": "ray.serve.experimental.consistent_hash_router.ConsistentHashRouter"}


def unchanged(models: Models, version: str, load: Callable[[], Model[Any, Any]]) -> Model[Any, Any]:
    """A replica that starts later must not put other weights' answers into this version's cache."""
    if models.version() != version:
        raise InputError("the weights have changed since the server started; restart it, or roll out a new cluster")
    return load()


def build(settings: Settings, redis_url: str, gpus: int = 0, threads: int = 1) -> serve.Application:
    """`gpus` are shared among the models that state no share, and `threads` is for the replicas that state none."""

    def deployment(name: str, share: float = 0, **options: Any) -> Any:
        return serve.deployment(
            **deployment_options(getattr(settings, name), share, threads),
            **options,
            name=name,
            graceful_shutdown_wait_loop_s=0.2,
            graceful_shutdown_timeout_s=settings.timeout + 5,
            health_check_period_s=2,  # how long a dead replica goes unnoticed
            logging_config=RAY_LOGGING,
        )

    def model(
        name: str, load: Callable[[], Model[Any, Any]], replica: type = ModelReplica, **options: Any
    ) -> Callable[..., serve.Application]:
        scaling: ModelReplicas = getattr(settings, name)
        share = spare if scaling.gpus is None else scaling.gpus
        # Diffusion takes one request at a time, so a batch would only hold back the first answer.
        batch = 1 if models.slow and name in ("completion", "intensity") else scaling.batch
        bind = deployment(name, share, **options)(replica).bind
        return partial(bind, load=partial(unchanged, models, version, load), batch=batch, gpu=share > 0)

    models = settings.models()
    version = models.version()
    spare = spare_gpu_share([each for _, each in settings if isinstance(each, ModelReplicas)], gpus)
    others = [
        # Segmentation runs only on request, so the default model takes no memory until then.
        model("segmentation", models.segmenter)(lazy=settings.segmenter is None),
        model("intensity", models.intensity)(niceness=5),
        model("regression", models.regression)(),
    ]
    # Beside diffusion a scene costs nothing to make again, so there the shortest queue matters more.
    routing = {} if models.slow else {"request_router_config": _BY_SESSION}
    shared = settings, redis_url, version
    completion = model("completion", models.completion, CompletionReplica, **routing)(*shared, others)
    return deployment("gateway")(serve.ingress()(Gateway)).bind(*shared, completion)
