"""What the camera has seen of the room, and how the light has changed since.

Colours are in steady units: a frame's own, divided by its `level`, which is its exposure times the light's `gain`.
"""

import math
from typing import NamedTuple

import numpy as np

from roomlight.client._refine import spots
from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import NextView

DARKER = 1.5  # stops by which a frame must be darker to count as a measurement
_AGREEMENT = 0.5  # spots within so many stops of the median change changed together
_DARKEST = 2e-3  # below about 7/255, rounding spoils a reference
_STEADY = 0.02  # metres from the reference, past which parallax counts
_TRAVEL = 0.3  # and past which it is too much
_REEXPOSED = 0.1  # stops of stated exposure, past which the tone curve spoils a comparison of brightness
_BRACKET = 1.0  # and past which it spoils any comparison of pixels
_CURVE = 0.5  # the share of such a change that a tone curve may add or hide
_AIM = math.cos(math.radians(20))
_NEARNESS_STEP, _NEARNESS_RANGE = 1.25, (0.12, 1.6)  # per metre


def stops_of(rgb: Floats) -> float:
    return math.log2(rgb @ LUMA)


class Moment(NamedTuple):
    """The memory as it was when a frame was sent. It ties the server's answer to the frames that follow."""

    level: Floats
    darkening: float
    sent: Floats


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
        self.forward: Floats = np.array([0.0, 0, -1])  # where the camera looks
        self.next_view: NextView | None = None  # where the server asks it to look
        self.darkening = 0.0  # stops by which the last picture is darker than the first sight of its spots
        self.measuring = False  # the last frame was exposed to measure, and says nothing of a change of light
        self.undimmed: float | None = None  # if its exposure was not stated, the gain without it, in stops
        self.sight: spots.Sight | None = None  # none while tracking is lost
        self.latest = np.ones((3, spots.COUNT), np.float32)
        self.known, self.clipped, self._trusted = np.zeros((3, spots.COUNT), bool)
        self.sent = np.zeros((3, spots.COUNT), np.float32)  # each spot as the server last got it, or zero
        self.restarts = 0
        self._first = np.ones((3, spots.COUNT), np.float32)
        self._first_stops = np.zeros((2, spots.COUNT), np.float32)  # the exposure and the level of each first sight
        self._settings: Exposure | None = None
        self._origin = self.position
        self._nearness, self._step = 0.5, _NEARNESS_STEP  # the inverse distance of the scene, and the next to try

    @property
    def level(self) -> Floats:
        return self.gain * np.float32(self.exposure)

    @property
    def moment(self) -> Moment:
        return Moment(self.level, self.darkening, self.sent.copy())

    @property
    def darker_asked(self) -> bool:
        """Whether the server asks for a darker frame of where the camera looks."""
        return self.next_view is not None and self.next_view.ev < 0 and self.aims(self.forward)

    def aims(self, forward: Floats) -> bool:
        """Whether a camera that looks this way looks where the server asks."""
        return self.next_view is not None and float(forward @ self.next_view.direction) > _AIM

    def mark_sent(self) -> None:
        if self.sight and not self.measuring:
            self.sent[:, self.sight.index] = self.latest[:, self.sight.index]

    def forget(self) -> None:
        """Keep only the gain, because the spots were read in the wrong directions."""
        self.known[:], self._trusted[:], self.sent[:] = False, False, 0

    def see(self, frame: Frame) -> None:
        self._settings = self._settings or frame.settings
        self.exposure = 2 ** max(-24, min(24, frame.settings.stops_over(self._settings)))
        if frame.tracking == "lost":
            self.sight = None
            return
        self.position, self.forward = tuple(frame.camera_to_room[:3, 3].tolist()), -frame.camera_to_room[:3, 2]
        travel = math.dist(self.position, self._origin)
        self.sight, found = self._look(frame, self._nearness, travel)
        if travel > _STEADY:
            # The scene's distance is unknown, so each frame also tries a nearer or a farther one.
            nearness = min(max(self._nearness * self._step, _NEARNESS_RANGE[0]), _NEARNESS_RANGE[1])
            sight, other = self._look(frame, nearness, travel)
            if found and other and other.misfit < found.misfit:
                self.sight, found, self._nearness = sight, other, nearness
            else:
                self._step = 1 / self._step
        self.undimmed = None
        if found:
            self._follow(found, self.sight.index, legible=self.sight.legible)
        else:
            self.upset, self.darkening, self.measuring = 0.0, 0.0, False
        if travel > _TRAVEL:
            self.restart(frame)
        else:
            self._remember(self.sight)

    def restart(self, frame: Frame) -> None:
        """Make the frame just seen the reference, because the earlier ones no longer match the room."""
        self.sight = spots.read(frame)
        if self.sight.legible:
            self._trusted[:], self._origin, self.measuring = False, self.position, False
            self.restarts += 1
            self._remember(self.sight)

    def _follow(self, found: Match, index: Ints, *, legible: bool) -> None:
        """Take the change in the picture for one of the light, unless the frame is a measurement."""
        exposure_then, level_then = self._first_stops.take(index[self._trusted[index]], 1).mean(1).tolist()
        exposed, pictured = math.log2(self.exposure) - exposure_then, stops_of(found.ratio) - level_then
        unexplained = stops_of(found.ratio) - stops_of(self.level)
        # An exposure that only makes up for a change of light leaves the picture as it was.
        reexposed = abs(exposed) > _REEXPOSED and pictured / exposed > 0.5
        explained = reexposed and (abs(unexplained) < _CURVE * abs(exposed) or not legible)
        if explained and abs(exposed) > _BRACKET:
            self.measuring, pictured = True, exposed
        else:
            # With no exposure stated, only the server's asking for it tells a darker frame from a darker room.
            self.measuring = (self.darker_asked or self.measuring) and not reexposed and pictured < -DARKER
            self.gain = found.ratio / np.float32(self.exposure * (2**unexplained if explained else 1))
            self.undimmed = level_then - exposure_then if self.measuring else None
        self.upset, self.darkening = found.upset, max(0.0, -pictured)

    def _look(self, frame: Frame, nearness: float, travel: float) -> tuple[spots.Sight, Match | None]:
        """Read the spots as if they lay 1 / nearness from the reference, and compare them with their first sight."""
        offset = np.subtract(self.position, self._origin) * min(nearness, 0.6 / travel) if travel else None
        sight = spots.read(frame, offset)
        trusted = self._trusted[sight.index]
        (clear,) = (trusted & ~sight.clipped).nonzero()
        usable = clear if len(clear) >= spots.FEWEST else trusted.nonzero()[0]
        if len(usable) < spots.FEWEST:
            return sight, None
        found = match(sight.colours.take(usable, 1), self._first.take(sight.index[usable], 1))
        if usable is not clear:  # Clipped pixels give only a lower bound, and no colour.
            found = found._replace(ratio=self.level * max(np.float32(1), (found.ratio / self.level).min()))
        return sight, found

    def _remember(self, sight: spots.Sight) -> None:
        if self.measuring or not sight.legible:
            return
        index, colours = sight.index, sight.colours / self.level[:, None]
        self.latest[:, index], self.known[index], self.clipped[index] = colours, True, sight.clipped
        (new,) = (~(self._trusted[index] | sight.clipped) & (sight.luminance > _DARKEST)).nonzero()
        if len(new):
            self._first[:, index[new]], self._trusted[index[new]] = colours[:, new], True
            self._first_stops[:, index[new]] = [[math.log2(self.exposure)], [stops_of(self.level)]]
