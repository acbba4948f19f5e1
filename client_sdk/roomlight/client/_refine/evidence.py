"""What the camera's spots say of an estimate: how to recolour it, which lights it lacks, and its best candidate."""

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.client._refine.memory import Memory
from roomlight.client._refine.plate import BRIGHT, SHOULDER, Option, Plate
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.tint import TO_IRRADIANCE

_MOST_LOCAL, _OUTLIER = 4.0, 2.0  # the limits of a cell's gain: outright, and about its neighbours' median
_FEWEST_LAMP_SPOTS = 2.0
_CLIPPED = 6.0  # the luminance that a clipped spot is taken to have, until the server has seen it
_USUAL_SURPRISE = -0.5  # stops; fresh walls are recorded so much darker than was guessed, even when the light was right
_CARRIES_OVER = 0.75  # the share of their surprise beyond that, which holds for the unseen room too
_TELLING = 0.1 * spots.COUNT  # so many fresh spots count half
_FIRST_LEAD, _SHOWN_LEAD = 0.15, 0.01  # in squared stops: the head starts of the first candidate, and the one on show


class Evidence:
    """`scale` is from the plate's units to the memory's."""

    def __init__(self, memory: Memory, plate: Plate, scale: Floats) -> None:
        self._memory, self._plate = memory, plate
        self._recorded = np.minimum(memory.latest * (1 / scale)[:, None], np.float32(1))  # in the plate's exposure
        self._shade = LUMA @ self._recorded
        self._fresh = memory.known & ~plate.seen  # what the camera has seen and the server has not
        self._new_lamps = self._fresh & memory.clipped & (self._shade > BRIGHT)

    def gains(self, option: Option) -> Floats:
        """(3, 2 * CELLS): for what is below white, then for the highlights, which keep their strength or go out."""
        return np.concatenate([self._surface_gains(option), np.tile(self._still_lit(), (3, 1))], 1)

    def glow(self, option: Option) -> Floats:
        """The luminance that the candidate lacks at each spot, where a lamp or a window has come into view."""
        return np.maximum(_CLIPPED - option.luminance, 0) * self._new_lamps

    def best(self, current: int) -> int:
        """The candidate whose irradiance is nearest to the first one's, once that is corrected by the fresh spots.

        The target leaves the first, safe candidate only as far as the camera has shown it wrong, so a candidate
        cannot win by matching the new pixels while it guesses wildly elsewhere. No other map is decoded.
        """
        irradiances, first = self._plate.irradiances, self._plate.options[0].luminance
        observed = np.where(self._new_lamps, np.maximum(first, _CLIPPED), self._shade)
        change = TO_IRRADIANCE @ (spots.TO_SH @ ((observed - first) * self._fresh))
        target = np.maximum(irradiances[0] + change, 0.2 * irradiances[0])
        errors = np.square(np.log2(irradiances / target) - self._unseen_stops()).mean(1)
        errors[0] -= _FIRST_LEAD
        errors[current] -= _SHOWN_LEAD
        return int(errors.argmin())

    def _unseen_stops(self) -> float:
        """Walls that turn out brighter than was guessed are lit by more than was guessed, from what is still unseen."""
        fresh, count = self._fresh, int(self._fresh.sum())
        if not count:
            return 0.0
        surprise = np.log2(self._shade[fresh].sum() / (LUMA @ self._plate.options[0].expected)[fresh].sum())
        unseen = 1 - (self._memory.known | self._plate.seen).mean()
        return float(_CARRIES_OVER * (surprise - _USUAL_SURPRISE) * unseen * count / (count + _TELLING))

    def _surface_gains(self, option: Option) -> Floats:
        """What the global gain leaves of observed over expected colour, in each cell. Unknown spots count as right."""
        memory, plate = self._memory, self._plate
        usable = (memory.known & plate.comparable & ~(memory.clipped & plate.seen)).astype(np.float32)
        ratios = 1 + spots.cell_sums((self._recorded - option.expected) * usable) / option.cell_expected
        usual = grid.median(ratios)
        return np.minimum(np.maximum(ratios, usual / _OUTLIER), usual * _OUTLIER).clip(1 / _MOST_LOCAL, _MOST_LOCAL)

    def _still_lit(self) -> Floats:
        """For each cell, 1; or less, once under half of the bright spots that the server saw there are bright.

        Spots are counted, not matched, so a lamp that parallax has shifted stays lit.
        """
        memory, plate = self._memory, self._plate
        bright = memory.known & (memory.clipped | (self._shade > BRIGHT))
        bright[plate.lamps] |= ~memory.known[plate.lamps] | (self._shade[plate.lamps] > SHOULDER)
        (index,) = (bright & plate.seen).nonzero()
        now, then = spots.WEIGHTS.take(index, 0).sum(0), plate.cell_lamps
        return np.minimum(1, (2 * now + np.maximum(_FEWEST_LAMP_SPOTS - then, 0) + 1e-3) / (then + 1e-3))
