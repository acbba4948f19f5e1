"""The time that the refinement and the requests go by."""

import math
import time

_FRAME = 1 / 30  # the least that a frame without a timestamp counts for, in seconds


class Clock:
    """Seconds of video: by the frames' timestamps where they advance, and otherwise by the wall."""

    def __init__(self) -> None:
        self.now = self.step = 0.0
        self._stamp: float | None = None
        self._wall = math.inf

    def tick(self, stamp: float | None) -> None:
        wall = time.monotonic()
        if stamp is not None and self._stamp is not None and stamp > self._stamp:
            self.step = stamp - self._stamp
        else:
            self.step = max(wall - self._wall, _FRAME)
        self.now, self._stamp, self._wall = self.now + self.step, stamp, wall

    def share(self, time_constant: float) -> float:
        """How far an exponential filter moves in this step."""
        return 1 - math.exp(-self.step / time_constant)
