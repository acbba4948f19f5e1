"""The high-intensity network."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.compact.inference.layout import CLIPPED, COVERAGE, RADIANCE
from roomlight.services.compact.networks.expectation import seen_colour
from roomlight.services.compact.networks.unet import PanoramaUNet
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.shared.maths import sphere

MAX_STOPS = 15.0


def _tint(colour: Tensor) -> Tensor:
    log = (colour + 1e-3).log2()
    return log - log.mean(1, keepdim=True)


class IntensityNetwork(nn.Module):
    """Stitched panoramas to the log2 gain of each clipped channel, at half their size.

    A clipped lamp has lost its colour. The network restores it only as a mix of the tints around it and of the whole
    room, so neutral input stays neutral.
    """

    elevation: Tensor
    solid_angles: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.body = PanoramaUNet(5, 3, (32, 48, 64), fold=4, unfold=2, attention=False)
        self.register_buffer("elevation", torch.tensor(sphere.directions(HEIGHT)[:, :1, 1]), persistent=False)
        self.register_buffer("solid_angles", torch.tensor(sphere.solid_angles(HEIGHT)), persistent=False)

    def forward(self, stitched: Tensor) -> Tensor:
        gaps = (1 - stitched[:, COVERAGE]) * seen_colour(stitched, self.solid_angles)[..., None, None]
        filled, clipped = stitched[:, RADIANCE] + gaps, stitched[:, CLIPPED]
        elevation = self.elevation.expand_as(clipped)
        features = torch.cat([(filled + 0.003).log() / 2 + 1.2, 2 * clipped.sqrt(), elevation], 1)
        level, near, far = self.body(features, 0 * clipped[:, 0, 0, 0]).split(1, 1)
        cells = functional.avg_pool2d(filled, 2)
        around = functional.pad(cells, (1, 1, 0, 0), mode="circular")
        around = functional.avg_pool2d(around, 3, 1, (1, 0), count_include_pad=False)
        tint = near.tanh() * 2 * _tint(around) + far.tanh() * _tint(filled.clamp(max=1).mean((2, 3), keepdim=True))
        return (functional.softplus(2 * level + 1) + tint).clamp(0, MAX_STOPS)
