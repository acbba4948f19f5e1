"""A whole run: its sections in order, and its report, which is written again after each."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path

from roomlight.bench import alone
from roomlight.bench.rig import Rig
from roomlight.bench.tables import Table, described, machine
from roomlight.bench.targets import targets
from roomlight.services.backends import device_name
from roomlight.shared.errors import InputError

# The functions of served.py, live.py and alone.py. The last run once the servers have stopped.
SERVED = "requests", "photos", "views", "probes", "session", "users", "clients", "exports"
LIVE = "pans", "sharing", "bad_poses", "size"
ALONE = "library", "startup", "cli", "paper", "controlnet"


@dataclass
class Run:
    rig: Rig
    out: Path
    say: Callable[[str], None]
    tables: dict[str, Table] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)

    def measure(self, only: Sequence[str], url: str | None) -> None:
        """A section that fails is noted, and the rest still run."""
        only = only or (LIVE if self.rig.panoramas else SERVED + ALONE)
        for name in only:
            if name not in SERVED + LIVE + ALONE:
                raise InputError(f"there is no section {name!r}; choose from {', '.join(SERVED + LIVE + ALONE)}")
            if name in LIVE and not self.rig.panoramas:
                raise InputError(f"the section {name!r} needs HDR panoramas; name their files or folders")
        self.out.mkdir(parents=True, exist_ok=True)
        if with_server := [name for name in SERVED + LIVE if name in only]:
            self._with_servers(with_server, url)
        for name in (name for name in ALONE if name in only):
            self._run(name, partial(getattr(alone, name), self.rig))

    def markdown(self) -> str:
        failures = (f"**The section `{name}` failed:** {cause}" for name, cause in self.failures.items())
        return "\n\n".join([described(self._machine()), *failures, *map(Table.markdown, self._tables())]) + "\n"

    def _with_servers(self, names: Sequence[str], url: str | None) -> None:
        from roomlight.bench import live, served  # These need Redis's client, and the other sections do not.
        from roomlight.bench.api import Api
        from roomlight.bench.server import reached

        self.say("Reaching the server...")
        with ExitStack() as stack:
            apis: list[Api] = []
            for checkout in self.rig.checkouts:
                log = self.out / f"server-{checkout.name}.log"
                server = stack.enter_context(reached(None if apis else url, log, checkout, keyed=False))
                apis.append(Api(checkout, server))
                stack.enter_context(apis[-1].http)
                stack.callback(apis[-1].clear)
            for name in names:
                self._run(name, partial(getattr(served if name in SERVED else live, name), self.rig, apis))
            if sizes := {api.name: sum(api.server.memory().values()) / 1e6 for api in apis if api.server.pids}:
                memory = Table("Memory, MB", {"The whole server": sizes}, "Proportional set size, after the sections.")
                self._run("memory", lambda: iter([memory]))

    def _run(self, name: str, section: Callable[[], Iterator[Table]]) -> None:
        start = time.monotonic()
        try:
            for table in section():
                self.tables[table.title] = table
        except Exception as error:
            self.failures[name] = f"{type(error).__name__}: {error}"
        tables = list(map(asdict, self._tables()))
        report = {"version": 2, "machine": self._machine(), "tables": tables, "failures": self.failures}
        (self.out / "bench.json").write_text(json.dumps(report, indent=1))
        (self.out / "bench.md").write_text(self.markdown(), "utf-8")
        self.say(f"{name}: {self.failures.get(name, 'done')}, in {time.monotonic() - start:.0f} s")

    def _machine(self) -> dict[str, str]:
        return machine() | {"device": device_name()}

    def _tables(self) -> list[Table]:
        columns = [checkout.name for checkout in self.rig.checkouts]
        judged = targets(self.tables, columns, gpu=device_name() != "cpu")
        measured = any(row[columns[0]] is not None for row in judged.rows.values())
        return [*[judged] * measured, *self.tables.values()]
