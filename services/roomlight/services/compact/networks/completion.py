"""The completion network. `inference.completion` says how it is sampled."""

import torch
from torch import Tensor, nn

from roomlight.services.compact.networks.expectation import expectation_maps
from roomlight.services.compact.networks.unet import PanoramaUNet
from roomlight.services.scene.semantics import GROUP_COUNT


class CompletionNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = PanoramaUNet(14 + GROUP_COUNT, 9, (40, 64, 96), fold=2, unfold=2, attention=True)

    def forward(self, noisy: Tensor, time: Tensor, condition: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The clean map, then the two maps of `expectation_maps`."""
        t = time[:, None, None, None]
        clean, expected = self.body(torch.cat([noisy * (t < 1), condition], 1), time).split([3, 6], 1)
        return clean + (1 - t) ** 2 * noisy, *expectation_maps(expected)
