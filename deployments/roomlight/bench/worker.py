"""The script that a checkouts.Worker runs. It imports whichever checkout it is given, so it keeps to documented names.

Calls arrive pickled on standard input, and their results leave on standard output.
"""

import os
import pickle
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from roomlight.client import Client, Frame
from roomlight.shared.request import Request

Job = tuple[list[dict[str, Any]], dict[str, Any]]
_MODEL_STAGES = "observation", "segmentation", "completion", "intensity", "regression"
_UPDATES = 60  # in a turn


@cache
def _estimator() -> Any:
    from roomlight.services.local import Estimator

    if not any(name.startswith("ROOMLIGHT_") for name in os.environ):  # Then nothing of the server is needed.
        return Estimator()
    from roomlight.deployments.settings import load_settings

    return Estimator(load_settings().models())


def _built(job: Job) -> tuple[list[Frame], Request]:
    return [Frame(**fields) for fields in job[0]], Request(**job[1])


def _timed_stages() -> AbstractContextManager[dict[str, float]]:
    package = "roomlight.services.runtime" if find_spec("roomlight.services.runtime") else "roomlight.services"
    return import_module(f"{package}.stages").timed()


def estimate(job: Job) -> list[tuple[object, ...]]:
    return [
        (each.sh, each.position, each.positional, [(one.sh, one.environment) for one in each.candidates])
        for each in _estimator().run(*_built(job))
    ]


def time_estimates(jobs: list[Job], clock: str) -> float:
    """Milliseconds for `run_many`: on the "wall", of the "cpu", or on the wall but "outside" the model stages."""
    built, estimator = list(map(_built, jobs)), _estimator()
    now = time.process_time if clock == "cpu" else time.perf_counter
    with _timed_stages() as stages:
        start = now()
        estimator.run_many(built)
        seconds = now() - start
    return 1000 * (seconds - sum(stages.get(name, 0) for name in _MODEL_STAGES if clock == "outside"))


def time_client(url: str, key: str | None, rgb: Any, hfov: float, turns: int) -> dict[str, list[float]]:
    """Each call's milliseconds in each turn."""
    times = defaultdict(list)
    with Client(url, key=key) as client, client.session() as session, client.session() as offline:
        offline.estimate(Frame(rgb, hfov))
        offline.delete()
        calls: dict[str, Callable[[int], object]] = {
            "`estimate`": lambda turn: session.estimate(Frame(rgb, hfov), seed=turn),
            "`latest`, reading one map": lambda _: session.latest()[0].environment,
            "`latest`, reading five maps": lambda _: [each.environment for each in session.latest()[0].candidates],
            "`update`": lambda turn: [
                offline.update(Frame(rgb, hfov, timestamp=(turn * _UPDATES + index) / 30)) for index in range(_UPDATES)
            ],
        }
        for turn in range(turns):
            for name, call in calls.items():
                start = time.perf_counter()
                call(turn)
                times[name].append(1000 * (time.perf_counter() - start) / (_UPDATES if name == "`update`" else 1))
    return dict(times)


def _serve() -> None:
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Whatever a library prints must stay out of the results.
    calls = os.fdopen(sys.stdin.fileno(), "rb")
    while calls.peek(1):
        function, arguments = pickle.load(calls)
        pickle.dump(globals()[function](*arguments), results)
        results.flush()


if __name__ == "__main__":
    _serve()
