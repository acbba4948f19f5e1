"""The glance network: from a photo's description to its expected light, and whether it is outdoors."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.services.compact.inference.encoder import WIDTH
from roomlight.services.compact.inference.glance import PATCHES, description
from roomlight.services.compact.networks.encoder import Encoder
from roomlight.services.compact.networks.expectation import expectation_maps
from roomlight.services.maps import panorama
from roomlight.services.messages import Glimpse
from roomlight.services.runtime.tensors import to_batch

HEIGHT = panorama.SHADING_HEIGHT
FEATURES, _CUES, _HIDDEN = 4 * WIDTH, 57, 384
_COARSE = HEIGHT // 2


def describe(encoder: Encoder, glimpses: Sequence[Glimpse]) -> Tensor:
    """The `description` of photos of one shape, for training."""
    summary, patches = encoder([glimpse.image for glimpse in glimpses], PATCHES)
    return to_batch(description(summary.cpu().numpy(), patches.cpu().numpy(), glimpses), patches.device)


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

    def forward(self, description: Tensor, noise: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """The two maps of `expectation_maps`, then about -1 for a photo indoors and 1 for one outdoors."""
        features, cues = description.split([FEATURES, _CUES], 1)
        features = 0.3 * (self.centre(features) + (0 if noise is None else noise))
        answer = self.head(self.features(features) + self.cues(cues))
        maps = (answer.unflatten(1, (6, -1)) @ self.enlarge).unflatten(2, (HEIGHT, -1))
        return *expectation_maps(maps), 0.3 * self.setting(features[:, : 2 * WIDTH])[:, 0]
