"""LDR completion: a few-step flow-matching model that also predicts the expected light.

With x_t = (1 - t) x + t noise, the network predicts the clean panorama x. At t = 1 the noise says nothing, so that
step runs once for all candidates, and its extra outputs are the expected light.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved, planar
from roomlight.services.compact.inference.expectation import reference_colour, to_expected
from roomlight.services.lighting.expected import COMPLETION_HEIGHT as HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.messages import Completion, CompletionRequest
from roomlight.services.scene.semantics import GROUP_COUNT
from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

TIMES = (1.0, 0.85, 0.6)
_TOE = 0.03  # keeps black finite in the log encoding


def reference_of(partial: Partial) -> Floats:
    return reference_colour(panorama.mean(partial.ldr, partial.coverage))


def encode(ldr: Floats, reference: Floats) -> Floats:
    return np.log(ldr / reference + _TOE) / 2


def decode(x: Floats, reference: Floats) -> Floats:
    return ((np.exp(2 * x.clip(max=10)) - _TOE) * reference).clip(0, 1)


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


def _noise(seed: int, candidate: int) -> Floats:
    """Each candidate has its own generator, so it depends on neither its batch nor the device."""
    return np.random.default_rng([seed, candidate]).standard_normal((HEIGHT, 2 * HEIGHT, 3), np.float32)


@dataclass(frozen=True)
class CompletionModel:
    network: Network

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Completion]:
        condition = planar(conditions(request.partial) for request in requests)
        clean, surfaces, highlights = self.network(0 * condition[:, :3], np.ones(len(requests), np.float32), condition)
        counts = [request.candidates for request in requests]
        owners = np.repeat(np.arange(len(requests)), counts)
        noise = [_noise(request.seed, k) for request in requests for k in range(request.candidates)]
        samples = interleaved(self._sample(clean[owners], condition[owners], planar(noise)) if noise else clean[:0])
        results = []
        for request, own, shade, bright in zip(
            requests,
            np.split(samples, np.cumsum(counts)[:-1]),
            interleaved(surfaces),
            interleaved(highlights),
            strict=True,
        ):
            reference = reference_of(request.partial)
            results.append(Completion(decode(own, reference), to_expected(shade, bright, reference)))
        return results

    def _sample(self, clean: Floats, condition: Floats, x: Floats) -> Floats:
        """Euler steps from the first prediction and noise, putting the seen pixels back before each."""
        known, seen = condition[:, :3], condition[:, 3:4] > 0.99
        for t, following in pairwise(TIMES):
            clean = np.where(seen, known, clean)
            x = clean + (x - clean) * (following / t)
            clean = self.network(x, np.full(len(x), following, np.float32), condition)[0]
        return np.where(seen, known, clean)
