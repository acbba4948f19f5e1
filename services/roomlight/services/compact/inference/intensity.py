"""High-intensity estimation: how much brighter than white the clipped pixels really are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved, planar
from roomlight.services.messages import IntensityRequest
from roomlight.shared.arrays import Floats


@dataclass(frozen=True)
class IntensityModel:
    network: Network

    def __call__(self, requests: Sequence[IntensityRequest]) -> list[Floats]:
        """Each request's log2 gains, (K, INTENSITY_HEIGHT / 2, INTENSITY_HEIGHT, 3)."""
        ldr = planar(image for request in requests for image in request.ldr)
        clipped = planar(image for request in requests for image in request.clipped)
        ends = np.cumsum([len(request.ldr) for request in requests])
        return np.split(interleaved(self.network(ldr, clipped)[0]), ends[:-1])
