"""What the routes share."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Annotated

from fastapi import Depends, Request, Response

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.gateway.lanes import Lane
from roomlight.deployments.metrics import Metrics
from roomlight.deployments.scenes import Lighting
from roomlight.deployments.store.leases import Answer
from roomlight.deployments.store.photo_cache import PhotoCache
from roomlight.deployments.store.places import Store

_FEW_PIXELS = 3_000_000


class Resources:
    """`models_ready` raises UnavailableError if they are not."""

    def __init__(
        self,
        lighting: Lighting,
        store: Store,
        models_ready: Callable[[], Awaitable[None]],
        policy: Policy | None = None,
        metrics: Metrics | None = None,
    ) -> None:
        self.lighting, self.store, self.models_ready = lighting, store, models_ready
        self.policy, self.metrics = policy or Policy(), metrics or Metrics("gateway")
        self.photo_cache = PhotoCache(store.redis, store.ttl, self.policy)
        limits = self.policy.limits
        sizes = {"generation": limits.generations, "quick": 4, "intake": 2, "sweep": 2, "export": 2}
        self.lanes = {name: Lane(name, size, limits.wait, self.metrics.depth) for name, size in sizes.items()}

    def lane(self, candidates: int) -> Lane:
        return self.lanes["generation" if candidates else "quick"]

    def decoding(self, caller: Caller, pixels: int) -> AbstractAsyncContextManager[None]:
        """Large images take turns, which bounds their memory. Camera frames do not wait for them."""
        return self.lanes["intake"].turn(caller) if pixels > _FEW_PIXELS else nullcontext()


async def _resources(request: Request) -> Resources:
    return request.app.state.resources


async def _caller(request: Request) -> Caller:
    return request.scope["caller"]


Served = Annotated[Resources, Depends(_resources)]
Who = Annotated[Caller, Depends(_caller)]


def reply(answer: Answer, media_type: str) -> Response:
    """An answer without a body is one that the client already has."""
    headers = {"ETag": f'"{answer.id}"', "Roomlight-Cache": "hit" if answer.cached else "miss"}
    headers["Cache-Control"] = "private, no-cache"
    return Response(answer.body, 200 if answer.body else 304, headers, media_type if answer.body else None)
