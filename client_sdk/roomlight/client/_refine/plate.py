"""An estimate, reduced once to the small tables that each frame needs."""

from functools import cache

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.client._refine.memory import DARKER, Moment, match, stops_of
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import Candidate, Estimate, Light
from roomlight.shared.results.tint import TO_IRRADIANCE

BRIGHT = 0.8  # the luminance above which a spot is on a lamp or a window
SHOULDER = 0.45  # and above which a camera's tone curve makes it darker than the map
_TOE = 0.02  # and below which it may do so too
_DISAGREEMENT = 0.5  # stops
_HEIGHT = 64
_SPOT_PIXELS = sphere.pixel_index(spots.DIRECTIONS, sphere.MAP_HEIGHT)
_SPOT_BLOCKS = sphere.pixel_index(spots.DIRECTIONS, _HEIGHT)

# The stand-in for an estimate: even walls, and a broad lamp overhead.
_WALLS, _LAMP, _LAMP_ROWS = 0.2, 4.0, 28


def _reduced(panorama: Floats) -> Floats:
    """Block means, (_HEIGHT * 2 * _HEIGHT, channels)."""
    step = len(panorama) // _HEIGHT
    rows = panorama.reshape(_HEIGHT, step, -1).sum(1, np.float32).reshape(2 * _HEIGHT**2, step, -1)
    return np.einsum("psc->pc", rows) / np.float32(step**2)


def _cell_sh(small: Floats) -> Floats:
    flux = small * sphere.solid_angles(_HEIGHT).reshape(-1, 1)
    basis = sh.basis(sphere.directions(_HEIGHT)).reshape(-1, 9)
    return np.stack([(basis * each[:, None]).T @ grid.pixel_weights(_HEIGHT) for each in flux.T])


def _brightening(estimate: Estimate, sent: Floats, darkening: float) -> Floats:
    """The factors from a measurement's exposure to that of the ordinary frames, whose spots are `sent`.

    The server may have judged so dark a frame otherwise, or left it out. Then the middle tones decide.
    """
    shade = LUMA @ sent
    (middle,) = ((shade > _TOE) & (shade < SHOULDER)).nonzero()
    if len(middle) >= spots.FEWEST:
        mapped = estimate.environment.reshape(-1, 3)[_SPOT_PIXELS[middle]].T.clip(min=1e-20)
        ratio = match(sent[:, middle], mapped).ratio
        if abs(stops_of(ratio) - darkening) > _DISAGREEMENT:
            return ratio
    return np.full(3, 2**darkening, np.float32)


class Option:
    """One candidate. SH is linear in the grid's gains, so recolouring it never touches the map."""

    def __init__(self, candidate: Candidate, sent: Floats) -> None:
        self.candidate = candidate
        recorded = candidate.environment.clip(1e-6, 1)
        whole, ldr = _reduced(candidate.environment), _reduced(recorded)
        # What the camera should show at each spot. The pixels that it sent say so best: they have its tone curve.
        self.expected = np.where(sent > 0, np.minimum(sent, 1), recorded.reshape(-1, 3)[_SPOT_PIXELS].T)
        self.cell_expected = spots.cell_sums(self.expected)
        self.luminance = whole[_SPOT_BLOCKS] @ LUMA  # round each spot, with the highlights
        # (3, 9, 2 * CELLS): each cell's share of the SH, first of what is below white and then of the highlights.
        self.cell_sh = np.concatenate([_cell_sh(ldr), _cell_sh(whole - ldr)], -1)
        rows = [(*a.direction, *a.irradiance, a.angular_size, a.confidence) for a in candidate.lights]
        self.lights = np.array(rows, np.float32).reshape(-1, 8)
        self.light_weights = grid.weights(self.lights[:, :3])


class Plate:
    """`moment` is that of the frame whose white the estimate has, if this device sent it."""

    def __init__(self, estimate: Estimate, moment: Moment | None = None) -> None:
        self.seen = np.zeros(spots.COUNT, bool) if estimate.seen is None else estimate.seen.take(_SPOT_PIXELS)
        self.level: Floats | None = None
        self._sent: Floats = np.zeros((3, spots.COUNT), np.float32)
        if moment:
            dark = moment.darkening > DARKER  # In a measurement's exposure, a lamp can be below white.
            self.level = moment.level * np.float32(2**moment.darkening if dark else 1)
            self._sent = moment.sent * self.level[:, None] * self.seen
            if dark:
                estimate = estimate.scaled(_brightening(estimate, self._sent, moment.darkening))
        self.estimate = estimate
        self.irradiances = np.array([TO_IRRADIANCE @ each.sh @ LUMA for each in estimate.candidates]).clip(min=1e-20)
        self.options: dict[int, Option] = {}
        self.prepare(0)
        shade = LUMA @ self.options[0].expected
        self.foreign = self.seen & (self._sent[0] == 0)  # seen, but not in a frame that this memory knows
        self.comparable = ~(self.foreign & (shade > SHOULDER))
        (self.lamps,) = (self.seen & (shade > BRIGHT)).nonzero()
        self.cell_lamps = spots.WEIGHTS.take(self.lamps, 0).sum(0)

    def prepare(self, index: int) -> None:
        """This decodes the candidate's map, so it is not for the render loop."""
        self.options[index] = Option(self.estimate.candidates[index], self._sent)


@cache
def stand_in() -> Plate:
    """What is refined until a server answers."""
    environment = np.full((sphere.MAP_HEIGHT, 2 * sphere.MAP_HEIGHT, 3), _WALLS, np.float32)
    environment[:_LAMP_ROWS] += _LAMP
    flux = _LAMP * float(sphere.solid_angles(sphere.MAP_HEIGHT)[:_LAMP_ROWS].sum())
    lamp = Light((0, 1, 0), (1, 1, 1), flux, 360 * _LAMP_ROWS / sphere.MAP_HEIGHT, 0.1)
    only = Candidate(sh.project(environment), (lamp,), environment)
    return Plate(Estimate(only.sh, only.lights, (0, 0, 0), False, (only,)))
