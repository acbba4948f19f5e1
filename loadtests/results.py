"""What happened to each request, summed up by phase, and judged."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

FIRST, PAN, ROOM, READ, PROBE = "first estimate", "pan estimate", "room estimate", "cached read", "SH probe"
TOKEN, OPEN, ADD, DELETE = "token", "open", "add frames", "delete"
GENERATED = FIRST, PAN, ROOM
ESTIMATE, EVERY = "any estimate", "any request"

Outcome = Literal["right", "refused", "failed"]


@dataclass(frozen=True, slots=True)
class Record:
    time: float  # of its end, in seconds from the start of the run
    kind: str
    ms: float
    outcome: Outcome
    cause: str = ""
    cached: bool = False
    sent: int = 0  # bytes
    received: int = 0


@dataclass(frozen=True)
class Sample:
    """The state at a moment. Sizes are in bytes."""

    time: float
    users: int
    memory: dict[str, float]
    sessions: list[int]
    rooms: list[int]

    @property
    def without_redis(self) -> float:
        return sum(size for part, size in self.memory.items() if part != "Redis")


@dataclass(frozen=True)
class Tally:
    """The percentiles are of the right answers, in milliseconds."""

    right: int = 0
    refused: int = 0
    failed: int = 0
    cached: int = 0
    p50: float | None = None
    p99: float | None = None

    @classmethod
    def of(cls, records: Sequence[Record]) -> Tally:
        times, outcomes = [each.ms for each in records if each.outcome == "right"], [each.outcome for each in records]
        p50, p99 = np.percentile(times, [50, 99], method="inverted_cdf").tolist() if times else (None, None)
        cached = sum(each.cached for each in records)
        return cls(len(times), outcomes.count("refused"), outcomes.count("failed"), cached, p50, p99)

    @property
    def total(self) -> int:
        return self.right + self.refused + self.failed


def tallies(records: Sequence[Record]) -> dict[str, Tally]:
    kinds = {kind: (kind,) for kind in (*GENERATED, READ, PROBE, TOKEN, OPEN, ADD, DELETE)}
    groups = {ESTIMATE: GENERATED, **kinds, EVERY: tuple(kinds)}
    return {name: Tally.of([each for each in records if each.kind in group]) for name, group in groups.items()}


@dataclass(frozen=True)
class Objectives:
    """Times are in milliseconds, and the rest are shares."""

    estimate_p99: float = field(default=3000, metadata={"help": "ms, for estimates with maps"})
    read_p99: float = field(default=250, metadata={"help": "ms, for cached reads"})
    probe_p99: float = field(default=1000, metadata={"help": "ms, for SH-only requests"})
    refusals: float = field(default=0.01, metadata={"help": "the share of estimates, and of all requests, refused"})
    deadline: float = field(default=5000, metadata={"help": "ms within which an estimate counts as goodput"})
    goodput: float = field(default=0.85, metadata={"help": "the share of peak goodput left at twice capacity"})
    growth: float = field(default=0.05, metadata={"help": "the share by which memory may grow and be flat"})


@dataclass(frozen=True)
class Phase:
    """A stretch of steady load. A request belongs to the phase in which it ended."""

    name: str
    users: int
    start: float
    seconds: float
    kinds: dict[str, Tally]
    goodput: float = 0  # right estimates within the deadline, a second
    sent: float = 0  # bytes a second
    received: float = 0
    cores: dict[str, float] = field(default_factory=dict)  # in use, by part of the server
    generator_cores: float = 0
    memory: dict[str, float] = field(default_factory=dict)  # at its end
    session_bytes: float | None = None  # the mean in Redis
    room_bytes: float | None = None

    def misses(self, objectives: Objectives) -> list[str]:
        """Why its users were not held, if they were not."""
        limits = {ESTIMATE: objectives.estimate_p99, READ: objectives.read_p99, PROBE: objectives.probe_p99}
        missed = {f"{kind} p99": (self.kinds[kind].p99 or 0) > limit for kind, limit in limits.items()}
        shared = self.kinds[ESTIMATE], self.kinds[EVERY]
        missed["refusals"] = any(each.refused > objectives.refusals * each.total for each in shared)
        missed |= {"failures": self.kinds[EVERY].failed > 0, "no estimates": not self.kinds[ESTIMATE].right}
        return [cause for cause, happened in missed.items() if happened]


@dataclass(frozen=True)
class Check:
    objective: str
    measured: str
    met: bool | None  # None if it could not be measured


def users_held(phases: Sequence[Phase], objectives: Objectives) -> int:
    return max((phase.users for phase in phases if not phase.misses(objectives)), default=0)


def memory_trend(samples: Sequence[Sample], growth: float) -> Check:
    """By a straight line through the samples, since one request can move any one of them."""
    objective = f"After warm-up, the server's memory grows by at most {growth:.0%}"
    if len(samples := [each for each in samples if each.memory]) < 3:
        return Check(objective, "", None)
    times = np.array([each.time for each in samples]) - samples[0].time
    slope, start = np.polyfit(times, [each.without_redis / 1e6 for each in samples], 1).tolist()
    change = float(slope * times[-1] / start)
    measured = f"{change:+.1%} in {times[-1] / 60:.1f} minutes: {60 * slope:+.1f} MB a minute, from {start:,.0f} MB"
    return Check(objective, measured, change <= growth)


def grown(what: str, before: float | None, after: float | None, growth: float) -> Check:
    objective = f"{what} grows by at most {growth:.0%}"
    if not before or not after:
        return Check(objective, "", None)
    measured = f"{after / before - 1:+.1%}: from {before / 1e6:,.2f} MB to {after / 1e6:,.2f} MB"
    return Check(objective, measured, after <= before * (1 + growth))
