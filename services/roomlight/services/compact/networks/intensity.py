"""The high-intensity network."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.compact.inference.layout import BOUND, CLIPPED, COVERAGE, RADIANCE
from roomlight.services.compact.networks.attention import perceptron, zeroed
from roomlight.services.compact.networks.expectation import DARKEST, luminance, seen_colour
from roomlight.services.compact.networks.unet import PanoramaUNet
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.shared.maths import sphere

MAX_STOPS = 15.0


def _tint(colour: Tensor) -> Tensor:
    log = (colour + 1e-3).log2()
    return log - log.mean(1, keepdim=True)


def _contrasts(stitched: Tensor, grey: Tensor) -> list[Tensor]:
    """In each pixel: how far above the room's grey it clipped, how steeply its rim falls, its level, and coverage.

    What clips even a darker view has less to hide, and so has a patch whose rim is nearly as bright.
    """
    coverage, clipped = stitched[:, COVERAGE], stitched[:, CLIPPED]
    radiance, bound = (luminance(stitched[:, each]) / grey for each in (RADIANCE, BOUND))
    rest = (coverage - clipped).clamp(min=0)
    ceiling = (bound / (clipped + 1e-4) + 1).log()
    rim = ((radiance - bound).clamp(min=0) / (rest + 1e-2) + 0.1).log()
    is_clipped = (20 * clipped).clamp(max=1)
    fall = (ceiling - rim) * is_clipped * (20 * rest).clamp(max=1)
    return [ceiling * is_clipped / 2, fall, rim * rest / 2, coverage]


class IntensityNetwork(nn.Module):
    """Stitched panoramas to the log2 gain of each clipped channel, at half their size.

    A clipped lamp has lost its colour. The network restores it only as a mix of the tints around it and of the whole
    room, so neutral input stays neutral.
    """

    elevation: Tensor
    solid_angles: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.body = PanoramaUNet(5 + 4, 3, (32, 48, 64), fold=4, unfold=2, attention=False)
        self.balance = perceptron(5, 32, 1)
        zeroed(self.balance[-1])
        self.register_buffer("elevation", torch.tensor(sphere.directions(HEIGHT)[:, :1, 1]), persistent=False)
        self.register_buffer("solid_angles", torch.tensor(sphere.solid_angles(HEIGHT)), persistent=False)

    def forward(self, stitched: Tensor) -> Tensor:
        colour = seen_colour(stitched, self.solid_angles)[..., None, None]
        filled, clipped = stitched[:, RADIANCE] + (1 - stitched[:, COVERAGE]) * colour, stitched[:, CLIPPED]
        planes = [(filled + 0.003).log() / 2 + 1.2, 2 * clipped.sqrt(), self.elevation.expand_as(clipped)]
        features = torch.cat([*planes, *_contrasts(stitched, luminance(colour) + DARKEST)], 1)
        level, near, far = self.body(features, 0 * clipped[:, 0, 0, 0]).split(1, 1)
        cells = functional.avg_pool2d(filled, 2)
        around = functional.pad(cells, (1, 1, 0, 0), mode="circular")
        around = functional.avg_pool2d(around, 3, 1, (1, 0), count_include_pad=False)
        tint = near.tanh() * 2 * _tint(around) + far.tanh() * _tint(filled.clamp(max=1).mean((2, 3), keepdim=True))
        stops = (functional.softplus(2 * level + 1) + tint).clamp(0, MAX_STOPS)
        return self._balanced(stops, stitched)

    def _balanced(self, stops: Tensor, stitched: Tensor) -> Tensor:
        """The surfaces show how much light all the lamps give together, so one factor scales every gain."""

        def total(values: Tensor) -> Tensor:
            return (values * self.solid_angles).sum((2, 3)) + 1e-5

        gains, bound = 2**stops - 1, stitched[:, BOUND]
        excess = luminance(bound * functional.interpolate(gains, scale_factor=2.0))
        radiance, bound = luminance(stitched[:, RADIANCE]), luminance(bound)
        surfaces = total((radiance - bound).clamp(min=0))
        shares = [(total(each) / surfaces + 0.01).log() / 2 for each in (excess, bound)]
        usual = surfaces / (total(radiance.clamp(max=1)) + 1e-5)
        cues = [*shares, (usual + 0.01).log(), *(total(stitched[:, each]).log() / 3 for each in (COVERAGE, CLIPPED))]
        factor = self.balance(torch.cat(cues, 1)).clamp(-6, 3).exp()
        return (1 + gains * factor[..., None, None]).log2().clamp(max=MAX_STOPS)
