"""The paper's pipeline on stock diffusers, and the `controlnet` family, both with random weights."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from roomlight.bench.rig import Rig
from roomlight.bench.tables import Table


def _time(name: str, full_size: bool) -> tuple[float, str]:
    if name == "paper":  # The command's own thread settings could slow stock torch, which reads them as it loads.
        for variable in "OMP_WAIT_POLICY", "OPENBLAS_NUM_THREADS":
            os.environ.pop(variable, None)
    from roomlight.services.controlnet import timing

    result = (timing.time_paper if name == "paper" else timing.time_family)(full_size=full_size)
    return result.seconds, result.method


def _timed(rig: Rig, name: str, title: str) -> Table:
    # In a new process, no thread count or other setting of torch is left over from the rest.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        seconds, method = process.submit(_time, name, rig.plan.full_size).result()
    if rig.plan.full_size:
        rig.figures[name] = 1000 * seconds
    row = "Five HDR candidates" + ("" if rig.plan.full_size else ", from miniature models")
    return Table(title, {row: {"seconds": seconds}}, method)


def paper(rig: Rig) -> Iterator[Table]:
    yield _timed(rig, "paper", "The paper's pipeline")


def controlnet(rig: Rig) -> Iterator[Table]:
    yield _timed(rig, "controlnet", "The `controlnet` family")
