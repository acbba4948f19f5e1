"""The speed targets, judged by a run's tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from roomlight.bench.tables import Cell, Table, shown

# The titles and rows that are judged or published.
REQUESTS, PHOTO = "Requests, ms", "A 640×480 JPEG to the JSON of five candidates"
SESSION, PROBES, CLIENTS = "A session's next frame, CPU-ms", "Probes, ms", "Clients, ms"
LIBRARY, ONE, OUTSIDE = "In process, ms", "Five candidates", "Outside the model stages, on one thread"
THROUGHPUT, BATCHED = "In process, estimates a second", "`run_many`"
FILES = "Files, ms"
_FIVE_MAPS = "`latest`, reading five maps"


@dataclass(frozen=True)
class Target:
    label: str
    table: str
    row: str
    limit: float
    over: str | None = None  # the row that it is divided by
    relative: bool = False  # The limit is a share of the other checkout's figure.
    least: bool = False  # The limit is a floor.
    gpu: bool = False

    def _figure(self, tables: Mapping[str, Table], column: str) -> float | None:
        rows = tables[self.table].rows if self.table in tables else {}
        value, divisor = (rows.get(row, {}).get(column) if row else 1.0 for row in (self.row, self.over))
        return value / divisor if isinstance(value, float) and isinstance(divisor, float) else None

    def judged(self, tables: Mapping[str, Table], columns: Sequence[str], *, gpu: bool) -> dict[str, Cell]:
        figures = {column: self._figure(tables, column) if gpu or not self.gpu else None for column in columns}
        ours, theirs, *_ = *figures.values(), None
        limit = (theirs and self.limit * theirs) if self.relative else self.limit
        target = f"at {'least' if self.least else 'most'} {shown(self.limit)}{'× the other' * self.relative}"
        if ours is None or limit is None:
            return {**figures, "target": target, "result": "unmeasured"}
        met = ours >= limit if self.least else ours <= limit
        return {**figures, "target": target, "result": "met" if met else "**missed**"}


TARGETS = (
    Target("A photo over HTTP, five candidates, ms", REQUESTS, PHOTO, 0.4, relative=True),
    Target("A full session's next frame and estimate, CPU-ms", SESSION, "32", 1 / 3, relative=True),
    Target("The same at 32 frames, against 4", SESSION, "32", 1.3, over="4"),
    Target("Sixteen probes with maps, against one", PROBES, "16", 6, over="1"),
    Target(
        "Reading five maps in Node.js, against Python", CLIENTS, f"Node.js: {_FIVE_MAPS}", 2, f"Python: {_FIVE_MAPS}"
    ),
    Target("An estimate outside the model stages, ms", LIBRARY, OUTSIDE, 10),
    Target("On a GPU: an estimate in process, ms", LIBRARY, ONE, 25, gpu=True),
    Target("On a GPU: estimates a second, batched", THROUGHPUT, BATCHED, 300, least=True, gpu=True),
)


def targets(tables: Mapping[str, Table], columns: Sequence[str], *, gpu: bool) -> Table:
    """`columns` names this checkout, and then any other."""
    return Table("Targets", {target.label: target.judged(tables, columns, gpu=gpu) for target in TARGETS})
