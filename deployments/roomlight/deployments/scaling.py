"""How many replicas each deployment has, and what each one books."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

GROUP_LABEL = "roomlight/group"


class Replicas(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    replicas: int = Field(default=1, ge=1)
    cpus: float = Field(default=0.1, ge=0)  # what Ray books for a replica; not a limit
    threads: int | None = Field(default=None, ge=1)

    # Autoscaling, from `replicas` to `max_replicas`.
    max_replicas: int | None = None
    initial_replicas: int | None = None
    # The mean number of requests in progress at a replica. A gateway runs four generations and queues the rest.
    target: float = Field(default=4, gt=0)
    up_delay: float = Field(default=15, ge=0)  # seconds. Serve hears of the load every 10, and one report can mislead.
    down_delay: float = Field(default=300, ge=0)

    # Placement on a cluster.
    group: str | None = None  # the GROUP_LABEL of the nodes to run on
    per_node: int | None = Field(default=None, ge=1, le=100)

    @property
    def most(self) -> int:
        return self.replicas if self.max_replicas is None else self.max_replicas

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.most < self.replicas:
            raise ValueError("max_replicas is less than replicas")
        if self.initial_replicas is not None and not self.replicas <= self.initial_replicas <= self.most:
            raise ValueError("initial_replicas is not between replicas and max_replicas")
        return self


class ModelReplicas(Replicas):
    gpus: float | None = Field(default=None, ge=0, le=1)  # by default, an even share of whatever GPUs there are
    batch: int = Field(default=8, ge=1)
    # Queues build up in the gateways, so a model never sees a long one.
    target: float = Field(default=0.8, gt=0)


class CompletionReplicas(ModelReplicas):
    # A request stays in progress here while the other models work on it.
    target: float = Field(default=2, gt=0)


def _count(scaling: Replicas) -> dict[str, Any]:
    if scaling.most == scaling.replicas:
        return {"num_replicas": scaling.replicas}
    return {
        "autoscaling_config": {
            "min_replicas": scaling.replicas,
            "max_replicas": scaling.most,
            "initial_replicas": scaling.initial_replicas,
            "target_ongoing_requests": scaling.target,
            "upscale_delay_s": scaling.up_delay,
            "downscale_delay_s": scaling.down_delay,
            "look_back_period_s": 20,
            "upscaling_factor": 0.5,  # A full queue overstates what is missing.
        }
    }


def deployment_options(scaling: Replicas, gpus: float = 0, threads: int = 1) -> dict[str, Any]:
    # The pipeline spreads its own work over these threads, so the libraries under it get one each.
    variables = {"OMP_NUM_THREADS": str(scaling.threads or threads), "OMP_WAIT_POLICY": "PASSIVE"}
    variables |= {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
    variables["MALLOC_ARENA_MAX"] = "2"  # Otherwise each thread keeps the most memory that it ever needed.
    actor: dict[str, Any] = {"num_cpus": scaling.cpus, "num_gpus": gpus, "runtime_env": {"env_vars": variables}}
    if scaling.group:
        actor["label_selector"] = {GROUP_LABEL: scaling.group}
    return _count(scaling) | {
        "max_ongoing_requests": 4 * max(scaling.batch, 8) if isinstance(scaling, ModelReplicas) else 256,
        "max_replicas_per_node": scaling.per_node,
        "ray_actor_options": actor,
    }


def spare_gpu_share(scalings: list[ModelReplicas], gpus: int) -> float:
    """The largest 1/n of a GPU that every replica without a stated share can have."""
    waiting = sum(each.most for each in scalings if each.gpus is None)
    stated = [each.gpus for each in scalings if each.gpus for _ in range(each.most)]
    free = [1.0] * gpus
    for share in stated if free else ():
        free[next((i for i, left in enumerate(free) if left >= share), 0)] -= share
    shares = (1 / parts // 1e-4 * 1e-4 for parts in range(1, 65))
    return next((share for share in shares if sum(max(left, 0) // share for left in free) >= waiting), 0)
