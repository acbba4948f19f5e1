"""How the time grows with the photo, the views, the probes and the users."""

import math
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import numpy as np

from roomlight.bench.photos import photo
from roomlight.bench.requests import in_process
from roomlight.bench.rig import Rig
from roomlight.bench.scene import Camera
from roomlight.bench.tables import Cell, Table
from roomlight.bench.timing import Call, Median, interleaved
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import UnavailableError
from roomlight.shared.request import CANDIDATES, Request

_PATIENCE = 300  # seconds for which a user tries again


def grid(times: Mapping[tuple[str, str], Median]) -> dict[str, dict[str, Cell]]:
    rows: dict[str, dict[str, Cell]] = {}
    for (row, column), each in times.items():
        rows.setdefault(row, {})[column] = each.ms
    return rows


def _warm(rig: Rig) -> None:
    """One small turn, in place of a whole one."""
    for call in _asking(rig, "", 2, 1).values():
        call()


def photos(rig: Rig) -> Iterator[Table]:
    sizes: dict[str, int] = {}

    def contenders() -> dict[tuple[str, str], Call]:
        calls: dict[tuple[str, str], Call] = {}
        for width, kind in rig.plan.photos:
            row, data = f"{width}×{width * 3 // 4} {kind}", photo(Camera(room=0), width, kind)
            sizes[row] = len(data)
            calls[row, "decoding alone"] = partial(Frame.decode, data)
            calls[row, "in process"] = partial(in_process, rig, data)
            calls[row, "HTTP"] = rig.api.one_shot(data)
        return calls

    _warm(rig)
    rows = grid(interleaved(contenders, rig.plan.few_turns, warm=False))
    yield Table(
        "Photos, ms",
        {row: {"file, KB": sizes[row] / 1000, **cells} for row, cells in rows.items()},
        f"From the file's bytes to the JSON of five candidates; medians of {rig.plan.few_turns}.",
    )


def _asking(rig: Rig, row: str, views: int, probes: int) -> dict[tuple[str, str], Call]:
    calls: dict[tuple[str, str], Call] = {}
    for name, candidates in ("five maps", CANDIDATES), ("SH only", 0):
        camera = Camera(room=0)
        frames = list(map(camera.frame, range(views)))
        request = Request([camera.probe() for _ in range(probes)], candidates=candidates)
        calls[row, f"{name}, in process"] = partial(rig.estimator.run, frames, request)
        calls[row, f"{name}, HTTP"] = rig.api.estimate(rig.api.session(), frames, request)
    return calls


def _sweep(rig: Rig, title: str, note: str, cases: Mapping[str, tuple[int, int]]) -> Table:
    def contenders() -> dict[tuple[str, str], Call]:
        rig.api.clear()
        return {name: call for row, case in cases.items() for name, call in _asking(rig, row, *case).items()}

    _warm(rig)
    rows = grid(interleaved(contenders, rig.plan.few_turns, warm=False))
    return Table(title, rows, f"{note} HTTP also uploads them and encodes the maps. Medians of {rig.plan.few_turns}.")


def views(rig: Rig) -> Iterator[Table]:
    note = "One probe, from that many 320×240 frames with depth, all of them new."
    yield _sweep(rig, "Views, ms", note, {str(count): (count, 1) for count in rig.plan.views})


def probes(rig: Rig) -> Iterator[Table]:
    note = "That many probes in one request, from four new 320×240 frames with depth."
    yield _sweep(rig, "Probes, ms", note, {str(count): (4, count) for count in rig.plan.probes})


def _answered(rig: Rig, request: httpx.Request) -> tuple[float, int]:
    """The milliseconds until the answer, and the refusals on the way."""
    start, refusals = time.perf_counter(), 0
    while (response := rig.api.http.send(request)).status_code in (429, 503):
        if time.perf_counter() - start > _PATIENCE:
            raise UnavailableError(f"the server refused a request for {_PATIENCE} s")
        refusals += 1
        time.sleep(float(response.headers.get("Retry-After", 1)))
    response.raise_for_status()
    return 1000 * (time.perf_counter() - start), refusals


def users(rig: Rig) -> Iterator[Table]:
    rows: dict[str, dict[str, Cell]] = {}
    rig.api.one_shot(photo(Camera(room=0), 640))()
    for count in rig.plan.users:
        total = count * math.ceil(rig.plan.least_requests / count)
        uploads = [rig.api.upload(photo(Camera(room=0), 640)) for _ in range(total)]
        start = time.perf_counter()
        with ThreadPoolExecutor(count) as threads:
            waits, refusals = zip(*threads.map(partial(_answered, rig), uploads), strict=True)
        rows[str(count)] = {
            "estimates": total,
            "a second": total / (time.perf_counter() - start),
            "median, ms": float(np.median(waits)),
            "slowest, ms": max(waits),
            "refusals": sum(refusals),
        }
    note = "That many users send 640×480 JPEGs at once, without a pause. The times include obeying any `Retry-After`."
    yield Table("Users", rows, note)
