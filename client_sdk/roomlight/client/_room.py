"""A session that several devices share."""

import math
from functools import partial

import numpy as np

from roomlight.client._remote import RemoteRoom, Reply
from roomlight.client._session import PROBE_TRAVEL, Session
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame

_POLL_PERIOD = 3.0  # seconds


class Room(Session):
    """Frames need poses, and probes are relative to the anchor.

    Leaving a `with` block leaves the room to the others; `delete` ends it for all.
    """

    _remote: RemoteRoom
    _revision = ""
    _poll_at = 0.0

    @property
    def token(self) -> str:
        """A secret: whoever has it can join, read and delete the room."""
        return self.id

    def close(self) -> None:
        self._stop()

    def _sendable(self, frame: Frame) -> bool:
        return super()._sendable(frame) and frame.pose is not None

    def _probes_to_room(self, frame: Frame) -> Floats:
        return np.eye(4)

    def _consult(self) -> None:
        now, joining = self._refiner.clock.now, not self._poll_at
        if not joining and (self._unsent or (self._wanted and (self._moments or self._revision))):
            self._start_asking()
        elif now >= self._poll_at:
            self._background.start(partial(self._poll, self._epoch), 0)
        else:
            return
        self._poll_at = now + _POLL_PERIOD

    def _poll(self, epoch: int) -> None:
        reply = self._remote.poll()
        if reply is None or reply.revision == self._revision:
            return
        first, probe = reply.estimates[0], self._probe
        here = math.dist(first.position, (0, 0, 0) if probe is None else probe) <= PROBE_TRAVEL
        if first.candidates and (here or not first.positional):
            self._deliver(reply, epoch)
        else:  # It answers another device's question, but there are new frames to ask ours of.
            with self._lock:
                self._revision, self._wanted = reply.revision, True

    def _deliver(self, reply: Reply, epoch: int, *, waited: bool = False) -> None:
        super()._deliver(reply, epoch, waited=waited)
        self._revision = reply.revision
