"""What one photo says of the whole scene: its expected light, and whether it is outdoors.

The completion network sees a photo as a dozen pixels across. The encoder sees shadows, materials and the kind of place.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import interleaved
from roomlight.services.compact.inference.encoder import WIDTH
from roomlight.services.compact.inference.expectation import reference_colour, to_expected
from roomlight.services.lighting.expected import Expected
from roomlight.services.maps import panorama
from roomlight.services.messages import Glimpse, Shot
from roomlight.shared.arrays import Floats

PATCHES = 70
# In doubt it is outdoors: a room drawn round a patio is worse than a room left without borrowed furniture.
OUTDOORS_ABOVE = -0.1


def reference_of(glimpse: Glimpse) -> Floats:
    return reference_colour(panorama.pixel_mean(panorama.linear(glimpse.image)))


def _cues(glimpse: Glimpse) -> Floats:
    """What the encoder ignores: coarse colours, the exposure, the lens and the pitch."""
    linear, reference = panorama.linear(glimpse.image), reference_of(glimpse)
    colours, log = np.log(panorama.shrink(linear, 4, 4) / reference + 0.03), np.log(reference)
    exposure = [2 * log.mean() + 5, *(8 * (log - log.mean())).clip(-4, 4), 10 * panorama.clipping(linear).mean() ** 0.5]
    camera = [*4 * np.log([glimpse.lens.fx, glimpse.lens.fy]).clip(-1.3, 0.7), 6 * glimpse.rotation[1, 2]]
    return np.concatenate([colours.ravel(), exposure, camera, [3 * glimpse.rotation[1, 0]]])


def description(summary: Floats, patches: Floats, glimpses: Sequence[Glimpse]) -> Floats:
    """The network's input: the encoder's summary, three poolings of its patches, and the cues."""
    across, down = np.meshgrid(*(np.linspace(-1, 1, size, dtype=np.float32) for size in patches.shape[:1:-1]))
    poolings = np.stack([np.ones_like(across), 2 * across, 1.4 * down]).reshape(3, -1) / across.size
    pooled = poolings @ patches.reshape(len(patches), WIDTH, -1).swapaxes(1, 2)
    return np.hstack([summary, pooled.reshape(len(patches), -1), list(map(_cues, glimpses))], dtype=np.float32)


@dataclass(frozen=True)
class GlanceModel:
    network: Network

    def __call__(self, shots: Sequence[Shot]) -> list[tuple[Expected, bool]]:
        """Each shot's expected light, panorama.SHADING_HEIGHT high, and whether it is outdoors."""
        rows = [description(s.impression.summary[None], s.impression.patches[None], [s.glimpse]) for s in shots]
        surfaces, highlights, settings = self.network(np.concatenate(rows))
        references = (reference_of(shot.glimpse) for shot in shots)
        expected = map(to_expected, interleaved(surfaces), interleaved(highlights), references, strict=True)
        return list(zip(expected, (settings > OUTDOORS_ABOVE).tolist(), strict=True))
