"""What the camera has seen of the room, and how the light has changed since.

Colours are in steady units: a frame's own, divided by its `level`, which is its exposure times the light's `gain`.
"""

import math

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA
from roomlight.shared.frame import Frame
from roomlight.shared.refine import spots
from roomlight.shared.sensors import Exposure

_AGREEMENT = 2**0.5  # spots within half a stop of the median change changed together
_DARKEST = 2e-3  # below about 7/255, rounding spoils a reference
_PARALLAX = 0.3  # metres of travel after which the spots fall on other things


def common_ratio(now: Floats, then: Floats) -> tuple[Floats, float]:
    """The ratio of the mean colours of (3, N) spots, without those that changed unlike the rest; and their share."""
    ratios = (LUMA @ now) / (LUMA @ then)
    middle = np.partition(ratios, len(ratios) // 2)[len(ratios) // 2]
    agree = ((ratios < middle * _AGREEMENT) & (ratios > middle / _AGREEMENT)).astype(np.float32)
    return (now @ agree) / (then @ agree), 1 - float(agree.sum()) / len(ratios)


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

    @property
    def level(self) -> Floats:
        return self.gain * np.float32(self.exposure)

    def see(self, frame: Frame) -> None:
        self._settings = self._settings or frame.settings
        self.exposure = 2 ** max(-24, min(24, frame.settings.stops_over(self._settings)))
        self.glance = None if frame.tracking == "lost" else spots.glance(frame)
        if self.glance is None:
            return
        self.position = tuple(frame.camera_to_room[:3, 3].tolist())
        self.forward = -frame.camera_to_room[:3, 2]
        self._measure(self.glance)
        if math.dist(self.position, self._origin) > _PARALLAX:
            self.restart()
        else:
            self._remember(self.glance)

    def restart(self) -> None:
        """Make the last frame the reference, because the earlier ones no longer match the room."""
        if self.glance and self.glance.legible:
            self._trusted[:], self._origin = False, self.position
            self.restarts += 1
            self._remember(self.glance)

    def _measure(self, glance: spots.Glance) -> None:
        trusted = self._trusted[glance.index]
        (usable,) = (trusted & ~glance.clipped).nonzero()
        dazzled = len(usable) < spots.FEWEST
        if dazzled:
            (usable,) = trusted.nonzero()
        self.upset = 0.0
        if len(usable) >= spots.FEWEST:
            level, self.upset = common_ratio(glance.colours.take(usable, 1), self._first.take(glance.index[usable], 1))
            gain = level / np.float32(self.exposure)
            # Clipped pixels give only a lower bound, and no colour.
            self.gain = self.gain * max(np.float32(1), (gain / self.gain).min()) if dazzled else gain

    def _remember(self, glance: spots.Glance) -> None:
        if not glance.legible:
            return
        index, colours = glance.index, glance.colours / self.level[:, None]
        self.latest[:, index], self.known[index], self.clipped[index] = colours, True, glance.clipped
        (new,) = (~(self._trusted[index] | glance.clipped) & (glance.luminance > _DARKEST)).nonzero()
        if len(new):
            self._first[:, index[new]], self._trusted[index[new]] = colours[:, new], True
