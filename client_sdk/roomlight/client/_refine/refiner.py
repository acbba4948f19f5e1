"""The light at every frame: CleAR's colour adaptation and a choice of candidate, made steady."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.client._refine.clock import Clock
from roomlight.client._refine.evidence import Evidence
from roomlight.client._refine.look import Fade, Lighting, Look
from roomlight.client._refine.memory import DARKER, Memory, match, stops_of
from roomlight.client._refine.plate import Option, Plate, stand_in
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.tint import desaturation

_QUICK, _SLOW, _LOCAL = 0.04, 0.5, 0.1  # time constants in seconds
_LEAP, _SETTLED = 0.12, 0.01  # stops at which the gain starts and stops following quickly
_TURN = math.radians(3)  # a turn that stirs the scene
_CALM_AFTER_TURN, _CALM_AFTER_MEASUREMENT = 1.5, 5.0  # seconds; the second leaves time for the server's answer
_NEAR = 0.5  # metres within which the camera sees what the probe does
_OVERLAP = 40  # spots
_CHOICE_PERIOD = 0.5  # seconds
_REVISION = 0.05  # of the first SH coefficient
_NO_GAINS, _NO_GLOW = np.ones((3, 2 * grid.CELLS), np.float32), np.zeros(spots.COUNT, np.float32)


class Refiner:
    def __init__(self) -> None:
        self.memory, self.clock = Memory(), Clock()
        self._plate, self._choice, self._wanted, self._chosen_at = stand_in(), 0, 0, 0.0
        self._scale: Floats = np.ones(3, np.float32)  # from the plate's units to the memory's
        self._gains: Floats = _NO_GAINS
        self._glow: Floats = _NO_GLOW
        self._offer: tuple[Plate, bool] | None = None
        self._tied_at: int | None = None  # the memory's restarts when the stand-in was last scaled
        self._stops: Floats | None = None
        self._leaping = False
        self._undimmed: float | None = None
        self._gaze: Floats | None = None  # where the camera has been looking
        self._calm_at = -math.inf
        self._look: Look | None = None
        self._fade: Fade | None = None
        self._revision, self._shape, self._stage = 0, np.zeros((9, 3), np.float32), (0, 0)
        self._changes = 0

    @property
    def served(self) -> bool:
        return self._plate is not stand_in() or self._offer is not None

    @property
    def chore(self) -> Callable[[], None] | None:
        """Work that is too slow for a frame, and that a better candidate waits for."""
        return None if self._wanted in self._plate.options else partial(self._plate.prepare, self._wanted)

    def adopt(self, plate: Plate, *, at_once: bool = False) -> None:
        """Use an estimate from the next frame on."""
        self._offer = plate, at_once

    def update(self, frame: Frame, max_tint: float | None = None) -> Lighting:
        memory = self.memory
        self.clock.tick(frame.timestamp)
        if self._offer and self._offer[0].level is not None:
            memory.known &= ~self._offer[0].foreign  # The server's picture of these may be newer.
        memory.see(frame)
        if not self.served and self._tied_at != memory.restarts and memory.known.any():
            self._offer, self._tied_at = (stand_in(), self._tied_at is None), memory.restarts
        if self._offer:
            self._take(*self._offer)
        self._weigh(self._evidence())
        look, calm = Look.of(self._option, self._scale, self._gains, self._glow), self._calm()
        if self._fade:
            look = self._fade.step(look, self.clock.step, calm)
            self._fade = self._fade if self._fade.progress < 1 else None
        self._look, gain = look, self._global_gain()
        dimming = self._dimming(gain)
        colour = np.diag(gain / dimming)
        if max_tint is not None:
            colour = colour @ desaturation(look.sh @ colour, max_tint)
        sh, estimate = look.sh @ colour, self._plate.estimate
        return Lighting(
            sh=sh,
            lights=look.recoloured_lights(colour),
            environment=partial(look.environment, colour),
            exposure=memory.exposure * dimming,
            source="server" if self.served else "frames",
            candidate=self._choice,
            revision=self._revised(sh),
            next_view=estimate.next_view,
            measured_share=estimate.measured_share,
        )

    @property
    def _option(self) -> Option:
        return self._plate.options[self._choice]

    def _take(self, plate: Plate, at_once: bool) -> None:
        self._plate, self._wanted, self._offer = plate, 0, None
        self._scale = self._matched() if plate.level is None else 1 / plate.level
        self.memory.next_view = plate.estimate.next_view
        self._show(0, self._evidence(), at_once=at_once)

    def _show(self, choice: int, evidence: Evidence | None, *, at_once: bool = False) -> None:
        self._choice, self._changes = choice, self._changes + 1
        self._gains, self._glow = self._corrections(evidence)
        self._fade = None if at_once or not self._look else Fade(self._look, self._option.lights)

    def _corrections(self, evidence: Evidence | None) -> tuple[Floats, Floats]:
        return (evidence.gains(self._option), evidence.glow(self._option)) if evidence else (_NO_GAINS, _NO_GLOW)

    def _evidence(self) -> Evidence | None:
        """None while the camera is too far from the probe to see what it does."""
        estimate = self._plate.estimate
        near = not estimate.positional or math.dist(estimate.position, self.memory.position) < _NEAR
        return Evidence(self.memory, self._plate, self._scale) if near else None

    def _weigh(self, evidence: Evidence | None) -> None:
        """Choose the candidate, and move its local corrections towards the evidence."""
        if evidence and not self._fade and self.clock.now - self._chosen_at >= _CHOICE_PERIOD:
            self._wanted, self._chosen_at = evidence.best(self._choice), self.clock.now
        if self._wanted != self._choice and self._wanted in self._plate.options:
            self._show(self._wanted, evidence)
        gains, glow = self._corrections(evidence)
        self._gains = self._gains + self.clock.share(_LOCAL) * (gains - self._gains)
        self._glow = self._glow + self.clock.share(_SLOW) * (glow - self._glow)

    def _calm(self) -> bool:
        """Whether the view and the light have both been still. Otherwise a quick crossfade goes unnoticed."""
        memory, now = self.memory, self.clock.now
        if memory.sight:
            gaze = memory.forward if self._gaze is None else self._gaze
            self._gaze = gaze + self.clock.share(_SLOW) * (memory.forward - gaze)
            if memory.darkening > DARKER:
                self._calm_at = now + _CALM_AFTER_MEASUREMENT
            elif self._leaping or math.dist(memory.forward, self._gaze) > _TURN:
                self._calm_at = max(self._calm_at, now + _CALM_AFTER_TURN)
        return now > self._calm_at

    def _matched(self) -> Floats:
        """The scale of an estimate whose exposure is unknown: observed over estimated colour."""
        memory, expected = self.memory, self._plate.options[0].expected
        both = memory.known & ~memory.clipped & self._plate.seen
        if both.sum() >= _OVERLAP:
            return match(memory.latest[:, both], expected[:, both]).ratio
        if not memory.known.any():
            return 1 / memory.level
        # Against guessed pixels, half of a difference in colour is put down to the paint.
        ratio = memory.latest[:, memory.known].sum(1) / expected[:, memory.known].sum(1)
        return np.sqrt(ratio * (ratio @ LUMA))

    def _global_gain(self) -> Floats:
        """It follows a leap at once, and creeps after noise."""
        target = np.log2(self.memory.gain)
        stops = target if self._stops is None else self._stops
        gap = float(abs(target - stops).max())
        self._leaping = gap > (_SETTLED if self._leaping else _LEAP)
        self._stops = stops + self.clock.share(_QUICK if self._leaping else _SLOW) * (target - stops)
        return np.exp2(self._stops)

    def _dimming(self, gain: Floats) -> float:
        """The part of the gain that is a measurement's unstated exposure, until the gain has come back from it."""
        if self.memory.undimmed is not None or not self._leaping:
            self._undimmed = self.memory.undimmed
        return 1.0 if self._undimmed is None else 2 ** min(0, stops_of(gain) - self._undimmed)

    def _revised(self, sh: Floats) -> int:
        shape, stage = sh / np.maximum(sh[0], 1e-20), (self._changes, int(4 * self._fade.progress) if self._fade else 4)
        if stage != self._stage or abs(shape - self._shape).max() > _REVISION:
            self._revision, self._shape, self._stage = self._revision + 1, shape, stage
        return self._revision
