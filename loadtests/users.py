"""People with an AR app, alone or in a shared room. They pace their requests as the real clients do."""

import random
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import gevent
from gevent.lock import Semaphore
from locust import task

from loadtests.phone import Phone, Position
from loadtests.results import FIRST, PAN, PROBE, ROOM
from loadtests.visit import INTERVAL, MOST_FRAMES, POLL, VISIT, Visit
from roomlight.bench.scene import Camera
from roomlight.shared import wire

_LONGEST_WAIT = 60.0
_PARTY = 3  # devices in a shared room


class Visitor(Phone):
    """One visit follows another, each by a new person."""

    abstract = True
    seconds: ClassVar = VISIT
    # A first visit that is already under way keeps users who start together from staying in step.
    midway: ClassVar = True
    _visited = False

    @task
    def visit(self) -> None:
        self.change_hands()
        plan = Visit.planned(self.camera.rng, self.seconds)
        skipped = random.uniform(0, self.seconds) if self.midway and not self._visited else 0
        self._visited, self._lit, start = True, False, time.monotonic() - skipped
        frames, probes = deque(plan.frames), deque(each for each in plan.probes if each >= skipped)
        unsent: deque[wire.Message] = deque(maxlen=MOST_FRAMES)
        ask_at, read_at, wait = 0.0, 0.0, INTERVAL / 2
        while (now := time.monotonic() - start) < self.seconds:
            while frames and frames[0][0] <= now:
                unsent += self.frames([frames.popleft()[1]])
            if unsent and now >= ask_at:
                if right := self.join() and self.ask(list(unsent)):
                    self._lit, ask_at, read_at = True, now + INTERVAL, now + POLL
                    unsent.clear()
            elif self._lit and probes and probes[0] <= now:
                probes.popleft()
                right = self.place_object()
            elif self._lit and now >= read_at:
                right, read_at = self.read(), now + POLL
            else:
                due = [self.seconds, ask_at if unsent else frames[0][0] if frames else self.seconds]
                gevent.sleep(max(min(due + ([read_at, *probes] if self._lit else [])) - now, 0.001))
                continue
            wait = INTERVAL / 2 if right else min(2 * wait, _LONGEST_WAIT)
            gevent.sleep(0 if right else max(wait, self.retry_after) * random.uniform(1, 1.25))
        self.on_stop()

    def join(self) -> bool:
        raise NotImplementedError

    def ask(self, frames: list[wire.Message]) -> bool | None:
        raise NotImplementedError

    def place_object(self) -> bool | None:
        return True

    def on_stop(self) -> None:
        self.delete()


class SessionUser(Visitor):
    weight = 4
    _object: Position | None = None

    def join(self) -> bool:
        return self.open()

    def ask(self, frames: list[wire.Message]) -> bool | None:
        return self.estimate(PAN if self._lit else FIRST, frames, self._object)

    def place_object(self) -> bool | None:
        self._object = self.camera.probe()
        return self.estimate(PROBE, [], self._object, 0)

    def on_stop(self) -> None:
        self._object = None
        super().on_stop()


@dataclass
class _Party:
    place: str
    seats: int = _PARTY
    present: set[str] = field(default_factory=set)
    lit: bool = False


class RoomUser(Visitor):
    """It joins the newest room that has a seat. Everyone asks for the anchor's light, and the last one out deletes."""

    weight = 1
    _newest: ClassVar[_Party | None] = None
    _door: ClassVar = Semaphore()
    _party: _Party | None = None

    def frames(self, views: Sequence[int]) -> list[wire.Message]:
        self.camera = self.camera if self.camera.room == 0 else Camera(room=0)  # Their frames must agree.
        return super().frames(views)

    def join(self) -> bool:
        if self._party:
            return True
        with self._door:
            party = RoomUser._newest
            if not (party and party.seats and party.present):
                if not (self.open("rooms") and self.place):
                    return False
                party = RoomUser._newest = _Party(self.place)
            self._party, self.place = party, party.place
            party.seats -= 1
            party.present.add(self.person)
        return not party.lit or bool(self.read())

    def ask(self, frames: list[wire.Message]) -> bool | None:
        assert self._party
        right = self.estimate(ROOM, frames, device=self.person, tag=f"{self.person}:{time.monotonic():.3f}")
        self._party.lit |= bool(right)
        return right

    def on_stop(self) -> None:
        if party := self._party:
            party.present.discard(self.person)
            if not party.present:
                self.delete()
        self._party = self.place = None
