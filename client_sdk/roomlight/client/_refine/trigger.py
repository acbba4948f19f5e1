"""Xihe's trigger: a frame is worth sending only if it tells the server something new."""

import math

import numpy as np

from roomlight.client._refine import spots
from roomlight.client._refine.memory import Memory
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths.colour import LUMA

_NEW_SHARE = 0.45  # of a frame, outside every frame sent so far
_TRAVEL = 1.0  # metres
_UPSET_SHARE = 0.25  # of a frame, changed unlike the rest
_STOPS = 1.5  # an even change this large uncovers what was clipped or black
_PATIENCE = 0.5  # seconds that a change of light must last; a passing hand does not


class Trigger:
    def __init__(self) -> None:
        self._covered = np.zeros(spots.COUNT, bool)
        self._position, self._stops, self._upset_for = (0.0, 0.0, 0.0), 0.0, 0.0

    def fires(self, memory: Memory, frame: Frame, seconds: float) -> bool:
        """Whether to send the frame, which the memory has just seen. If so, it counts as sent."""
        if not (memory.glance and memory.glance.legible):
            return False
        upset = memory.upset > _UPSET_SHARE or abs(_stops(memory) - self._stops) > _STOPS
        self._upset_for = self._upset_for + seconds if upset else 0.0
        index = memory.glance.index
        if self._upset_for > _PATIENCE or math.dist(memory.position, self._position) > _TRAVEL:
            memory.restart(frame)
            self._covered[:] = False
        elif np.count_nonzero(self._covered[index]) > (1 - _NEW_SHARE) * len(index):
            return False
        self.sent(memory)
        return True

    def sent(self, memory: Memory) -> None:
        if memory.glance and memory.glance.legible:
            self._covered[memory.glance.index] = True
            self._position, self._stops, self._upset_for = memory.position, _stops(memory), 0.0


def _stops(memory: Memory) -> float:
    return math.log2(memory.gain @ LUMA)
