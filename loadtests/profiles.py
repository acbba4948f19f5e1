"""The step, spike and soak profiles."""

from argparse import Namespace
from collections.abc import Callable

import gevent

from loadtests.phone import Phone
from loadtests.results import FIRST, PAN, PROBE, Check, Phase, Sample, grown, memory_trend, users_held
from loadtests.trial import Trial
from loadtests.users import Visitor
from roomlight.shared.errors import UnavailableError
from roomlight.shared.request import MAX_FRAMES

_FRAMES_AT_ONCE = 4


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


def _long_session(trial: Trial, frames: int) -> None:
    phone, usual = Phone(trial.environment), min(MAX_FRAMES, frames)

    def feed(start: int, end: int, every: int) -> Sample:
        """Every so many requests, and the last, ask for an estimate."""
        for view in range(start, end, _FRAMES_AT_ONCE):
            sent = phone.frames(range(view, min(view + _FRAMES_AT_ONCE, end)))
            asking = (end - 1 - view) // _FRAMES_AT_ONCE % every == 0
            insist(phone, lambda: phone.estimate(PAN, sent) if asking else phone.add(sent))  # noqa: B023
        return trial.sample()

    insist(phone, phone.open)
    # By the first sample the session is full of answers, as well as of frames.
    before, after = feed(0, usual, 1), feed(usual, frames, 4)
    phone.delete()
    span, growth = f"From {usual} frames to {frames} in one session,", trial.objectives.growth
    trial.check(
        grown(f"{span} its size in Redis", max(before.sessions, default=0), max(after.sessions, default=0), growth),
        grown(f"{span} the gateway's memory", before.memory.get("gateway"), after.memory.get("gateway"), growth),
    )
