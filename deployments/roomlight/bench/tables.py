"""Results as Markdown tables, and the machine that gave them."""

import os
import platform
import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil

Cell = float | str | None
Rows = Mapping[str, Mapping[str, Cell]]


@dataclass(frozen=True)
class Table:
    title: str
    rows: Rows
    note: str = ""

    def grid(self) -> str:
        columns = list(dict.fromkeys(name for row in self.rows.values() for name in row))
        lines = [["", *columns], *([name, *(shown(row.get(c)) for c in columns)] for name, row in self.rows.items())]
        head, *body = ("| " + " | ".join(line) + " |" for line in lines)
        return "\n".join([head, "|---" * len(lines[0]) + "|", *body])

    def markdown(self) -> str:
        return "\n\n".join(filter(None, [f"### {self.title}", self.note, self.grid()]))


def shown(cell: Cell) -> str:
    """Three significant figures, or all those before the point."""
    if cell is None or isinstance(cell, str):
        return cell or ""
    return f"{cell:,.0f}" if abs(cell) >= 99.95 else f"{round(cell, 4):.3g}"


def machine() -> dict[str, str]:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text() if info.exists() else "")
    return {
        "CPU": model[1] if model else platform.machine(),
        "cores": str(os.process_cpu_count()),
        "memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "system": platform.system(),
        "Python": platform.python_version(),
        "roomlight": version("roomlight"),
    }


def described(facts: Mapping[str, object]) -> str:
    return "; ".join(f"{name} {value}" for name, value in facts.items()) + "."
