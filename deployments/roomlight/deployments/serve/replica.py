"""A replica of any of the four models: it batches requests across users, and keeps their failures apart."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from ray import serve

from roomlight.deployments import logs
from roomlight.deployments.access.policy import Policy
from roomlight.services.backends import device_name, require_gpu
from roomlight.services.runtime.batching import Model, answer_each
from roomlight.shared.errors import RoomlightError, UnavailableError


class Identity(NamedTuple):
    model: str
    replica: str
    device: str


class Answered[Out](NamedTuple):
    value: Out | RoomlightError
    batch: int
    replica: Identity


def for_client[Out](value: Out | Exception) -> Out | RoomlightError:
    if isinstance(value, RoomlightError) or not isinstance(value, Exception):
        return value
    logs.log(logging.ERROR, "a model failed", **logs.described(value))
    return UnavailableError("a model failed on this request; the server's log says where")


def loaded[In, Out](load: Callable[[], Model[In, Out]]) -> Model[In, Out]:
    """The model. A failure to load is the operator's to read about in the log, not the client's."""
    try:
        return load()
    except Exception as error:
        logs.log(logging.ERROR, "a model did not load", cause=str(error), **logs.described(error))
        raise UnavailableError("a model could not be loaded; the server's log says why") from None


def check_gpu(model: str) -> None:
    """For a replica that was given a GPU, which must not fall back on the CPU in silence."""
    try:
        require_gpu()
    except UnavailableError as error:
        cause = f"{error}; to use the CPU, set ROOMLIGHT_{model.upper()}__GPUS=0"
        logs.log(logging.ERROR, "a replica cannot use its GPU", model=model, cause=cause)
        raise UnavailableError(cause) from None


class ModelReplica[In, Out]:
    """`niceness` lets quick requests go first, where they share cores with this model's batches."""

    def __init__(
        self,
        load: Callable[[], Model[In, Out]],
        batch: int,
        *,
        gpu: bool = False,
        lazy: bool = False,
        niceness: int = 0,
    ) -> None:
        logs.configure(Policy())
        own = serve.get_replica_context()
        if gpu:
            check_gpu(own.deployment)
        self._identity = Identity(own.deployment, own.replica_id.unique_id, device_name())
        logs.log(logging.INFO, "a replica is starting", **self._identity._asdict())
        self._gpu, self._has_failed = gpu, False
        self._model, self._loading = cache(load), threading.Lock()
        self._threads = ThreadPoolExecutor(1, initializer=os.nice, initargs=(niceness,)), ThreadPoolExecutor(1)
        if not lazy:
            self._model()
        for queue in self._full, self._quick:
            queue.set_max_batch_size(batch)  # type: ignore[attr-defined]

    async def __call__(self, item: In) -> Answered[Out]:
        return await (self._quick if getattr(item, "candidates", None) == 0 else self._full)(item)

    async def ready(self) -> Identity | None:
        return self._identity

    async def check_health(self) -> None:
        """Ray replaces a replica that fails this. A GPU that is lost shows first as a model's failure."""
        if self._gpu and self._has_failed:
            await asyncio.to_thread(check_gpu, self._identity.model)
            self._has_failed = False

    # No waiting: a batch is whatever arrived while the last one ran.
    @serve.batch(batch_wait_timeout_s=0)
    async def _full(self, items: list[In]) -> list[Answered[Out]]:
        return await asyncio.wrap_future(self._threads[0].submit(self._answer, items))

    # SH-only items do not wait for a batch of candidates.
    @serve.batch(batch_wait_timeout_s=0)
    async def _quick(self, items: list[In]) -> list[Answered[Out]]:
        return await asyncio.wrap_future(self._threads[1].submit(self._answer, items))

    def _answer(self, items: list[In]) -> list[Answered[Out]]:
        with self._loading:
            model = loaded(self._model)
        values = answer_each(model, items)
        self._has_failed |= any(isinstance(value, Exception) for value in values)
        return [Answered(for_client(value), len(items), self._identity) for value in values]
