"""Spreading one stage's independent parts, such as candidates, over the cores. Idle threads sleep; none spins."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any


def cores() -> int:
    """How many threads may compute at once: OMP_NUM_THREADS, as for torch, or else all that this process may use."""
    stated = os.environ.get("OMP_NUM_THREADS", "")
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, int(stated) if stated.isdecimal() else usable or 1)


@cache
def _helpers() -> ThreadPoolExecutor | None:
    return ThreadPoolExecutor(cores() - 1) if cores() > 1 else None


if hasattr(os, "register_at_fork"):  # A child has none of its parent's threads.
    os.register_at_fork(after_in_child=_helpers.cache_clear)


def each[Item, Result](function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Like `map`. The caller does whatever no helper has begun, so it never queues behind another caller's work."""
    items = list(items)
    if len(items) < 2 or (helpers := _helpers()) is None:
        return list(map(function, items))
    offered = [(item, helpers.submit(function, item)) for item in reversed(items[1:])][::-1]
    first = function(items[0])
    own = {index: function(item) for index, (item, future) in enumerate(offered) if future.cancel()}
    return [first, *(own[index] if index in own else future.result() for index, (_, future) in enumerate(offered))]


def both[Result, Other](first: Callable[[], Result], second: Callable[[], Other]) -> tuple[Result, Other]:
    calls: list[Callable[[], Any]] = [first, second]
    a, b = each(lambda call: call(), calls)
    return a, b
