"""A replica of the completion deployment. Beside its model it runs the pipeline, so scenes never cross Ray."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from ray.serve.handle import DeploymentHandle

from roomlight.deployments.metrics import PUBLISH_SECONDS, Metrics
from roomlight.deployments.scenes import Scenes
from roomlight.deployments.serve.calls import called, check_ready
from roomlight.deployments.serve.replica import Answered, Identity, ModelReplica, for_client
from roomlight.deployments.settings import Settings
from roomlight.deployments.store.connection import FAULTS
from roomlight.deployments.store.leases import every
from roomlight.deployments.store.places import Place, Store
from roomlight.services.delivery import Maps
from roomlight.services.runtime.stages import timed
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.view import View
from roomlight.shared.errors import UnavailableError
from roomlight.shared.request import CANDIDATES, Request

type Timed = tuple[object, dict[str, float]]  # an answer or its error, and each stage's seconds


def _service(name: str, ask: Callable[[Any], Awaitable[Answered[Any]]], metrics: Metrics) -> Callable[[Any], Any]:
    depth, batches = metrics.depth.labels(name), metrics.batches.labels(name)

    async def call(item: Any) -> Any:
        with depth.track_inprogress():
            value, batch, replica = await ask(item)
        batches.observe(batch)
        metrics.heard_from(*replica)
        if isinstance(value, Exception):
            raise value
        return value

    return call


async def _timed(answer: Awaitable[object]) -> Timed:
    """Errors go back as values, because Ray would log them with their arguments."""
    with timed() as seconds:
        try:
            value = await answer
        except Exception as error:
            value = error if isinstance(error, FAULTS) else for_client(error)
    return value, dict(seconds)


class CompletionReplica(ModelReplica[Any, Any]):
    def __init__(
        self,
        settings: Settings,
        redis_url: str,
        version: str,
        handles: Sequence[DeploymentHandle[Any]],  # of the other three models
        **model: Any,
    ) -> None:
        super().__init__(**model)
        sys.setswitchinterval(0.001)  # The event loop must not wait long for the threads that stitch.
        self._handles, self._metrics = handles, Metrics("completion")
        asks = {handle.deployment_name: partial(called, handle) for handle in handles} | {"completion": self}
        names, models = ("segmentation", "completion", "intensity", "regression"), settings.models()
        pipeline = models.pipeline(*(_service(name, asks[name], self._metrics) for name in names))
        store = Store(redis_url, settings.ttl, version)
        self._scenes = Scenes(pipeline, store, settings.limits.scene_frames)
        self._publishing = asyncio.create_task(every(PUBLISH_SECONDS, partial(self._metrics.publish, store.redis)))
        # The controlnet family's candidates can take minutes.
        self._rehearsal = Request([(0, 0, -1)], candidates=0 if models.slow else CANDIDATES)
        self._warming = asyncio.create_task(self._rehearsed())

    async def of_views(self, views: Sequence[View], request: Request, maps: Maps) -> Timed:
        return await _timed(self._scenes.of_views(views, request, maps))

    async def of_place(self, place: Place, ids: Sequence[str], request: Request) -> Timed:
        return await _timed(self._scenes.of_place(place, ids, request))

    async def ready(self) -> Identity | None:
        """Once it is warm, and while the other three answer."""
        try:
            await asyncio.shield(self._warming)
            await check_ready(self._handles, self._metrics)
        except UnavailableError:
            return None
        return await super().ready()

    async def _rehearsed(self) -> None:
        """One estimate fills the tables and caches that later ones use."""
        wall = Frame(np.full((48, 64, 3), 128, np.uint8), 70, pose=np.eye(4), depth=np.full((48, 64), 2.0))
        while isinstance((await self.of_views([wall.view()], self._rehearsal, "packed"))[0], Exception):
            await asyncio.sleep(1)
