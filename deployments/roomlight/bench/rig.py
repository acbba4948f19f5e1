"""What the sections of a run share. Contenders take turns, so that the machine's other work falls on all alike."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import Protocol

from roomlight.bench.checkouts import Checkout
from roomlight.bench.tables import Cell, Table

TYPESCRIPT = Path("client_sdk", "typescript")  # in a checkout
_PAUSE = 0.02  # seconds, in which the last contender's threads go idle

Reading = Callable[[], float]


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


class Named(Protocol):
    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class Rig:
    checkouts: list[Checkout] = field(default_factory=lambda: [Checkout()])  # this one first
    quick: bool = False
    panoramas: list[Path] = field(default_factory=list)
    typescript: Path | None = None  # this one's client, if it is not in a checkout

    def turns(self, usual: int) -> int:
        return 1 if self.quick else usual

    def compared[Side: Named](
        self, title: str, note: str, sides: list[Side], cases: Callable[[Side], Mapping[str, Reading]], turns: int = 3
    ) -> Table:
        """A row for each case, and a column for each side."""

        def contenders() -> dict[tuple[str, str], Reading]:
            own = {side.name: cases(side) for side in sides}
            return {(row, name): each[row] for row in own[sides[0].name] for name, each in own.items() if row in each}

        rows: dict[str, dict[str, Cell]] = {}
        for (row, column), reading in interleaved(contenders, self.turns(turns)).items():
            rows.setdefault(row, {})[column] = reading
        return Table(title, rows, f"{note} Medians of {self.turns(turns)}.")
