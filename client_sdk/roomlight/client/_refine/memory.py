"""What the camera has seen of the room, and how the light has changed since.

Colours are in steady units: a frame's own, divided by its `level`, which is its exposure times the light's `gain`.
"""

import math
from typing import NamedTuple

import numpy as np

from roomlight.client._refine import spots
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.maths.colour import LUMA

_AGREEMENT = 0.5  # spots within so many stops of the median change changed together
_DARKEST = 2e-3  # below about 7/255, rounding spoils a reference
_STEADY, _TRAVEL = (
    0.02,
    0.3,
)  # metres from the reference: past the first, parallax counts; past the second, it is too much
_NEARNESS_STEP, _NEARNESS_RANGE = 1.25, (0.12, 1.6)  # per metre


class Match(NamedTuple):
    ratio: Floats  # of the mean colours, without the spots that changed unlike the rest
    upset: float  # the share of those spots
    misfit: float  # the mean departure from the median change, in stops, each counting for at most _AGREEMENT


def match(now: Floats, then: Floats) -> Match:
    """Compare two sights of (3, N) spots."""
    stops = np.log2((LUMA @ now) / (LUMA @ then))
    departures = abs(stops - np.partition(stops, len(stops) // 2)[len(stops) // 2])
    agree = (departures < _AGREEMENT).astype(np.float32)
    misfit = float(np.minimum(departures, _AGREEMENT).sum()) / len(stops)
    return Match((now @ agree) / (then @ agree), 1 - float(agree.sum()) / len(stops), misfit)


class Memory:
    """The gain is always measured against each spot's first sight, so corrections cannot compound."""

    def __init__(self) -> None:
        self.gain: Floats = np.ones(3, np.float32)
        self.exposure = 1.0  # of the last frame, over that of the first
        self.upset = 0.0  # the share of the last frame's spots that one gain does not explain
        self.position = (0.0, 0.0, 0.0)
        self.forward: Floats | None = None  # where the camera looks
        self.glance: spots.Glance | None = None  # none while tracking is lost
        self.latest = np.ones((3, spots.COUNT), np.float32)
        self.known, self.clipped, self._trusted = np.zeros((3, spots.COUNT), bool)
        self.restarts = 0
        self._first = np.ones((3, spots.COUNT), np.float32)
        self._settings: Exposure | None = None
        self._origin = self.position
        self._nearness, self._step = 0.5, _NEARNESS_STEP  # the inverse distance of the scene, and the next to try

    @property
    def level(self) -> Floats:
        return self.gain * np.float32(self.exposure)

    def see(self, frame: Frame) -> None:
        self._settings = self._settings or frame.settings
        self.exposure = 2 ** max(-24, min(24, frame.settings.stops_over(self._settings)))
        if frame.tracking == "lost":
            self.glance = None
            return
        self.position, self.forward = tuple(frame.camera_to_room[:3, 3].tolist()), -frame.camera_to_room[:3, 2]
        travel = math.dist(self.position, self._origin)
        self.glance, found = self._look(frame, self._nearness, travel)
        if travel > _STEADY:
            # The scene's distance is unknown, so each frame also tries a nearer or a farther one.
            nearness = min(max(self._nearness * self._step, _NEARNESS_RANGE[0]), _NEARNESS_RANGE[1])
            glance, other = self._look(frame, nearness, travel)
            if found and other and other.misfit < found.misfit:
                self.glance, found, self._nearness = glance, other, nearness
            else:
                self._step = 1 / self._step
        self.upset = found.upset if found else 0.0
        self.gain = found.ratio / np.float32(self.exposure) if found else self.gain
        if travel > _TRAVEL:
            self.restart(frame)
        else:
            self._remember(self.glance)

    def restart(self, frame: Frame) -> None:
        """Make the frame just seen the reference, because the earlier ones no longer match the room."""
        self.glance = spots.glance(frame)
        if self.glance.legible:
            self._trusted[:], self._origin = False, self.position
            self.restarts += 1
            self._remember(self.glance)

    def _look(self, frame: Frame, nearness: float, travel: float) -> tuple[spots.Glance, Match | None]:
        """Read the spots as if they lay 1 / nearness from the reference, and compare them with their first sight."""
        offset = np.subtract(self.position, self._origin) * min(nearness, 0.6 / travel) if travel else None
        glance = spots.glance(frame, offset)
        trusted = self._trusted[glance.index]
        (clear,) = (trusted & ~glance.clipped).nonzero()
        usable = clear if len(clear) >= spots.FEWEST else trusted.nonzero()[0]
        if len(usable) < spots.FEWEST:
            return glance, None
        found = match(glance.colours.take(usable, 1), self._first.take(glance.index[usable], 1))
        if usable is not clear:  # Clipped pixels give only a lower bound, and no colour.
            found = found._replace(ratio=self.level * max(np.float32(1), (found.ratio / self.level).min()))
        return glance, found

    def _remember(self, glance: spots.Glance) -> None:
        if not glance.legible:
            return
        index, colours = glance.index, glance.colours / self.level[:, None]
        self.latest[:, index], self.known[index], self.clipped[index] = colours, True, glance.clipped
        (new,) = (~(self._trusted[index] | glance.clipped) & (glance.luminance > _DARKEST)).nonzero()
        if len(new):
            self._first[:, index[new]], self._trusted[index[new]] = colours[:, new], True
