"""New processes, from their start to their exit."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from roomlight.bench.photos import photo
from roomlight.bench.rig import Rig
from roomlight.bench.scene import Camera
from roomlight.bench.server import COMMAND
from roomlight.bench.tables import Table
from roomlight.bench.timing import Call, interleaved

_STARTS = {
    "imports": ("`import numpy, httpx`", (sys.executable, "-c", "import numpy, httpx")),
    "client": ("`import roomlight.client`", (sys.executable, "-c", "import roomlight.client")),
    "help": ("`roomlight --help`", (*COMMAND, "--help")),
}


def _process(*command: str | Path) -> Call:
    return partial(subprocess.run, command, check=True, capture_output=True)


def startup(rig: Rig) -> Iterator[Table]:
    times = interleaved(lambda: {name: _process(*command) for name, (_, command) in _STARTS.items()}, rig.plan.turns)
    rig.figures |= {name: each.ms for name, each in times.items()}
    rows = {_STARTS[name][0]: {"ms": each.ms, "ratio": each.ms / times["imports"].ms} for name, each in times.items()}
    yield Table("Start-up", rows, f"Each includes starting Python; medians of {rig.plan.turns}.")


def cli(rig: Rig) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def estimate(*names: str, width: int = 640) -> Call:
            for name in names:
                (folder / name).write_bytes(photo(Camera(room=0), width))
            return _process(*COMMAND, "estimate", *(folder / name for name in names), "--out", folder)

        def contenders() -> dict[str, Call]:
            return {
                "`roomlight estimate`, a 640×480 JPEG": estimate("one.jpg"),
                "`roomlight estimate`, five of them": estimate(*(f"{index}.jpg" for index in range(5))),
                "`roomlight export`": _process(*COMMAND, "export", folder / "one", "--out", folder / "export"),
            }

        times = interleaved(contenders, rig.plan.few_turns, warm=False)
    note = f"Each starts Python, loads what it needs and writes its files; medians of {rig.plan.few_turns}."
    yield Table("Commands", {name: {"ms": each.ms} for name, each in times.items()}, note)
