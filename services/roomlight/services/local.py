"""The pipeline in this process, with no Ray and no server."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache

from roomlight.services.messages import In, Model, Out
from roomlight.services.models import Models
from roomlight.shared.estimating import Estimating, Frames
from roomlight.shared.frame import as_frames
from roomlight.shared.lighting import Estimate
from roomlight.shared.request import Request


def _on_first_use(load: Callable[[], Model[In, Out]]) -> Callable[[In], Awaitable[Out]]:
    model = cache(load)

    async def call(item: In) -> Out:
        return model()([item])[0]

    return call


class Estimator(Estimating):
    """Estimates lighting in process. Each model loads when it is first needed."""

    def __init__(self, models: Models | None = None) -> None:
        models = models or Models()
        self.pipeline = models.pipeline(
            _on_first_use(models.segmenter),
            _on_first_use(models.completion),
            _on_first_use(models.intensity),
            _on_first_use(models.regression),
        )
        # A thread of its own lets callers that already run an event loop, such as notebooks, call `run`.
        self._thread = ThreadPoolExecutor(1)

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        estimating = self.pipeline.estimate(as_frames(frames), request)
        return self._thread.submit(copy_context().run, asyncio.run, estimating).result()
