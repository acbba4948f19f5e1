"""The overload profile: find the peak goodput, then offer twice as much."""

import random
import time
from argparse import Namespace
from collections.abc import Callable
from itertools import count

import gevent
from gevent.pool import Group

from loadtests.phone import Phone
from loadtests.profiles import lit
from loadtests.results import FIRST, PROBE, READ, Check, Phase
from loadtests.trial import Trial
from roomlight.bench.scene import HEADINGS
from roomlight.shared import wire


class Newcomer(Phone):
    """It wants only a first estimate, so that every request is the same work whatever the load."""

    abstract = True
    _unsent: list[wire.Message] | None = None

    def ask(self, sending: Callable[[], None] = lambda: None) -> None:
        self._unsent = self._unsent or self.frames([random.randrange(HEADINGS)])
        if opened := self.open():
            sending()
        if opened and self.estimate(FIRST, self._unsent):
            self._unsent = None
            self.delete()
        else:
            gevent.sleep(self.retry_after or 1)

    def keep_asking(self) -> None:
        while True:
            self.ask()


def _every(seconds: float, phone: Phone, request: Callable[[], object]) -> None:
    while True:
        start = time.monotonic()
        request()
        gevent.sleep(max(start + seconds * random.uniform(0.5, 1.5) - time.monotonic(), phone.retry_after))


def _offer(trial: Trial, rate: float, phones: list[Newcomer], most: int, group: Group, sent: list[float]) -> None:
    """Arrivals keep to the clock, whatever the server does. While one phone waits, another takes the next turn."""
    free, start = list(phones), time.monotonic()

    def ask(phone: Newcomer) -> None:
        phone.ask(lambda: sent.append(trial.now))
        free.append(phone)

    for slot in count():
        gevent.sleep(max(start + (slot + random.random()) / rate - time.monotonic(), 0))
        if not free and len(phones) < most:
            phones.append(Newcomer(trial.environment))
            free.append(phones[-1])
            trial.others = len(phones)
        if free:
            group.spawn(ask, free.pop())


def overload(trial: Trial, options: Namespace) -> None:
    """Find the peak goodput with users who never pause, then offer twice that at a fixed rate."""
    seconds, phones, group = options.seconds, list[Newcomer](), Group()
    reader, prober = lit(trial, 4), lit(trial, 4)
    try:
        group.spawn(_every, 0.5, reader, lambda: reader.read(fresh=True))
        group.spawn(_every, 1, prober, lambda: prober.estimate(PROBE, [], prober.camera.probe(), 0))
        trial.phase("no generation", seconds / 2)
        ladder, askers = [], []
        for users in sorted(options.users):
            for _ in range(users - len(phones)):
                phones.append(Newcomer(trial.environment))
                askers.append(group.spawn(phones[-1].keep_asking))
            trial.others = users
            ladder.append(trial.phase(f"{users} at once", seconds, seconds / 8))
        gevent.killall(askers)
        if not (peak := max(phase.goodput for phase in ladder)):
            trial.check(Check("Some estimate comes within the deadline", "none did", False))
            return
        _leave(phones)
        group.spawn(_offer, trial, 2 * peak, phones, options.most_users, group, sent := list[float]())
        phase = trial.phase("twice capacity", 3.5 * seconds, seconds / 2)
        _judge(trial, phase, peak, sum(0 <= each - phase.start < phase.seconds for each in sent) / phase.seconds)
    finally:
        group.kill()
        _leave([*phones, reader, prober])
        trial.others = 0


def _leave(phones: list[Newcomer] | list[Phone]) -> None:
    Group().map(Phone.delete, phones)


def _judge(trial: Trial, phase: Phase, peak: float, offered: float) -> None:
    objectives = trial.objectives
    trial.check(
        Check(
            "The load is at least 1.9× the peak",
            f"{offered / peak:.2f}×: {offered:.2f} a second",
            offered >= 1.9 * peak,
        ),
        Check(
            f"Goodput within {objectives.deadline:g} ms stays above {objectives.goodput:.0%} of its peak",
            f"{phase.goodput / peak:.0%}: {phase.goodput:.2f} a second against {peak:.2f}",
            phase.goodput > objectives.goodput * peak,
        ),
    )
    for kind, limit in (READ, objectives.read_p99), (PROBE, objectives.probe_p99):
        tally = phase.kinds[kind]
        measured = f"p50 {tally.p50:.0f} ms, p99 {tally.p99:.0f} ms; " if tally.p50 and tally.p99 else ""
        met = tally.p99 is not None and tally.p99 <= limit and tally.refused <= objectives.refusals * tally.total
        objective = f"Meanwhile, the p99 of a {kind} is at most {limit:g} ms"
        trial.check(Check(objective, f"{measured}{tally.refused} of {tally.total} refused", met))
