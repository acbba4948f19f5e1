"""The sections that need no server, nor Ray or Redis."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from roomlight.bench import targets
from roomlight.bench.checkouts import COMMAND, Checkout, Worker, job
from roomlight.bench.photos import photo
from roomlight.bench.rig import Reading, Rig, stopwatch
from roomlight.bench.scene import Camera
from roomlight.bench.tables import Table
from roomlight.services.backends import device_name
from roomlight.shared.request import Request


def library(rig: Rig) -> Iterator[Table]:
    batch = 2 if rig.quick else 8 if device_name() == "cpu" else 128

    def timing(worker: Worker, clock: str, count: int = 1, width: int = 640) -> Reading:
        jobs = [job([Camera(room=0).frame(view, width, depth=False)], Request()) for view in range(count)]
        return partial(worker.call, "time_estimates", jobs, clock)

    def singly(worker: Worker) -> dict[str, Reading]:
        outside = timing(one_thread[worker.name], "outside")
        return {targets.ONE: timing(worker, "wall"), "Its CPU time": timing(worker, "cpu"), targets.OUTSIDE: outside}

    def batched(worker: Worker) -> dict[str, Reading]:
        milliseconds = timing(worker, "wall", batch, 320)
        return {targets.BATCHED: lambda: 1000 * batch / milliseconds()}

    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(checkout)) for checkout in rig.checkouts]
        one_thread = {each.name: stack.enter_context(Worker(each, OMP_NUM_THREADS="1")) for each in rig.checkouts}
        yield rig.compared(targets.LIBRARY, "From a 640×480 frame.", workers, singly, 9)
        yield rig.compared(targets.THROUGHPUT, f"{batch} frames of 320×240 at once.", workers, batched)


def _process(checkout: Checkout, *command: str | Path) -> Reading:
    return stopwatch(partial(subprocess.run, command, check=True, capture_output=True, env=checkout.environment()))


def startup(rig: Rig) -> Iterator[Table]:
    def cases(checkout: Checkout) -> dict[str, Reading]:
        imports = "import numpy, httpx", "import roomlight.client"
        return {f"`{line}`": _process(checkout, sys.executable, "-c", line) for line in imports} | {
            "`roomlight --help`": _process(checkout, *COMMAND, "--help")
        }

    yield rig.compared("Start-up, ms", "Each includes starting Python.", rig.checkouts, cases, 5)


def cli(rig: Rig) -> Iterator[Table]:
    def cases(checkout: Checkout) -> dict[str, Reading]:
        out = Path(folder, checkout.name)
        return {
            "`roomlight estimate`, a 640×480 JPEG": _process(checkout, *COMMAND, "estimate", path, "--out", out),
            "`roomlight export`": _process(checkout, *COMMAND, "export", out / path.stem, "--out", out / "export"),
        }

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "room.jpg")).write_bytes(photo(Camera(room=0), 640))
        yield rig.compared("Commands, ms", "From starting Python to its exit.", rig.checkouts, cases)


def _time_diffusion(stock: bool, full_size: bool) -> tuple[float, str]:
    if stock:  # The command's own thread settings could slow stock torch, which reads them as it loads.
        for variable in "OMP_WAIT_POLICY", "OPENBLAS_NUM_THREADS":
            os.environ.pop(variable, None)
    from roomlight.bench import diffusion

    return diffusion.measure(tuned=not stock, full_size=full_size)


def _diffusion(rig: Rig, title: str, *, stock: bool) -> Table:
    # In a new process, no thread count or other setting of torch is left over from the rest.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        seconds, method = process.submit(_time_diffusion, stock, not rig.quick).result()
    row = "Five HDR candidates" + (", from miniature models" if rig.quick else "")
    return Table(title, {row: {"seconds": seconds}}, method)


def paper(rig: Rig) -> Iterator[Table]:
    yield _diffusion(rig, "The paper's pipeline", stock=True)


def controlnet(rig: Rig) -> Iterator[Table]:
    yield _diffusion(rig, "The `controlnet` family", stock=False)
