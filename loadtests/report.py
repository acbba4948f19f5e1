"""A run's results, as Markdown and JSON. They hold no address, key, token or id."""

import csv
import json
import sys
from collections import Counter
from dataclasses import asdict, astuple, dataclass, field, fields
from pathlib import Path

from loadtests.results import ESTIMATE, EVERY, PROBE, READ, Check, Objectives, Phase, Record, Sample
from roomlight.bench.tables import Cell, Table, described, machine, shown

PLOTS = "plots.png"
_VERDICTS = {True: "met", False: "**missed**", None: "unmeasured"}


@dataclass
class Report:
    profile: str
    out: Path
    objectives: Objectives
    options: dict[str, object]
    records: list[Record] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    phases: list[Phase] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    finished: bool = False

    def all_checks(self) -> list[Check]:
        failed = sum(each.outcome == "failed" for each in self.records)
        objective = "No 500, wrong answer, lost reply, or refusal without Retry-After"
        unfinished = [] if self.finished else [Check("The run reaches its end", "it has not", False)]
        return [*self.checks, Check(objective, f"{failed} of {len(self.records):,} requests", not failed), *unfinished]

    @property
    def passed(self) -> bool:
        return all(check.met is not False for check in self.all_checks())

    def add(self, phase: Phase) -> None:
        self.phases.append(phase)
        self.write()
        cells = (f"{name} {shown(cell)}" for name, cell in self._summary(phase).items() if cell is not None)
        print(f"{phase.name}: {'; '.join(cells)}", file=sys.stderr, flush=True)

    def write(self) -> None:
        report = {
            "version": 1,
            "profile": self.profile,
            "machine": machine(),
            "options": self.options,
            "passed": self.passed,
            "checks": list(map(asdict, self.all_checks())),
            "tables": list(map(asdict, self._tables())),
            "phases": list(map(asdict, self.phases)),
            "samples": list(map(asdict, self.samples)),
        }
        (self.out / "report.json").write_text(json.dumps(report))
        (self.out / "report.md").write_text(self.markdown(), "utf-8")

    def write_requests(self) -> None:
        with (self.out / "requests.csv").open("w", newline="") as file:
            csv.writer(file).writerows([[each.name for each in fields(Record)], *map(astuple, self.records)])

    def _tables(self) -> list[Table]:
        verdicts = {c.objective: {"measured": c.measured, "result": _VERDICTS[c.met]} for c in self.all_checks()}
        tables = [Table("Objectives", verdicts), self._capacity(), self._latency(), *self._costs(), self._errors()]
        return [table for table in tables if table.rows]

    def markdown(self) -> str:
        head = [f"## Load test: {self.profile}", f"The load generator's machine: {described(machine())}"]
        return "\n\n".join([*head, *map(Table.markdown, self._tables()), f"![Plots]({PLOTS})"]) + "\n"

    def _summary(self, phase: Phase) -> dict[str, Cell]:
        every, estimates = phase.kinds[EVERY], phase.kinds[ESTIMATE]
        row: dict[str, Cell] = {"users": phase.users, "requests/s": every.total / phase.seconds}
        row |= {"estimate requests/s": estimates.total / phase.seconds, "goodput/s": phase.goodput}
        for name, kind in ("estimate", ESTIMATE), ("read", READ), ("SH", PROBE):
            tally = phase.kinds[kind]
            row[f"{name} p50 / p99"] = f"{shown(tally.p50)} / {shown(tally.p99)}" if tally.right else None
        row |= {"refused": every.refused, "failed": every.failed}
        row["Redis KB a session"] = phase.session_bytes and phase.session_bytes / 1000
        if self.profile != "overload" and phase.users:
            misses = phase.misses(self.objectives)
            row["held"] = f"no: {', '.join(misses)}" if misses else "yes"
        return row

    def _capacity(self) -> Table:
        o = self.objectives
        note = f"Times are in ms. Goodput counts right estimates with maps that came within {o.deadline:g} ms."
        if self.profile != "overload":
            note += (
                f" Users are held if nothing fails, at most {o.refusals:.0%} is refused, and p99 is at most "
                f"{o.estimate_p99:g} for estimates, {o.read_p99:g} for cached reads and {o.probe_p99:g} for SH."
            )
        return Table("Capacity", {phase.name: self._summary(phase) for phase in self.phases}, note)

    def _latency(self) -> Table:
        rows = {
            f"{phase.name}: {kind}": asdict(tally)
            for phase in self.phases
            for kind, tally in phase.kinds.items()
            if tally.total and kind not in (ESTIMATE, EVERY)
        }
        return Table("Each kind of request", rows, "Counts, and ms. With under 100 answers, p99 is the slowest.")

    def _costs(self) -> list[Table]:
        watched, idle = [phase for phase in self.phases if phase.cores], self.phases[0].cores if self.phases else {}
        cores = {
            p.name: {"all": sum(p.cores.values()), **p.cores, "load generator": p.generator_cores} for p in watched
        }
        memory = {
            p.name: {part: size / 1e6 for part, size in {"all": sum(p.memory.values()), **p.memory}.items()}
            for p in watched
        }
        each: dict[str, dict[str, Cell]] = {}
        for phase in self.phases:
            if phase.users and self.profile != "overload":
                ms = {part: 1000 * max(used - idle.get(part, 0), 0) / phase.users for part, used in phase.cores.items()}
                each[phase.name] = {
                    **({"all": sum(ms.values()), **ms} if ms else {}),
                    "KB/s up": phase.sent / 1000 / phase.users,
                    "KB/s down": phase.received / 1000 / phase.users,
                    "Redis KB a room": phase.room_bytes and phase.room_bytes / 1000,
                }
        return [
            Table("One user's cost", each, "The server's CPU-ms for each second of a user, over what it uses idle."),
            Table("Cores in use", cores, "*All* is the server's, without the load generator."),
            Table("Memory, MB", memory, "Proportional set size, at the end of each phase."),
        ]

    def _errors(self) -> Table:
        counts = Counter(f"{r.kind}: {r.outcome}, {r.cause}" for r in self.records if r.outcome != "right")
        return Table("Refusals and failures", {name: {"in the whole run": n} for name, n in counts.most_common()})
