"""The completion network: from the stitched pixels and labels alone to the expected light."""

import torch
from torch import Tensor, nn

from roomlight.services.compact.inference.layout import CLIPPED, COVERAGE, LDR, SEMANTICS
from roomlight.services.compact.networks.expectation import expected_light, reference_colour, seen_colour
from roomlight.services.compact.networks.unet import PanoramaUNet
from roomlight.services.lighting.expected import COMPLETION_HEIGHT as HEIGHT
from roomlight.shared.maths import sphere

_TOE = 0.03  # keeps black finite in the log encoding


class CompletionNetwork(nn.Module):
    directions: Tensor
    solid_angles: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.body = PanoramaUNet(17, 6, (40, 64, 96), fold=2, unfold=2, attention=True)
        self.register_buffer("directions", torch.tensor(sphere.directions(HEIGHT)).permute(2, 0, 1), persistent=False)
        self.register_buffer("solid_angles", torch.tensor(sphere.solid_angles(HEIGHT)), persistent=False)

    def forward(self, stitched: Tensor) -> tuple[Tensor, Tensor]:
        """Surfaces and highlights, (B, 3, HEIGHT, 2 * HEIGHT)."""
        reference, coverage = reference_colour(seen_colour(stitched, self.solid_angles)), stitched[:, COVERAGE]
        log, everywhere = reference.log(), torch.ones_like(coverage)
        exposure = torch.cat([log.mean(1, keepdim=True) / 2 + 1.3, 2 * (log[:, ::2] - log[:, 1:2]).clamp(-1, 1)], 1)
        planes = [
            (stitched[:, LDR] / reference[..., None, None] + _TOE).log() / 2 * coverage.sqrt(),
            coverage,
            stitched[:, CLIPPED].sqrt(),
            stitched[:, SEMANTICS].sqrt(),
            self.directions * everywhere,
            exposure[..., None, None] * everywhere,
        ]
        return expected_light(self.body(torch.cat(planes, 1), everywhere[:, 0, 0, 0]), reference)
