"""The step, spike and soak profiles."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

import gevent

from loadtests.phone import Phone
from loadtests.results import FIRST, PAN, PROBE, Check, Phase, Sample, grown, memory_trend, users_held
from loadtests.trial import Trial
from loadtests.users import Visitor
from roomlight.bench.scene import ROOMS, SENT_WIDTH, VIEWS, shot
from roomlight.shared import wire
from roomlight.shared.errors import UnavailableError
from roomlight.shared.request import MAX_FRAMES

_AT_ONCE = 4  # frames in each of the long session's requests


def insist(phone: Phone, request: Callable[[], object]) -> None:
    """For a request that the profile cannot go on without."""
    for _ in range(5):
        if request():
            return
        if not phone.retry_after:
            break
        gevent.sleep(phone.retry_after)
    raise UnavailableError("the server did not answer one user's request; the report's errors say how")


def lit(trial: Trial, views: int) -> Phone:
    """A phone whose session has frames and an estimate."""
    phone = Phone(trial.environment)
    insist(phone, phone.open)
    insist(phone, lambda: phone.estimate(FIRST, phone.frames(range(views)), phone.camera.probe()))
    return phone


def warm_up(trial: Trial, seconds: float) -> None:
    for room, view in product(range(ROOMS), range(VIEWS)):  # Casting one later would stall every user.
        shot(room, view, SENT_WIDTH)
    phone = lit(trial, 2)
    insist(phone, lambda: phone.estimate(PROBE, [], phone.camera.probe(), 0))
    phone.delete()
    trial.phase("idle", min(seconds / 4, 6), min(seconds / 20, 1))


def _steady(trial: Trial, name: str, users: int, seconds: float) -> Phase:
    settle = min(seconds / 4, 10)
    trial.ramp(users, 0.7 * settle)
    return trial.phase(name, seconds, settle)


def _held(trial: Trial, objective: str, *phases: Phase) -> Check:
    misses = dict.fromkeys(miss for phase in phases for miss in phase.misses(trial.objectives))
    return Check(objective, f"missed on {', '.join(misses)}" if misses else "held", not misses)


def step(trial: Trial, options: Namespace) -> None:
    """Add users in steps, until two in a row are not held."""
    phases: list[Phase] = []
    for users in sorted(options.users):
        phases.append(_steady(trial, f"{users} users", users, options.seconds))
        if len(phases) > 1 and all(phase.misses(trial.objectives) for phase in phases[-2:]):
            break
    held, wanted = users_held(phases, trial.objectives), options.hold or min(options.users)
    measured = f"{held}" + (", which is the last step" if held == max(options.users) else "")
    trial.check(Check(f"At least {wanted} users are held", measured, held >= wanted))


def spike(trial: Trial, options: Namespace) -> None:
    """A crowd opens the app within three seconds, and later leaves at once."""
    (usual, crowd), seconds = options.users, options.seconds
    before = _steady(trial, "before", usual, 0.75 * seconds)
    Visitor.midway = False
    trial.ramp(crowd, min(3, seconds / 4))
    trial.phase("spike", seconds)
    trial.ramp(usual, min(1, seconds / 8))
    trial.phase("recovering", seconds / 4)
    after = trial.phase("after", seconds)
    recovery = f"From {seconds / 4:g} s after the crowd has left, they are held again"
    trial.check(_held(trial, f"Before the spike, {usual} users are held", before), _held(trial, recovery, after))


def soak(trial: Trial, options: Namespace) -> None:
    """Steady load, whose first fifth is warm-up. Then one session alone gets ten times the frames that it keeps."""
    (users,), fifth = options.users, options.seconds / 5
    _steady(trial, "warm-up", users, fifth)
    phases = [trial.phase(f"soak {part} of 4", fifth) for part in range(1, 5)]
    samples = [each for each in trial.report.samples if each.time >= phases[0].start]
    trial.check(_held(trial, f"{users} users are held", *phases), memory_trend(samples, trial.objectives.growth))
    trial.dismiss()
    _long_session(trial, options.frames)


def _holders(sample: Sample) -> float:
    """The memory of the deployments that hold a session's frames and its scene."""
    return sum(sample.memory.get(part, 0) for part in ("gateway", "completion"))


def _long_session(trial: Trial, frames: int) -> None:
    phone, usual = Phone(trial.environment), min(MAX_FRAMES, frames)

    def feed(batches: Iterable[list[wire.Message]], every: int) -> Sample:
        for index, batch in enumerate(batches, 1):
            insist(phone, partial(phone.add, batch) if index % every else partial(phone.estimate, PAN, batch))
        return trial.sample()

    def fresh(start: int, end: int) -> Iterator[list[wire.Message]]:
        return (phone.frames(range(view, min(view + _AT_ONCE, end))) for view in range(start, end, _AT_ONCE))

    insist(phone, phone.open)
    first = list(fresh(0, usual))
    # Sent again, frames only change order. So the session is first weighed when it is full of answers too, and when
    # the server has already done the work of a full session a few times.
    before, after = feed([*first, *first[:4]], 1), feed(fresh(usual, frames), 4)
    phone.delete()
    span, growth = f"From {usual} frames to {frames} in one session,", trial.objectives.growth
    trial.check(
        grown(f"{span} its size in Redis", max(before.sessions, default=0), max(after.sessions, default=0), growth),
        grown(f"{span} its holders' memory", _holders(before), _holders(after), growth),
    )
