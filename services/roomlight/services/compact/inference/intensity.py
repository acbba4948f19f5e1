"""High-intensity estimation: how much brighter than white the clipped pixels really are."""

from collections.abc import Sequence
from dataclasses import dataclass

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved, planar
from roomlight.services.maps import panorama
from roomlight.services.messages import IntensityRequest
from roomlight.shared.arrays import Floats


def _filled(request: IntensityRequest) -> tuple[Floats, Floats]:
    """Linear LDR pixels with the expected surfaces in the gaps, and each pixel's clipped share."""
    partial, unseen = request.partial, 1 - request.partial.coverage
    surfaces = panorama.resize(request.surfaces, len(unseen)).clip(0, 1)
    ldr = panorama.weighted(partial.ldr, partial.coverage) + panorama.weighted(surfaces, unseen)
    return ldr, partial.clipped + panorama.clipping(surfaces) * unseen


@dataclass(frozen=True)
class IntensityModel:
    network: Network

    def __call__(self, requests: Sequence[IntensityRequest]) -> list[Floats]:
        """Each request's log2 gains, (INTENSITY_HEIGHT / 2, INTENSITY_HEIGHT, 3)."""
        ldr, clipped = map(planar, zip(*map(_filled, requests), strict=True))
        return list(interleaved(self.network(ldr, clipped)[0]))
