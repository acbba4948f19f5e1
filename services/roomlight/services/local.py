"""The pipeline in this process, with no Ray and no server."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from roomlight.services.messages import Message, Router, Service
from roomlight.services.models import Models
from roomlight.services.runtime import blas, stages
from roomlight.services.runtime.batching import Batched
from roomlight.shared import parallel
from roomlight.shared.capture.frame import Frame, as_frames
from roomlight.shared.estimating import Estimating, Frames
from roomlight.shared.request import Request, check_frame_count
from roomlight.shared.results.lighting import Estimate

_BATCH = 16
_AT_ONCE = 64  # calls, or jobs of one call: enough to fill every model's batch


def _service(load: Callable[[], Router]) -> Service:
    batched: Batched[Message[Any], Any] = Batched(load, _BATCH)
    return batched


class Estimator(Estimating):
    """Estimates lighting in process. Each model loads when it is first needed.

    Any number of threads may share one, and their requests then share batches.
    """

    def __init__(self, models: Models | None = None) -> None:
        models = models or Models()
        self.pipeline = models.pipeline(
            Batched(models.segmenter, _BATCH),
            _service(models.completion),
            _service(models.intensity),
            Batched(models.regression, _BATCH),
        )
        # Threads of its own let callers that already run an event loop, such as notebooks, call `run`.
        self._loops, self._stages = ThreadPoolExecutor(_AT_ONCE), ThreadPoolExecutor(parallel.cores())

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        return self.run_many([(frames, request)])[0]

    def run_many(self, jobs: Sequence[tuple[Frames, Request]]) -> list[list[Estimate]]:
        """What `run` gives for each job, with the jobs sharing batches. If one fails, its error is raised."""
        with blas.one_thread:
            return self._loops.submit(copy_context().run, asyncio.run, self._all(jobs)).result()

    async def _all(self, jobs: Sequence[tuple[Frames, Request]]) -> list[list[Estimate]]:
        stages.threads.set(self._stages)
        turns = asyncio.Semaphore(_AT_ONCE)

        async def one(frames: Frames, request: Request) -> list[Estimate]:
            async with turns:
                given = as_frames(frames)
                check_frame_count(len(given))  # before they are decoded
                views = await stages.work("decode", parallel.each, Frame.view, given)
                return await self.pipeline.estimate(views, request)

        return await asyncio.gather(*(one(*job) for job in jobs))
