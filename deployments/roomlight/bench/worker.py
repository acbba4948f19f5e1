"""The script that a checkouts.Worker runs. It imports whichever checkout it is given, so it keeps to documented names.

Calls arrive pickled on standard input, and their results leave on standard output.
"""

import os
import pickle
import sys
from functools import cache
from typing import Any

from roomlight.client import Frame
from roomlight.services.local import Estimator
from roomlight.shared.request import Request

Job = tuple[list[dict[str, Any]], dict[str, Any]]


@cache
def _estimator() -> Estimator:
    return Estimator()


def _built(job: Job) -> tuple[list[Frame], Request]:
    return [Frame(**fields) for fields in job[0]], Request(**job[1])


def estimate(job: Job) -> list[tuple[object, ...]]:
    return [
        (each.sh, each.position, each.positional, [(one.sh, one.environment) for one in each.candidates])
        for each in _estimator().run(*_built(job))
    ]


def _serve() -> None:
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Whatever a library prints must stay out of the results.
    while sys.stdin.buffer.peek(1):  # type: ignore[attr-defined]
        function, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(globals()[function](*arguments), results)
        results.flush()


if __name__ == "__main__":
    _serve()
