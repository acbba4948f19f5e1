"""The two models that see only the stitched panorama: completion and high intensity."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved, planar
from roomlight.services.lighting.expected import Expected
from roomlight.services.scene.semantics import GROUP_COUNT
from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Floats


def channels(partials: Iterable[Partial]) -> Floats:
    """(B, CHANNELS, h, 2h), in `layout`'s order."""

    def stacked(each: Partial) -> Floats:
        groups = np.zeros((*each.coverage.shape, GROUP_COUNT), np.float32) if each.semantics is None else each.semantics
        return np.dstack([each.ldr, each.coverage, each.clipped, each.radiance, each.bound, groups])

    return planar(map(stacked, partials))


@dataclass(frozen=True)
class CompletionModel:
    network: Network

    def __call__(self, partials: Sequence[Partial]) -> list[Expected]:
        return list(map(Expected, *map(interleaved, self.network(channels(partials))), strict=True))


@dataclass(frozen=True)
class IntensityModel:
    network: Network

    def __call__(self, partials: Sequence[Partial]) -> list[Floats]:
        """How many stops brighter than recorded the clipped pixels are, for each channel, at half the size."""
        clipping = [each for each in partials if each.clipped.any()]
        found = iter(interleaved(self.network(channels(clipping))[0]) if clipping else ())
        return [next(found) if each.clipped.any() else np.zeros_like(each.ldr[::2, ::2]) for each in partials]
