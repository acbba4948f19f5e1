"""Xihe's trigger: a frame is worth sending only if it tells the server something new."""

import math
from collections import deque

import numpy as np

from roomlight.client._refine import spots
from roomlight.client._refine.memory import DARKER, Memory, stops_of
from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.capture.frame import Frame
from roomlight.shared.request import MAX_FRAMES

_NEW_SHARE = 0.45  # of a frame, that no frame sent so far shows, or shows as dark
_TRAVEL = 1.0  # metres
_UPSET_SHARE = 0.25  # of a frame, changed unlike the rest
_STOPS = 1.5  # an even change this large uncovers what was clipped or black
_ASKED_DARKER, _SETTLED = 0.5, 0.1  # a smaller step counts where the server asks, once the exposure has settled
_PATIENCE = 0.5  # seconds that a change of light must last; a passing hand does not


class Trigger:
    def __init__(self, *, next_is_sent: bool = False) -> None:
        self._darkest = np.full(spots.COUNT, np.inf)  # the lowest level, in stops, at which each spot was sent
        self._forwards: deque[Floats] = deque(maxlen=MAX_FRAMES)  # where the frames that were sent looked
        self._gains = (0.0, 0.0)  # the least and the most that they had, in stops
        self._level = 0.0  # of the last frame, in stops
        self._position, self._upset_for, self._next_is_sent = (0.0, 0.0, 0.0), 0.0, next_is_sent

    def fires(self, memory: Memory, frame: Frame, seconds: float) -> bool:
        """Whether to send the frame, which the memory has just seen. If so, it counts as sent."""
        if not (memory.sight and (memory.sight.legible or memory.measuring)):
            return False
        if self._next_is_sent:
            self.sent(memory)
        last_level, self._level = self._level, stops_of(memory.level)
        known_light = self._gains[0] - _STOPS < stops_of(memory.gain) < self._gains[1] + _STOPS
        upset = not memory.measuring and (memory.upset > _UPSET_SHARE or not known_light)
        self._upset_for = self._upset_for + seconds if upset else 0.0
        if self._upset_for > _PATIENCE or math.dist(memory.position, self._position) > _TRAVEL:
            memory.restart(frame)
            self._darkest[:] = np.inf
            self._forwards.clear()
        elif not (self._shows_more(memory, memory.sight.index, last_level) or self._is_asked_for(memory)):
            return False
        self.sent(memory)
        return True

    def sent(self, memory: Memory) -> None:
        if not (memory.sight and (memory.sight.legible or memory.measuring)):
            return
        index, gain = memory.sight.index, stops_of(memory.gain)
        self._darkest[index] = np.minimum(self._darkest[index], stops_of(memory.level))
        self._gains = (min(gain, self._gains[0]), max(gain, self._gains[1])) if self._forwards else (gain, gain)
        self._forwards.append(memory.forward)
        self._position, self._upset_for, self._next_is_sent = memory.position, 0.0, False
        memory.mark_sent()

    def _shows_more(self, memory: Memory, index: Ints, last_level: float) -> bool:
        """Directions that were never sent; or, in an evenly darker frame, lights that may have been clipped."""
        darkest, level = self._darkest[index], self._level
        step = _ASKED_DARKER if memory.darker_asked and abs(level - last_level) < _SETTLED else DARKER
        even = memory.measuring or memory.upset <= _UPSET_SHARE
        new = darkest > level + step if even else np.isinf(darkest)
        return float(new.mean()) >= _NEW_SHARE

    def _is_asked_for(self, memory: Memory) -> bool:
        """Whether it is the first frame to look where the server asked."""
        return memory.aims(memory.forward) and not any(map(memory.aims, self._forwards))
