"""Calling another deployment. Ray's errors become ours."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ray.exceptions import RayError
from ray.serve.exceptions import RayServeException
from ray.serve.handle import DeploymentHandle

from roomlight.deployments.metrics import Metrics
from roomlight.shared.errors import UnavailableError

_READY_SECONDS = 3
_RAY_ERRORS = (RayError, RayServeException)


async def called(handle: DeploymentHandle[Any], *arguments: object) -> Any:
    """It tries twice, because another replica may be alive."""
    with suppress(*_RAY_ERRORS):
        return await handle.remote(*arguments)
    try:
        return await handle.remote(*arguments)
    except _RAY_ERRORS as error:
        raise UnavailableError(f"the {handle.deployment_name} model cannot answer now", 2) from error


async def check_ready(handles: Sequence[DeploymentHandle[Any]], metrics: Metrics) -> None:
    """Each replica's `ready` answers with its identity, or with None if it is not."""
    with suppress(*_RAY_ERRORS, TimeoutError):
        async with asyncio.timeout(_READY_SECONDS):
            replicas = await asyncio.gather(*(handle.ready.remote() for handle in handles))
        if all(replicas):
            for replica in replicas:
                metrics.heard_from(*replica)
            return
    raise UnavailableError("a model is not ready")
