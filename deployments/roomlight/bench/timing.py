"""Timing contenders in turns, so that whatever else the machine does falls on all alike."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

import httpx

from roomlight.services.runtime.stages import timed

Name = TypeVar("Name")
Call = Callable[[], object]
_PAUSE = 0.02  # seconds, in which the last contender's threads go idle


@dataclass(frozen=True)
class Median:
    ms: float
    stages: dict[str, float]  # also in milliseconds


def server_timing(header: str) -> dict[str, float]:
    return {name: float(ms) for name, ms in re.findall(r"([\w.-]+);\s*dur=([\d.]+)", header)}


def interleaved(
    contenders: Callable[[], Mapping[Name, Call]],
    turns: int,
    *,
    warm: bool = True,
    clock: Callable[[], float] = time.perf_counter,
) -> dict[Name, Median]:
    """`contenders` prepares new inputs for each turn, off the clock. Their order reverses from turn to turn.

    With `warm`, there is first a turn that does not count. A call that returns a response gets the server's stages.
    """
    samples: dict[Name, list[Median]] = defaultdict(list)
    for turn in range(-warm, turns):
        for name, call in list(contenders().items())[:: -1 if turn > 0 and turn % 2 else 1]:
            time.sleep(_PAUSE)
            with timed() as seconds:
                start = clock()
                result = call()
                ms = 1000 * (clock() - start)
            stages = {stage: 1000 * each for stage, each in seconds.items()}
            if isinstance(result, httpx.Response):
                stages = server_timing(result.headers.get("Server-Timing", ""))
            if turn >= 0:
                samples[name].append(Median(ms, stages))
    return {name: _median(each) for name, each in samples.items()}


def _median(samples: list[Median]) -> Median:
    names = dict.fromkeys(name for each in samples for name in each.stages)
    stages = {name: median(each.stages.get(name, 0) for each in samples) for name in names}
    return Median(median(each.ms for each in samples), stages)
