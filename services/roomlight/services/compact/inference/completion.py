"""Completion: the expected light, from a panorama with gaps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved, planar
from roomlight.services.compact.inference.expectation import reference_colour, to_expected
from roomlight.services.lighting.expected import COMPLETION_HEIGHT as HEIGHT
from roomlight.services.lighting.expected import Expected
from roomlight.services.maps import panorama
from roomlight.services.scene.semantics import GROUP_COUNT
from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

_TOE = 0.03  # keeps black finite in the log encoding


def reference_of(partial: Partial) -> Floats:
    return reference_colour(panorama.mean(partial.ldr, partial.coverage))


def encode(ldr: Floats, reference: Floats) -> Floats:
    return np.log(ldr / reference + _TOE) / 2


def conditions(partial: Partial) -> Floats:
    """The network's input beside the noisy map. Channels 0-2 are the encoded seen pixels and 3 is the coverage."""
    reference, size = reference_of(partial), partial.coverage.shape
    groups = np.zeros((*size, GROUP_COUNT), np.float32) if partial.semantics is None else partial.semantics
    log = np.log(reference)
    exposure = np.append(log.mean() / 2 + 1.3, 2 * (log[::2] - log[1]).clip(-1, 1))
    layers = [
        encode(partial.ldr, reference) * np.sqrt(partial.coverage)[..., None],
        partial.coverage,
        np.sqrt(partial.clipped),
        np.sqrt(groups),
        sphere.directions(HEIGHT),
        np.broadcast_to(exposure, (*size, 3)),
    ]
    return np.dstack(layers).astype(np.float32)


@dataclass(frozen=True)
class CompletionModel:
    network: Network

    def __call__(self, partials: Sequence[Partial]) -> list[Expected]:
        condition = planar(map(conditions, partials))
        _, surfaces, highlights = self.network(0 * condition[:, :3], np.ones(len(partials), np.float32), condition)
        return list(
            map(to_expected, interleaved(surfaces), interleaved(highlights), map(reference_of, partials), strict=True)
        )
