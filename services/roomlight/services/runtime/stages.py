"""Running a request's stages off the event loop, and timing them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import Any

_seconds: ContextVar[defaultdict[str, float] | None] = ContextVar("seconds", default=None)
# A server gives each kind of request its own threads, so that quick ones never queue behind slow ones.
threads: ContextVar[Executor | None] = ContextVar("threads", default=None)


@contextmanager
def timed() -> Iterator[dict[str, float]]:
    """Collect the seconds of each stage that runs inside. Stages that run side by side, as probes do, add up."""
    seconds: defaultdict[str, float] = defaultdict(float)
    token = _seconds.set(seconds)
    try:
        yield seconds
    finally:
        _seconds.reset(token)


def count(stages: Mapping[str, float]) -> None:
    """Add stages' seconds, such as those of another process."""
    if (seconds := _seconds.get()) is not None:
        for name, each in stages.items():
            seconds[name] += each


@contextmanager
def stage(name: str) -> Iterator[None]:
    start = time.perf_counter()
    try:
        yield
    finally:
        count({name: time.perf_counter() - start})


async def work[Result](name: str, function: Callable[..., Result], *arguments: Any) -> Result:
    """Call a function on a thread, as a stage."""

    def run() -> Result:
        with stage(name):
            return function(*arguments)

    return await asyncio.get_running_loop().run_in_executor(threads.get(), copy_context().run, run)
