"""Timing contenders in turns, so that whatever else the machine does falls on all alike."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from statistics import median

Reading = Callable[[], float]
_PAUSE = 0.02  # seconds, in which the last contender's threads go idle


def stopwatch(call: Callable[..., object], *arguments: object) -> Reading:
    """Reads the milliseconds that a call takes."""
    return partial(_milliseconds, partial(call, *arguments))


def _milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def interleaved[Name](contenders: Callable[[], Mapping[Name, Reading]], turns: int) -> dict[Name, float]:
    """Each one's median, after a turn that does not count. Their order reverses from turn to turn.

    `contenders` prepares new inputs for each turn, off the clock.
    """
    readings: dict[Name, list[float]] = defaultdict(list)
    for turn in range(1 + turns):
        for name, read in list(contenders().items())[:: -1 if turn % 2 else 1]:
            time.sleep(_PAUSE)
            readings[name].append(read())
    return {name: median(each[1:]) for name, each in readings.items()}
