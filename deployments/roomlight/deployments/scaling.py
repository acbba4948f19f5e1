"""How many replicas each deployment has, and what each one books."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


class Replicas(BaseModel):
    model_config = ConfigDict(extra="forbid")

    replicas: int = Field(default=1, ge=1)
    cpus: float = Field(default=0.1, ge=0)  # what Ray books for a replica; not a limit
    threads: int = Field(default=1, ge=1)


class ModelReplicas(Replicas):
    gpus: float | None = Field(default=None, ge=0, le=1)  # by default, an even share of whatever GPUs there are
    batch: int = Field(default=8, ge=1)


def deployment_options(scaling: Replicas, gpus: float = 0) -> dict[str, Any]:
    threads = dict.fromkeys(_THREAD_VARIABLES, str(scaling.threads))
    return {
        "num_replicas": scaling.replicas,
        "max_ongoing_requests": 4 * scaling.batch if isinstance(scaling, ModelReplicas) else 256,
        "ray_actor_options": {"num_cpus": scaling.cpus, "num_gpus": gpus, "runtime_env": {"env_vars": threads}},
    }


def spare_gpu_share(scalings: list[ModelReplicas], gpus: int) -> float:
    """The largest 1/n of a GPU that every replica without a stated share can have."""
    waiting = sum(each.replicas for each in scalings if each.gpus is None)
    stated = [each.gpus for each in scalings if each.gpus for _ in range(each.replicas)]
    free = [1.0] * gpus
    for share in stated if free else ():
        free[next((i for i, left in enumerate(free) if left >= share), 0)] -= share
    shares = (1 / parts // 1e-4 * 1e-4 for parts in range(1, 65))
    return next((share for share in shares if sum(max(left, 0) // share for left in free) >= waiting), 0)
