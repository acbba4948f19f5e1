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
from io import BytesIO
from typing import Self
from zipfile import ZipFile

import numpy as np
from numpy.typing import ArrayLike

from roomlight.client._background import INTERVAL, Background
from roomlight.client._refine.look import Lighting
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


class Session(Estimating):
    """Every estimate uses the session's newest 32 frames. Leaving a `with` block deletes them from the server."""

    def __init__(self, remote: Remote, max_tint: float | None) -> None:
        self._remote, self._refiner, self._trigger = remote, Refiner(max_tint), Trigger()
        self._background = Background(lambda: self._refiner.clock.now)
        self._lock = threading.Lock()  # over all that follows; never held across a request
        self._unsent: deque[tuple[Frame, Floats]] = deque(maxlen=_MOST_UNSENT)
        self._tags = itertools.count()
        self._levels: dict[int | None, Floats] = {}  # the memory's, at the last frame of each recent request
        self._request = Request()
        self._probe: Floats | None = None  # in the room's axes
        self._to_room: Floats = np.eye(4)  # from the coordinates that the server takes probes in
        self._epoch = 0  # A reply to a request of an earlier epoch is stale.
        self._wanted = self._closed = False

    @property
    def id(self) -> str:
        """A secret. Reading it starts the session on the server, and it changes if the session has to start again."""
        return self._remote.secret

    @property
    def error(self) -> Exception | None:
        """Why the last background request failed, or None if it did not."""
        return self._background.error

    def update(self, frame: Frame, *, probe: ArrayLike | None = None) -> Lighting:
        """The light now, at the last probe given. It never waits for the network, and keeps none of your buffers."""
        if not isinstance(frame, Frame):
            raise InputError(f"update takes one Frame, not {type(frame).__name__}")
        with self._lock:
            if probe is not None:
                self._move(self._in_room(numbers("probe", probe, (3,)), frame))
            lighting, memory = self._refiner.update(frame), self._refiner.memory
            if self._sendable(frame) and self._trigger.fires(memory, frame, self._refiner.clock.step):
                self._unsent.append((copy.deepcopy(frame), memory.level))
            if not self._closed and self._background.ready:
                self._consult()
            return lighting

    def wait(self, timeout: float | None = None) -> bool:
        """Wait for any background request; false if it is still running. The next `update` uses its reply."""
        return self._background.wait(timeout)

    def add(self, frames: Frames) -> int:
        """Send frames without estimating. Returns how many the server now has."""
        count = self._send("/frames", as_frames(frames), {})["frames"]
        with self._lock:
            self._wanted = True
        return count

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        reply = self._remote.read(self._send("/estimate", as_frames(frames), wire.request_message(request)))
        if len(request.probes) == 1 and request.candidates:  # `update` carries on from this one.
            (probe,), (estimate,) = request.probes, reply.estimates
            placed = estimate.positional if isinstance(probe, Tap) else probe is not None
            with self._lock:
                self._request, self._probe = request, np.array(estimate.position) if placed else None
                self._wanted = False
                epoch = self._epoch = self._epoch + 1
            self._deliver(reply, epoch, waited=True)
        return reply.estimates

    def latest(self) -> Sequence[Estimate]:
        """The last answer, one estimate for each of its probes, from the server's cache."""
        return self._remote.latest().estimates

    def export(self, options: ExportOptions | None = None, *, probe: int = 0, candidate: int = 0) -> dict[str, bytes]:
        """The last answer as an engine's files, by name."""
        query = asdict(options or ExportOptions()) | {"probe": probe, "candidate": candidate}
        with ZipFile(BytesIO(self._remote.connection.download(self._remote.path("/export"), query))) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def delete(self) -> None:
        """Remove everything from the server. `update` still works, offline."""
        self._closed = True
        self._remote.delete()

    def close(self) -> None:
        with suppress(UnavailableError, AccessError):  # It expires by itself.
            self.delete()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _sendable(self, frame: Frame) -> bool:
        return frame.tracking == "normal"

    def _in_room(self, probe: Floats, frame: Frame) -> Floats:
        return (frame.world_to_room @ np.append(probe, 1))[:3]

    def _for_server(self, probe: Floats, to_room: Floats) -> Floats:
        return np.linalg.solve(to_room, np.append(probe, 1))[:3]

    def _move(self, probe: Floats) -> None:
        if self._probe is None or math.dist(probe, self._probe) > PROBE_TRAVEL:
            self._probe, self._epoch, self._wanted = probe, self._epoch + 1, True

    def _note(self, tag: int, frame: Frame, level: Floats) -> None:
        self._levels[tag], self._to_room = level, frame.world_to_room
        if len(self._levels) > MAX_FRAMES:
            del self._levels[next(iter(self._levels))]

    def _send(self, end: str, frames: list[Frame], fields: wire.Message) -> wire.Message:
        tag = next(self._tags)
        reply = self._remote.post(end, list(map(wire.frame_message, frames)), tag, fields)
        if all(frame.timestamp is not None for frame in frames):
            frames.sort(key=lambda frame: frame.timestamp or 0)
        with self._lock:
            for frame in frames:
                if frame.tracking != "lost":
                    self._refiner.memory.see(frame)
                    self._trigger.sent(self._refiner.memory)
                    self._note(tag, frame, self._refiner.memory.level)
        return reply

    def _consult(self) -> None:
        """Start whatever request is due."""
        if self._unsent or (self._wanted and self._levels):
            self._start_asking()

    def _start_asking(self) -> None:
        unsent, tag = list(self._unsent), next(self._tags)
        if unsent:
            self._note(tag, *unsent[-1])
        probe = None if self._probe is None else self._for_server(self._probe, self._to_room)
        job = partial(self._ask, unsent, tag, replace(self._request, probes=[probe]), self._epoch)
        self._unsent.clear()
        self._wanted = False
        self._background.start(job, INTERVAL)

    def _ask(self, unsent: list[tuple[Frame, Floats]], tag: int, request: Request, epoch: int) -> None:
        try:
            # They are in order already, even if the device's clock has jumped.
            frames = [wire.frame_message(frame) | {"timestamp": None} for frame, _ in unsent]
            reply = self._remote.read(self._remote.post("/estimate", frames, tag, wire.request_message(request)))
        except Exception as error:
            with self._lock:
                if isinstance(error, InputError) and not isinstance(error, AccessError):
                    # The same frames would be refused again, but fresh ones may not.
                    self._trigger = Trigger()
                else:
                    self._unsent, self._wanted = deque([*unsent, *self._unsent], _MOST_UNSENT), True
            raise
        self._deliver(reply, epoch)

    def _deliver(self, reply: Reply, epoch: int, *, waited: bool = False) -> None:
        plate = Plate(reply.estimates[0])
        with self._lock:
            if epoch == self._epoch:
                self._refiner.adopt(plate, self._levels.get(reply.tag), at_once=waited and not self._refiner.served)
