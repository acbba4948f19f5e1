"""A whole run: its sections in order, and its report, which is written again after each."""

import json
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from roomlight.bench import commands, diffusion, interfaces, library, requests, sweeps
from roomlight.bench.rig import Rig
from roomlight.bench.server import reached
from roomlight.bench.tables import Table, described, machine
from roomlight.bench.targets import targets
from roomlight.shared.errors import InputError

Section = Callable[[Rig], Iterator[Table]]


def _named(*sections: Section) -> dict[str, Section]:
    return {section.__name__: section for section in sections}


SERVED = _named(
    requests.requests, sweeps.photos, sweeps.views, sweeps.probes, sweeps.users, interfaces.clients, interfaces.exports
)
# The server has stopped by then, so that these have the machine to themselves.
ALONE = _named(library.library, commands.startup, commands.cli, diffusion.paper, diffusion.controlnet)


@dataclass
class Run:
    rig: Rig
    out: Path
    say: Callable[[str], None]
    tables: dict[str, Table] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    _memory: dict[str, dict[str, float]] = field(default_factory=dict)

    def measure(self, only: Collection[str], url: str | None) -> None:
        """A section that fails is noted, and the rest still run."""
        if unknown := [name for name in only if name not in SERVED | ALONE]:
            raise InputError(f"there is no section {unknown[0]!r}; choose from {', '.join(SERVED | ALONE)}")
        served, alone = ({k: v for k, v in each.items() if k in only or not only} for each in (SERVED, ALONE))
        self.out.mkdir(parents=True, exist_ok=True)
        if served:
            self.say("Reaching the server...")
            with reached(url, self.out / "server.log", keyed=False) as self.rig.server, self.rig.api.http:
                self._weigh("when ready")
                self._run(served)
            self.rig.server = None
        self._run(alone)

    def markdown(self) -> str:
        failures = (f"**The section `{name}` failed:** {cause}" for name, cause in self.failures.items())
        tables = (table.markdown() for table in (self._targets(), *self.tables.values()))
        return "\n\n".join([described(self._machine()), *failures, *tables]) + "\n"

    def _run(self, sections: Mapping[str, Section]) -> None:
        for name, section in sections.items():
            start = time.monotonic()
            try:
                for table in section(self.rig):
                    self.tables[table.title] = table
                if self.rig.server:
                    self._weigh(f"after `{name}`")
                    self.rig.api.clear()
            except Exception as error:
                self.failures[name] = f"{type(error).__name__}: {error}"
            self._write()
            self.say(f"{name}: {self.failures.get(name, 'done')}, in {time.monotonic() - start:.0f} s")

    def _weigh(self, moment: str) -> None:
        if self.rig.server and (parts := self.rig.server.memory()):
            self._memory[moment] = {name: size / 1e6 for name, size in {"all": sum(parts.values()), **parts}.items()}
            self.rig.figures["memory"] = max(row["all"] for row in self._memory.values()) / 1000
            title, note = "The server's memory, MB", "Proportional set size. The target is judged by the largest."
            self.tables.pop(title, None)
            self.tables[title] = Table(title, self._memory, note)

    def _machine(self) -> dict[str, str]:
        gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else "none"
        return machine() | {"GPU": gpu, "torch": f"{torch.__version__} with {torch.get_num_threads()} thread(s)"}

    def _targets(self) -> Table:
        return targets(self.rig.figures, gpu=torch.cuda.is_available())

    def _write(self) -> None:
        report = {
            "version": 1,
            "machine": self._machine(),
            "plan": {name: value for name, value in asdict(self.rig.plan).items() if name != "typescript"},
            "figures": self.rig.figures,
            "tables": [asdict(table) for table in (self._targets(), *self.tables.values())],
            "failures": self.failures,
        }
        (self.out / "bench.json").write_text(json.dumps(report, indent=1))
        (self.out / "bench.md").write_text(self.markdown(), "utf-8")
