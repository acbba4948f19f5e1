"""High-intensity estimation: how much brighter than white the clipped pixels really are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.messages import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.messages import IntensityRequest
from roomlight.services.tensors import device_of, from_images, to_images
from roomlight.services.unet import PanoramaUNet
from roomlight.shared import sphere
from roomlight.shared.arrays import Floats

MAX_STOPS = 15.0


def _tint(colour: Tensor) -> Tensor:
    log = (colour + 1e-3).log2()
    return log - log.mean(1, keepdim=True)


class IntensityNetwork(nn.Module):
    """LDR panoramas to log2 gain per channel, at half their size.

    A clipped lamp has lost its colour. The network restores it only as a mix of the tints around it and of the whole
    room, so neutral input stays neutral.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = PanoramaUNet(5, 3, (32, 48, 64), fold=4, unfold=2, attention=False)

    def forward(self, ldr: Tensor, clipped: Tensor) -> Tensor:
        elevation = ldr.new_tensor(sphere.directions(HEIGHT)[..., 1]).expand_as(clipped)
        features = torch.cat([(ldr + 0.003).log() / 2 + 1.2, 2 * clipped.sqrt(), elevation], 1)
        level, near, far = self.body(features, ldr.new_zeros(len(ldr))).split(1, 1)
        cells = functional.avg_pool2d(ldr, 2)
        around = functional.pad(cells, (1, 1, 0, 0), mode="circular")
        around = functional.avg_pool2d(around, 3, 1, (1, 0), count_include_pad=False)
        tint = near.tanh() * 2 * _tint(around) + far.tanh() * _tint(ldr.mean((2, 3), keepdim=True))
        return (functional.softplus(2 * level + 1) + tint).clamp(0, MAX_STOPS)


@dataclass(frozen=True)
class IntensityModel:
    network: IntensityNetwork

    @torch.inference_mode()
    def __call__(self, requests: Sequence[IntensityRequest]) -> list[Floats]:
        """Each request's log2 gains, (K, HEIGHT / 2, HEIGHT, 3)."""
        device = device_of(self.network)
        ldr = to_images((image for request in requests for image in request.ldr), device)
        clipped = to_images((image for request in requests for image in request.clipped), device)
        ends = np.cumsum([len(request.ldr) for request in requests])
        return np.split(from_images(self.network(ldr, clipped)), ends[:-1])
