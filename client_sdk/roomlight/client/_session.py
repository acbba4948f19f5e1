"""One room's frames on the server, estimates from them, and the light at every frame."""

import copy
import itertools
import math
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from roomlight.client._background import INTERVAL, Background
from roomlight.client._connection import files_of, stated
from roomlight.client._refine.look import Lighting
from roomlight.client._refine.memory import Moment
from roomlight.client._refine.plate import Plate
from roomlight.client._refine.refiner import Refiner
from roomlight.client._refine.trigger import Trigger
from roomlight.client._remote import Remote, Reply
from roomlight.shared import wire
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame, as_frames
from roomlight.shared.checks import numbers
from roomlight.shared.errors import AccessError, InputError, UnavailableError
from roomlight.shared.estimating import Estimating, Frames
from roomlight.shared.request import MAX_FRAMES, Request, Tap
from roomlight.shared.results.lighting import Estimate
from roomlight.shared.results.presets import ExportOptions

_MOST_UNSENT = 12
PROBE_TRAVEL = 0.3  # metres that a probe moves before it needs an estimate of its own


class _Keyframe(NamedTuple):
    frame: Frame
    moment: Moment


class Session(Estimating):
    """Every estimate uses up to 32 of the session's frames. Leaving a `with` block deletes them from the server."""

    def __init__(self, remote: Remote, max_tint: float | None) -> None:
        self._remote, self._refiner, self._trigger = remote, Refiner(), Trigger()
        self._background = Background(lambda: self._refiner.clock.now)
        self._chores = Background(lambda: self._refiner.clock.now)
        self._lock = threading.Lock()  # over all that follows; never held across a request
        self._unsent: deque[_Keyframe] = deque(maxlen=_MOST_UNSENT)
        self._tags = itertools.count()
        self._moments: dict[int | None, Moment] = {}  # at the last frame of each recent request
        self._request = Request(max_tint=max_tint)  # the options that `update` carries on with
        self._max_tint = self._answer_tint = max_tint  # the session's own cap, and that of the last answer
        self._found: dict[str, Any] = {}  # the camera's angles that the server found from pixels
        self._probe: Floats | None = None  # in the room's axes
        self._to_room: Floats = np.eye(4)  # from the coordinates that the server takes probes in
        self._epoch = 0  # A reply to a request of an earlier epoch is stale.
        self._wanted = False  # A request is due, even with no new frame.
        self._closed = False
        remote.on_deleted = self._stop

    @property
    def id(self) -> str:
        """A secret. Reading it starts the session on the server, and it changes if the session has to start again."""
        return self._remote.secret

    @property
    def error(self) -> Exception | None:
        """Why the last background request failed, or None if it did not. A deletion by someone else stays here."""
        return self._remote.deletion or self._background.error or self._chores.error

    def update(self, frame: Frame, *, probe: ArrayLike | None = None) -> Lighting:
        """The light now, at the last probe given. It never waits for the network, and keeps none of your buffers."""
        if not isinstance(frame, Frame):
            raise InputError(f"update takes one Frame, not {type(frame).__name__}")
        with self._lock:
            if probe is not None:
                self._move(numbers("probe", probe, (3,)), frame)
            refiner, aimed = self._refiner, self._aimed(frame)
            lighting = refiner.update(aimed, self._request.max_tint)
            new = self._sendable(frame) and self._trigger.fires(refiner.memory, aimed, refiner.clock.step)
            if new and not self._closed:
                self._unsent.append(_Keyframe(copy.deepcopy(frame), refiner.memory.moment))
            if not self._closed and self._background.ready:
                self._consult()
            if (chore := refiner.chore) and self._chores.ready:
                self._chores.start(chore, 0)
            return lighting

    def wait(self, timeout: float | None = None) -> bool:
        """Wait for any background work; false if a request is still running. The next `update` uses the result."""
        self._chores.wait(timeout)
        return self._background.wait(timeout)

    def add(self, frames: Frames) -> int:
        """Send frames without estimating. Returns how many the server now has."""
        frames, tag = as_frames(frames), next(self._tags)
        count = self._remote.post("/frames", list(map(wire.frame_message, frames)), tag, {})["frames"]
        with self._lock:
            self._record(tag, frames)
            self._wanted = True
        return count

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        frames, tag = as_frames(frames), next(self._tags)
        if request.max_tint is None:
            request = replace(request, max_tint=self._max_tint)
        reply = self._estimate(list(map(wire.frame_message, frames)), tag, request)
        with self._lock:
            self._aim(reply.estimates[0])
            self._record(tag, frames)
            self._answer_tint = request.max_tint
        if len(request.probes) == 1 and request.candidates:
            self._carry_on_from(request, reply)
        return [each.with_max_tint(request.max_tint) for each in reply.estimates]

    def latest(self) -> Sequence[Estimate]:
        """The last answer, one estimate for each of its probes, from the server's cache."""
        return [each.with_max_tint(self._answer_tint) for each in self._remote.latest().estimates]

    def export(
        self, options: ExportOptions | None = None, *, probe: int = 0, candidate: int = 0, max_tint: float | None = None
    ) -> dict[str, bytes]:
        """The last answer as an engine's files, by name."""
        max_tint = self._answer_tint if max_tint is None else max_tint
        query = asdict(options or ExportOptions()) | {"probe": probe, "candidate": candidate, "max_tint": max_tint}
        return files_of(self._remote.request("GET", "/export", params=stated(query)))

    def delete(self) -> None:
        """Remove everything from the server, and the frames that are kept here. `update` still works, offline."""
        self._remote.delete()

    def close(self) -> None:
        with suppress(UnavailableError, AccessError):  # It expires by itself.
            self.delete()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _stop(self) -> None:
        with self._lock:
            self._closed = True
            self._unsent.clear()

    def _sendable(self, frame: Frame) -> bool:
        return frame.tracking == "normal"

    def _probes_to_room(self, frame: Frame) -> Floats:
        """From the coordinates that probes are given in."""
        return frame.world_to_room

    def _move(self, given: Floats, frame: Frame) -> None:
        probe = (self._probes_to_room(frame) @ np.append(given, 1))[:3]
        if self._probe is None or math.dist(probe, self._probe) > PROBE_TRAVEL:
            self._probe, self._epoch, self._wanted = probe, self._epoch + 1, True

    def _aimed(self, frame: Frame) -> Frame:
        """With the angles that the server found in place of defaults, so that its pixels lie where the map has them."""
        found = {name: angle for name, angle in self._found.items() if getattr(frame.metadata, name) is None}
        return replace(frame, metadata=replace(frame.metadata, **found)) if found else frame

    def _aim(self, estimate: Estimate) -> None:
        sources = estimate.camera.sources if estimate.camera else {}
        found = {name: getattr(estimate.camera, name) for name, source in sources.items() if source == "pixels"}
        if found != self._found:
            self._found, self._trigger = found, Trigger(next_is_sent=True)
            self._refiner.memory.forget()
            for tag, moment in self._moments.items():
                self._moments[tag] = moment._replace(sent=np.zeros_like(moment.sent))

    def _record(self, tag: int, frames: list[Frame]) -> None:
        """Show the memory frames that the server has been sent."""
        if all(frame.timestamp is not None for frame in frames):
            frames.sort(key=lambda frame: frame.timestamp or 0)
        memory = self._refiner.memory
        for frame in frames:
            if frame.tracking != "lost":
                memory.see(self._aimed(frame))
                self._trigger.sent(memory)
                self._note(tag, _Keyframe(frame, memory.moment))

    def _note(self, tag: int, newest: _Keyframe) -> None:
        self._moments[tag], self._to_room = newest.moment, self._probes_to_room(newest.frame)
        if len(self._moments) > MAX_FRAMES:
            del self._moments[next(iter(self._moments))]

    def _estimate(self, frames: list[wire.Message], tag: int, request: Request) -> Reply:
        """With no cap on tint, since the refinement compares the light's colours with the camera's."""
        fields = wire.request_message(replace(request, max_tint=None))
        return self._remote.read(self._remote.post("/estimate", frames, tag, fields))

    def _carry_on_from(self, request: Request, reply: Reply) -> None:
        """Make an estimate that the caller waited for the one that `update` refines."""
        (probe,), (estimate,) = request.probes, reply.estimates
        placed = estimate.positional if isinstance(probe, Tap) else probe is not None
        with self._lock:
            self._request = replace(request, surfaces=False)
            self._probe = np.array(estimate.position) if placed else None
            self._wanted = False
            epoch = self._epoch = self._epoch + 1
        self._deliver(reply, epoch, waited=True)

    def _consult(self) -> None:
        """Start whatever request is due."""
        if self._unsent or (self._wanted and self._moments):
            self._start_asking()

    def _start_asking(self) -> None:
        unsent, tag = list(self._unsent), next(self._tags)
        if unsent:
            self._note(tag, unsent[-1])
        probe = None if self._probe is None else np.linalg.solve(self._to_room, np.append(self._probe, 1))[:3]
        job = partial(self._ask, unsent, tag, replace(self._request, probes=[probe]), self._epoch)
        self._unsent.clear()
        self._wanted, self._answer_tint = False, self._request.max_tint
        self._background.start(job, INTERVAL)

    def _ask(self, unsent: list[_Keyframe], tag: int, request: Request, epoch: int) -> None:
        try:
            # They are in order already, even if the device's clock has jumped.
            frames = [wire.frame_message(each.frame) | {"timestamp": None} for each in unsent]
            reply = self._estimate(frames, tag, request)
        except Exception as error:
            with self._lock:
                if isinstance(error, InputError) and not isinstance(error, AccessError):
                    # The same frames would be refused again, but fresh ones may not.
                    self._trigger = Trigger()
                elif not self._closed:
                    self._unsent, self._wanted = deque([*unsent, *self._unsent], _MOST_UNSENT), True
            raise
        with self._lock:
            if epoch == self._epoch:
                self._aim(reply.estimates[0])
        self._deliver(reply, epoch)

    def _deliver(self, reply: Reply, epoch: int, *, waited: bool = False) -> None:
        plate = Plate(reply.estimates[0], self._moments.get(reply.tag))
        with self._lock:
            if epoch == self._epoch:
                self._refiner.adopt(plate, at_once=waited and not self._refiner.served)
