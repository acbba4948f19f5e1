"""An estimate, reduced once to the small tables that each frame needs."""

from functools import cache

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import Candidate, Estimate, Light

BRIGHT = 0.8
_HEIGHT = 64
_SPOT_PIXELS = sphere.pixel_index(spots.DIRECTIONS, sphere.MAP_HEIGHT)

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


class Option:
    """One candidate. SH is linear in the grid's gains, so recolouring it never touches the map."""

    def __init__(self, candidate: Candidate) -> None:
        self.candidate = candidate
        recorded = candidate.environment.clip(1e-6, 1)  # as a camera would
        ldr, self.ldr = _reduced(recorded), np.ascontiguousarray(recorded.reshape(-1, 3)[_SPOT_PIXELS].T)
        self.cell_ldr = spots.cell_sums(self.ldr)
        # (3, 9, 2 * CELLS): each cell's share of the SH, first of what is below white and then of the highlights.
        self.cell_sh = np.concatenate([_cell_sh(ldr), _cell_sh(_reduced(candidate.environment) - ldr)], -1)
        rows = [(*a.direction, *a.irradiance, a.angular_size, a.confidence) for a in candidate.lights]
        self.lights = np.array(rows, np.float32).reshape(-1, 8)
        self.light_weights = grid.weights(self.lights[:, :3])


class Plate:
    def __init__(self, estimate: Estimate) -> None:
        self.estimate = estimate
        self.options = list(map(Option, estimate.candidates))
        self.seen = np.zeros(spots.COUNT, bool) if estimate.seen is None else estimate.seen.take(_SPOT_PIXELS)
        # The spots on lamps and windows that a camera saw.
        (self.lamps,) = (self.seen & (LUMA @ self.options[0].ldr > BRIGHT)).nonzero()
        self.cell_lamps = spots.WEIGHTS.take(self.lamps, 0).sum(0)


@cache
def stand_in() -> Plate:
    """What is refined until a server answers."""
    environment = np.full((sphere.MAP_HEIGHT, 2 * sphere.MAP_HEIGHT, 3), _WALLS, np.float32)
    environment[:_LAMP_ROWS] += _LAMP
    flux = _LAMP * float(sphere.solid_angles(sphere.MAP_HEIGHT)[:_LAMP_ROWS].sum())
    lamp = Light((0, 1, 0), (1, 1, 1), flux, 360 * _LAMP_ROWS / sphere.MAP_HEIGHT, 0.1)
    only = Candidate(sh.project(environment), (lamp,), environment)
    return Plate(Estimate(only.sh, only.lights, (0, 0, 0), False, (only,)))
