"""CleAR's colour adaptation and a choice of candidate, made steady."""

import math
import time

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.client._refine.look import TO_IRRADIANCE, Fade, Lighting, Look, Source, lights_of
from roomlight.client._refine.memory import Memory, match
from roomlight.client._refine.plate import BRIGHT, Plate, stand_in
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.checks import within
from roomlight.shared.maths.colour import LUMA

_FRAME = 1 / 30  # the least that a frame without a timestamp counts for, in seconds
_QUICK, _SLOW, _LOCAL = 0.04, 0.5, 0.1  # time constants in seconds
_LEAP, _SETTLED = 0.12, 0.01  # stops at which the gain starts and stops following quickly
_TURN, _CALM_AFTER = math.radians(3), 1.5  # a turn that stirs the scene, and the seconds until it is calm again
_MOST_LOCAL, _OUTLIER = 4.0, 2.0  # the limits of a cell's gain: outright, and about its neighbours' median
_FEWEST_LAMP_SPOTS = 2.0
_NEAR = 0.5  # metres within which the camera sees what the probe does
_OVERLAP = 40  # spots
_CHOICE_PERIOD, _CHOICE_SPOTS, _CHOICE_MARGIN = 0.5, 100, 0.85
_REVISION = 0.05  # of the first SH coefficient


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


class Refiner:
    """`max_tint` is the most that a channel of the irradiance may differ from its luminance, as a share of it."""

    def __init__(self, max_tint: float | None = None) -> None:
        self.max_tint = None if max_tint is None else within("max_tint", max_tint, 0, 10)
        self.memory, self.clock = Memory(), Clock()
        self._plate, self._choice, self._chosen_at = stand_in(), 0, 0.0
        self._scale: Floats = np.ones(3, np.float32)  # from the plate's units to the memory's
        self._local: Floats = np.ones((3, 2 * grid.CELLS), np.float32)
        self._offer: tuple[Plate, Floats | None, bool] | None = None
        self._tied_at: int | None = None  # the memory's restarts when the stand-in was last scaled
        self._stops: Floats | None = None
        self._leaping = False
        self._gaze: Floats | None = None  # where the camera has been looking
        self._stirred_at = -math.inf
        self._look: Look | None = None
        self._fade: Fade | None = None
        self._revision, self._shape, self._stage = 0, np.zeros((9, 3), np.float32), (0, 0)
        self._changes = 0

    @property
    def served(self) -> bool:
        return self._plate is not stand_in() or self._offer is not None

    def adopt(self, plate: Plate, level: Floats | None, *, at_once: bool = False) -> None:
        """Use an estimate from the next frame on. `level` was the memory's at the frame whose white it has."""
        self._offer = plate, level, at_once

    def update(self, frame: Frame) -> Lighting:
        memory = self.memory
        self.clock.tick(frame.timestamp)
        if self._offer and self._offer[1] is not None:
            memory.known &= ~self._offer[0].seen  # The server's picture of these may be newer.
        memory.see(frame)
        if not self.served and self._tied_at != memory.restarts and memory.known.any():
            self._offer, self._tied_at = (stand_in(), None, self._tied_at is None), memory.restarts
        if self._offer:
            self._take(*self._offer)
        due = not self._fade and self.clock.now - self._chosen_at >= _CHOICE_PERIOD
        if due and (best := self._best()) != self._choice:
            self._show(best, at_once=False)
        self._local = self._local + self.clock.share(_LOCAL) * (self._local_gains() - self._local)
        look = Look.of(self._plate.options[self._choice], self._scale, self._local)
        calm = self._calm()
        if self._fade:
            look = self._fade.step(look, self.clock.step, calm)
            self._fade = self._fade if self._fade.progress < 1 else None
        self._look, colour = look, self._colour(look.sh)
        sh, lights = look.sh @ colour, lights_of(look, colour)
        source: Source = "server" if self.served else "frames"
        return Lighting(sh, lights, memory.exposure, source, self._choice, self._revised(sh), look, colour)

    def _take(self, plate: Plate, level: Floats | None, at_once: bool) -> None:
        self._plate, self._choice, self._offer = plate, 0, None
        self._scale = self._matched() if level is None else 1 / level
        self._show(self._best(), at_once=at_once)

    def _show(self, choice: int, *, at_once: bool) -> None:
        self._choice, self._changes = choice, self._changes + 1
        self._local = self._local_gains()
        self._fade = None if at_once or not self._look else Fade(self._look, self._plate.options[choice].lights)

    def _calm(self) -> bool:
        """Whether the view and the light have both been still. Otherwise a quick crossfade goes unnoticed."""
        if (forward := self.memory.forward) is not None:
            self._gaze = (
                forward if self._gaze is None else self._gaze + self.clock.share(_SLOW) * (forward - self._gaze)
            )
            if self._leaping or math.dist(forward, self._gaze) > _TURN:
                self._stirred_at = self.clock.now
        return self.clock.now - self._stirred_at > _CALM_AFTER

    def _matched(self) -> Floats:
        """The scale of an estimate whose exposure is unknown: observed over estimated colour."""
        memory, ldr = self.memory, self._plate.options[0].ldr
        both = memory.known & ~memory.clipped & self._plate.seen
        if both.sum() >= _OVERLAP:
            return match(memory.latest[:, both], ldr[:, both]).ratio
        if not memory.known.any():
            return 1 / memory.level
        # Against guessed pixels, half of a difference in colour is put down to the paint.
        ratio = memory.latest[:, memory.known].sum(1) / ldr[:, memory.known].sum(1)
        return np.sqrt(ratio * (ratio @ LUMA))

    def _comparable(self) -> bool:
        estimate = self._plate.estimate
        return not estimate.positional or math.dist(estimate.position, self.memory.position) < _NEAR

    def _recorded(self) -> Floats:
        """The memory's spots as the plate's camera would have recorded them."""
        return np.minimum(self.memory.latest * (1 / self._scale)[:, None], np.float32(1))

    def _local_gains(self) -> Floats:
        """What the global gain leaves of observed over estimated colour, in each cell. Unseen spots count as right."""
        if not self._comparable():
            return np.ones_like(self._local)
        memory, option = self.memory, self._plate.options[self._choice]
        usable, recorded = (memory.known & ~(memory.clipped & self._plate.seen)).astype(np.float32), self._recorded()
        ratios = 1 + spots.cell_sums((recorded - option.ldr) * usable) / option.cell_ldr
        usual = grid.median(ratios)
        gains = np.minimum(np.maximum(ratios, usual / _OUTLIER), usual * _OUTLIER).clip(1 / _MOST_LOCAL, _MOST_LOCAL)
        return np.concatenate([gains, gains * self._still_lit(recorded)], 1)

    def _still_lit(self, recorded: Floats) -> Floats:
        """For each cell, 1; or less, once under half of the bright spots that the server saw there are bright.

        Spots are counted, not matched, so a lamp that parallax has shifted stays lit.
        """
        memory, plate = self.memory, self._plate
        bright = memory.known & (memory.clipped | (LUMA @ recorded > BRIGHT))
        bright[plate.lamps] |= ~memory.known[plate.lamps]
        (index,) = (bright & plate.seen).nonzero()
        now, then = spots.WEIGHTS.take(index, 0).sum(0), plate.cell_lamps
        return np.minimum(1, (2 * now + np.maximum(_FEWEST_LAMP_SPOTS - then, 0) + 1e-3) / (then + 1e-3))

    def _best(self) -> int:
        """The candidate nearest to what the camera has seen and the server has not. The one on show leads."""
        self._chosen_at = self.clock.now
        (new,) = (self.memory.known & ~self._plate.seen).nonzero()
        if len(new) < _CHOICE_SPOTS or len(self._plate.options) == 1 or not self._comparable():
            return self._choice
        shade = np.sqrt(self._recorded().take(new, 1))
        errors = [float(np.square(np.sqrt(each.ldr.take(new, 1)) - shade).sum()) for each in self._plate.options]
        best = int(np.argmin(errors))
        return best if errors[best] < _CHOICE_MARGIN * errors[self._choice] else self._choice

    def _colour(self, sh: Floats) -> Floats:
        """The global gain, which follows a leap at once and creeps after noise; then the cap on tint."""
        target = np.log2(self.memory.gain)
        stops = target if self._stops is None else self._stops
        gap = float(abs(target - stops).max())
        self._leaping = gap > (_SETTLED if self._leaping else _LEAP)
        self._stops = stops + self.clock.share(_QUICK if self._leaping else _SLOW) * (target - stops)
        colour = np.diag(np.exp2(self._stops))
        if self.max_tint is None:
            return colour
        irradiance = TO_IRRADIANCE @ sh @ colour
        luminance = (irradiance @ LUMA)[:, None]
        tint = float((abs(irradiance - luminance) / np.maximum(luminance, 0.05 * luminance.mean())).max())
        kept = min(1.0, self.max_tint / max(tint, 1e-9))
        return colour @ (kept * np.eye(3, dtype=np.float32) + (1 - kept) * LUMA[:, None])

    def _revised(self, sh: Floats) -> int:
        shape, stage = sh / np.maximum(sh[0], 1e-20), (self._changes, int(4 * self._fade.progress) if self._fade else 4)
        if stage != self._stage or abs(shape - self._shape).max() > _REVISION:
            self._revision, self._shape, self._stage = self._revision + 1, shape, stage
        return self._revision
