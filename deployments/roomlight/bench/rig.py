"""What the sections of a run share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from roomlight.bench.checkouts import Checkout
from roomlight.bench.tables import Cell, Table
from roomlight.bench.timing import Reading, interleaved

TYPESCRIPT = Path("client_sdk", "typescript")  # in a checkout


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
