"""A replica of any of the four models: it batches requests across users, and keeps their failures apart."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic

from ray import serve

from roomlight.services.messages import In, Model, Out
from roomlight.shared.errors import UnavailableError


def answer_each(model: Model[In, Out], items: Sequence[In]) -> list[Out | Exception]:
    """The batch's answers. If it fails, its items run alone, and only the bad ones get an error."""
    try:
        return list(model(items))
    except Exception as error:
        return [error] if len(items) == 1 else [answer_each(model, [item])[0] for item in items]


def loaded(load: Callable[[], Model[In, Out]]) -> Model[In, Out]:
    """The model. A failure to load is the operator's to read about in the log, not the client's."""
    try:
        return load()
    except Exception:
        logging.getLogger(__name__).exception("A model did not load")
        raise UnavailableError("a model could not be loaded; the server's log says why") from None


class ModelReplica(Generic[In, Out]):
    def __init__(self, load: Callable[[], Model[In, Out]], batch: int, *, lazy: bool = False) -> None:
        self._model = cache(load)
        if not lazy:
            self._model()
        self._batched.set_max_batch_size(batch)  # type: ignore[attr-defined]

    async def __call__(self, item: In) -> Out | Exception:
        return await self._batched(item)

    async def ready(self) -> bool:
        return True

    # No waiting: a batch is whatever arrived while the last one ran.
    @serve.batch(batch_wait_timeout_s=0)
    async def _batched(self, items: list[In]) -> list[Out | Exception]:
        return await asyncio.to_thread(lambda: answer_each(loaded(self._model), items))
