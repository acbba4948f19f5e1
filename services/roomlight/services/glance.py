"""What one photo says of the whole scene: its expected light, and whether it is outdoors.

The completion network sees a photo as a dozen pixels across. The encoder sees shadows, materials and the kind of place.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.services import panorama
from roomlight.services.encoder import WIDTH, Encoder
from roomlight.services.expectation import expectation_maps, reference_colour, to_expected
from roomlight.services.messages import Expected, Glimpse
from roomlight.services.tensors import from_images, to_batch
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import BYTE_TO_LINEAR

PATCHES = 70
HEIGHT = panorama.SHADING_HEIGHT
FEATURES, _CUES, _HIDDEN = 4 * WIDTH, 57, 384
_COARSE = HEIGHT // 2
# In doubt it is outdoors: a room drawn round a patio is worse than a room left without borrowed furniture.
OUTDOORS_ABOVE = -0.1


def reference_of(glimpse: Glimpse) -> Floats:
    return reference_colour(BYTE_TO_LINEAR[glimpse.image].mean((0, 1)))


def _cues(glimpse: Glimpse) -> Floats:
    """What the encoder ignores: coarse colours, the exposure, the lens and the pitch."""
    linear, reference = BYTE_TO_LINEAR[glimpse.image], reference_of(glimpse)
    colours, log = np.log(panorama.shrink(linear, 4, 4) / reference + 0.03), np.log(reference)
    exposure = [2 * log.mean() + 5, *(8 * (log - log.mean())).clip(-4, 4), 10 * panorama.clipping(linear).mean() ** 0.5]
    camera = [*4 * np.log([glimpse.lens.fx, glimpse.lens.fy]).clip(-1.3, 0.7), 6 * glimpse.rotation[1, 2]]
    return np.concatenate([colours.ravel(), exposure, camera, [3 * glimpse.rotation[1, 0]]])


def describe(encoder: Encoder, glimpses: Sequence[Glimpse]) -> Tensor:
    """Photos of one shape to (B, FEATURES + cues). The first WIDTH numbers are the encoder's summary."""
    summary, patches = encoder([glimpse.image for glimpse in glimpses], PATCHES)
    across, down = (torch.linspace(-1, 1, size, device=patches.device) for size in patches.shape[:1:-1])
    pooled = [(patches * weights).mean((2, 3)) for weights in (1, 2 * across, 1.4 * down[:, None])]
    return torch.cat([summary, *pooled, to_batch(map(_cues, glimpses), patches.device)], 1)


class GlanceNetwork(nn.Module):
    enlarge: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.centre = nn.BatchNorm1d(FEATURES, affine=False, momentum=0.02)
        self.features, self.cues = nn.Linear(FEATURES, _HIDDEN), nn.Linear(_CUES, _HIDDEN)
        last = nn.Linear(_HIDDEN, 6 * 2 * _COARSE**2)
        self.head = nn.Sequential(nn.GELU(), nn.Dropout(0.2), last)
        # Linear, and blind to the cues: it must carry over to close-ups, which no panorama teaches.
        self.setting = nn.Linear(2 * WIDTH, 1)
        for parameter in (*last.parameters(), *self.setting.parameters()):
            nn.init.zeros_(parameter)
        cells = np.eye(2 * _COARSE**2, dtype=np.float32).reshape(-1, _COARSE, 2 * _COARSE)
        enlarge = np.stack([panorama.resize(cell, HEIGHT).ravel() for cell in cells])
        self.register_buffer("enlarge", torch.tensor(enlarge), persistent=False)

    def forward(self, description: Tensor, noise: Tensor | float = 0) -> tuple[Tensor, Tensor, Tensor]:
        """The two maps of `expectation_maps`, then about -1 for a photo indoors and 1 for one outdoors."""
        features, cues = description.split([FEATURES, _CUES], 1)
        features = 0.3 * (self.centre(features) + noise)
        answer = self.head(self.features(features) + self.cues(cues))
        maps = (answer.unflatten(1, (6, -1)) @ self.enlarge).unflatten(2, (HEIGHT, -1))
        return *expectation_maps(maps), 0.3 * self.setting(features[:, : 2 * WIDTH])[:, 0]


@dataclass(frozen=True)
class Impression:
    expected: Expected  # HEIGHT high
    outdoors: bool
    summary: Floats  # (WIDTH,)


@dataclass(frozen=True)
class GlanceModel:
    encoder: Encoder
    network: GlanceNetwork

    @torch.inference_mode()
    def __call__(self, glimpse: Glimpse) -> Impression:
        description = describe(self.encoder, [glimpse])
        surfaces, highlights, outdoors = self.network(description)
        expected = to_expected(from_images(surfaces)[0], from_images(highlights)[0], reference_of(glimpse))
        return Impression(expected, bool(outdoors > OUTDOORS_ABOVE), description[0, :WIDTH].cpu().numpy())
