"""All that is worked out from two views of the same things."""

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from roomlight.services.scene import config
from roomlight.services.scene.geometry import in_view, nearest, pixel_indices
from roomlight.services.scene.layer import SKETCH, Layer, bilinear
from roomlight.shared.arrays import Floats, Ints, Mask

# Bands of the brighter view's values, narrower where a tone curve bends most.
_BANDS = np.log2(np.array([0.01, 0.025, 0.05, 0.1, 0.17, 0.26, 0.38, 0.52, 0.66, 0.78, 0.87, 1, 4], np.float32))
_BLACK, _WHITE = math.log2(4 * config.DARKEST), -0.2  # in a sketch
_CLIPPED = 1e9  # ranks above any measured value


class Verdict(enum.Enum):
    """What two views say of each other."""

    NOTHING = enum.auto()
    ALIKE = enum.auto()
    RELIT = enum.auto()  # the same things, in other light
    UNLIKE = enum.auto()


class Levels(NamedTuple):
    """Pairs of values that two views gave to the same radiance. Each array ends in (channels, bands)."""

    older: Floats  # log2
    newer: Floats
    weights: Floats  # 1 / the variance of their difference; zero for an empty band

    @classmethod
    def of(cls, overlaps: Sequence[Overlap]) -> Levels:
        return cls(*np.array([each.levels for each in overlaps], np.float32).swapaxes(0, 1))

    def mean(self, values: Floats, axis: int | tuple[int, ...]) -> tuple[Floats, Floats]:
        """The weighted mean of a value for each band, and its variance, which grows if the bands disagree."""
        total = self.weights.sum(axis, keepdims=True) + 1e-6
        mean = (self.weights * values).sum(axis, keepdims=True) / total
        scatter = (self.weights * (values - mean) ** 2).sum(axis, keepdims=True) / total
        return mean.squeeze(axis), (scatter + 1 / total).squeeze(axis)


@dataclass(frozen=True)
class Testimony:
    """What one view says of each of another's surfels."""

    votes: Ints  # 1 if it sees it, and -2 if it sees through it
    bettered: Mask  # it has a surfel there too, which is better exposed, or as well and newer


@dataclass(frozen=True, eq=False)
class Overlap:
    older: Layer
    newer: Layer

    @cached_property
    def levels(self) -> Levels:
        """Values of equal rank in the shared part are matched (Grossberg and Nayar), so poses need not be exact."""
        vectors, values = self.older.samples
        index, u, v = self.newer.locate(vectors, self.older.origin)
        pixels = values.take(index, 1), self.newer.pixels(u, v)
        ranked = np.log2(np.sort(pixels).clip(1e-6, _CLIPPED))
        # Where values are sparse, as at a lamp's rim, a few ranks more or less are a great change.
        ranks = np.arange(len(index))
        below, above = (ranked.take(ranks + step, 2, mode="clip") for step in (-config.RANK_ERROR, config.RANK_ERROR))
        doubt, brighter = (above - below).max(0) / 2, ranked.max(0)
        usable = (ranked.min(0) > math.log2(config.DARKEST)) & (brighter < math.log2(_CLIPPED) - 1) & (doubt < 0.5)
        shape = 3, len(_BANDS) + 1
        bands = (np.searchsorted(_BANDS, brighter) + shape[1] * np.arange(3)[:, None])[usable]
        counts = np.bincount(bands, minlength=math.prod(shape)).reshape(shape)
        sums = [np.bincount(bands, each[usable], counts.size) for each in (*ranked, doubt)]
        *stops, doubts = np.reshape(sums, (3, *shape)) / counts.clip(min=1)
        values = np.exp2(stops)
        variance = config.LEVEL_ERROR**2 * (1 + config.FEW_SAMPLES / counts.clip(min=1e-9)) + doubts**2
        variance += np.square(config.DARK_ERROR / values).sum(0)
        if self.older.toned or self.newer.toned:
            variance += np.square(config.BRIGHT_ERROR / (1.02 - values.clip(max=1))).sum(0)
        return Levels(stops[0], stops[1], (counts > 0) / variance)

    @cached_property
    def stops(self) -> float:
        """Roughly how much brighter the newer view records; zero if nothing tells."""
        return float(self.levels.mean(self.levels.newer - self.levels.older, (0, 1))[0])

    @property
    def stated(self) -> float:
        """The same, by the exposures that the frames state."""
        return self.newer.view.exposure.stops_over(self.older.view.exposure)

    @cached_property
    def _shared(self) -> tuple[Ints, Floats, Floats]:
        """The cells of the older view's sketch that the newer shows, and both sketches there, (3, N)."""
        a, b = self.older, self.newer
        cells, u, v = b.locate(a.cells, a.origin)
        own = a.sketch.reshape(-1, 3)[cells].T
        return cells, own, bilinear(b.sketch, u, v).T if len(cells) else own

    @cached_property
    def relighting(self) -> float | None:
        """The RMS stops by which the views differ smoothly, beyond what an exposure and a tone curve explain."""
        cells, own, other = self._shared
        weights = np.minimum(own[2], other[2]) ** 2
        if (total := weights.sum()) < config.FEW_CELLS:
            return None
        a, b = (shade - shade @ weights / total for shade in (own[0], other[0]))
        contrast = np.sqrt((a**2 @ weights + 1e-3) / (b**2 @ weights + 1e-3)).clip(1 / config.CONTRAST, config.CONTRAST)
        image = np.zeros((SKETCH**2, 2), np.float32)
        image[cells] = np.stack([weights * (a / contrast**0.5 - b * contrast**0.5), weights], 1)
        blurred = np.asarray(cv2.GaussianBlur(image.reshape(SKETCH, SKETCH, 2), (0, 0), 2))
        sums, shares = blurred.reshape(-1, 2)[cells].T
        return float(np.sqrt((sums / (shares + 1e-3)) ** 2 @ weights / total))

    @cached_property
    def verdict(self) -> Verdict:
        """By the pictures alone, though without depth, parallax makes true views differ."""
        if _floats(self.older, self.newer) or _floats(self.newer, self.older):
            return Verdict.UNLIKE
        cells, own, other = self._shared
        if len(cells) < config.LEAST_OVERLAP * SKETCH**2 or abs(self.stops) > config.COMPARABLE:
            return Verdict.NOTHING
        # What is white or black in one view may be any amount more so in the other.
        a, b = own[0], other[0] - self.stops
        b = np.where((own[0] > _WHITE) & (b > a) | (own[0] < _BLACK) & (b < a), a, b)
        a = np.where((other[0] > _WHITE) & (a > b) | (other[0] < _BLACK) & (a < b), b, a)
        likeness, edges = _correlation(a, b), _correlation(own[1], other[1])
        if edges > config.SAME_EDGES and (self.relighting or 0) > config.RELIT:
            return Verdict.RELIT
        if edges > config.SAME_EDGES or (likeness > config.ALIKE and edges > config.OTHER_EDGES):
            return Verdict.ALIKE
        differs = abs(a - b - (a - b).mean()).mean() > config.FAR and self.levels.weights.any()
        unlike = differs and likeness < config.UNLIKE and edges < config.OTHER_EDGES
        return Verdict.UNLIKE if unlike else Verdict.NOTHING

    @property
    def equal(self) -> bool:
        """Whether the shared part is recorded the same in both, as in two cuts from one panorama."""
        cells, own, other = self._shared
        return len(cells) > 0 and bool(np.median(abs(own[0] - other[0])) < config.EQUAL)

    @property
    def aligned(self) -> bool:
        """Whether the views must agree, if their poses are right and nothing has changed."""
        distance = math.dist(self.older.view.position, self.newer.view.position)
        return self.older.depth is not None or distance < config.SAME_PLACE

    @property
    def doubtful(self) -> bool:
        """Whether its levels may be those of different things."""
        return self.verdict is not Verdict.ALIKE and not (self.verdict is Verdict.NOTHING and self.aligned)

    @cached_property
    def testimonies(self) -> tuple[Testimony, Testimony] | None:
        """On the older view's surfels, and on the newer's."""
        if self.older.depth is None or self.newer.depth is None:
            return None
        return (
            _testimony(self.older, self.newer, self.stops, wins_ties=True),
            _testimony(self.newer, self.older, -self.stops, wins_ties=False),
        )


class Overlaps:
    """The overlaps of some layers, each made once. Those that an earlier set has made are taken over."""

    def __init__(self, layers: Sequence[Layer], earlier: Overlaps | None) -> None:
        present = set(layers)
        made = earlier._made.copy() if earlier else {}
        self._made: dict[tuple[Layer, Layer], Overlap] = {k: v for k, v in made.items() if present.issuperset(k)}
        self._index = {layer: index for index, layer in enumerate(layers)}
        self._shares = np.zeros((len(layers),) * 2)
        if len(layers) > 1:
            points = np.asfortranarray(np.concatenate([each.outline for each in layers]))
            for index, layer in enumerate(layers):
                owners = in_view(layer.view, points, np.zeros(3))[0] * len(layers) // len(points)
                self._shares[index] = np.bincount(owners, minlength=len(layers)) / len(layer.outline)

    def among(self, layers: Sequence[Layer]) -> list[Overlap]:
        """Of each of these, oldest first, with the few before it that share most with it.

        Of those that share enough, the latest go first. Then few pairs change when a full session drops its oldest.
        """
        indices = [self._index[layer] for layer in layers]
        shares, found = np.maximum(self._shares, self._shares.T)[np.ix_(indices, indices)], []
        for newer, row in enumerate(shares):
            best = np.argsort(np.minimum(row[:newer], config.ENOUGH_SHARED), kind="stable")[-config.LINKS :]
            for pair in ((layers[older], layers[newer]) for older in best if row[older]):
                found.append(self._made.get(pair) or self._made.setdefault(pair, Overlap(*pair)))
        return found


def _correlation(a: Floats, b: Floats) -> float:
    a, b = a - a.mean(), b - b.mean()
    return float(a @ b / (np.sqrt((a @ a) * (b @ b)) + 1e-6))


def _floats(layer: Layer, witness: Layer) -> bool:
    """Whether much of a view's surface lies in what a witness measured as empty space."""
    if layer.depth is None or witness.depth is None:
        return False
    index, u, v, depth = in_view(witness.view, layer.cells, layer.view.position)
    if len(index) < config.LEAST_OVERLAP * SKETCH**2:
        return False
    return bool((depth < 0.75 * nearest(witness.depth, u, v)).mean() > config.FLOATING)


def _testimony(layer: Layer, witness: Layer, brighter: float, *, wins_ties: bool) -> Testimony:
    """The witness records so many stops `brighter` than the other view."""
    assert layer.depth is not None and witness.depth is not None
    (surfels, mask), measured = layer.surfels, witness.depth
    index, u, v, depth = in_view(witness.view, surfels.positions, np.zeros(3))
    pixels, slack = pixel_indices(measured, u, v), 0.02 * depth + 0.02
    seen = abs(measured.take(pixels) - depth) < slack
    seen_through = np.asarray(cv2.erode(measured, np.ones((3, 3), np.uint8))).take(pixels) > depth + slack
    # Whole numbers put all views in one order, so that of any that share a surface, one keeps it.
    own = layer.exposed(*(each[index] for each in layer.surfel_places)).merit(brighter / 2).round()
    other = witness.exposed(u, v).merit(-brighter / 2).round()
    as_fine = witness.surfels[1].take(pixels) & (depth < config.COARSER * layer.depth[mask][index])
    votes, bettered = np.zeros(len(surfels.widths), np.int8), np.zeros(len(surfels.widths), bool)
    votes[index] = seen.view(np.int8) - 2 * seen_through.view(np.int8)
    bettered[index] = seen & as_fine & (other >= own if wins_ties else other > own)
    return Testimony(votes, bettered)
