"""PointAR's network (Zhao and Guo 2020): two PointConv blocks (Wu et al. 2019) and a linear head."""

from functools import reduce
from itertools import pairwise

import torch
from torch import Tensor, nn

from roomlight.services.compact.inference.regression import pointconv_points
from roomlight.services.compact.networks.regression import Regressor
from roomlight.services.runtime.tensors import mixed_precision
from roomlight.services.scene.cloud import Cloud
from roomlight.shared.arrays import Floats

_NEIGHBOURS = 32
_WEIGHT_FUNCTIONS = 16


class _Mlp(nn.Sequential):
    """Linear, batch norm and ReLU layers over the last axis."""

    def __init__(self, *widths: int) -> None:
        super().__init__()
        for a, b in pairwise(widths):
            self.extend([nn.Linear(a, b, bias=False), nn.BatchNorm1d(b), nn.ReLU(inplace=True)])

    def forward(self, input: Tensor) -> Tensor:
        return reduce(lambda x, layer: layer(x), self, input.flatten(0, -2)).unflatten(0, input.shape[:-1])


class _PointConv(nn.Module):
    """A convolution whose kernel is a learned function of each neighbour's offset, corrected for point density."""

    def __init__(self, inputs: int, hidden: int, outputs: int, bandwidth: float) -> None:
        super().__init__()
        self.bandwidth = bandwidth
        self.features = _Mlp(3 + inputs, hidden, outputs)
        self.kernel = _Mlp(3, 8, 8, _WEIGHT_FUNCTIONS)
        self.density = nn.Sequential(nn.Linear(1, 16), nn.ReLU(), nn.Linear(16, 1), nn.Sigmoid())
        self.mix = _Mlp(_WEIGHT_FUNCTIONS * outputs, outputs)

    def sparseness(self, squared_distances: Tensor) -> Tensor:
        """The inverse of a Gaussian estimate of each point's density, (B, N, 1)."""
        return 1 / (squared_distances / (-2 * self.bandwidth**2)).clamp_(min=-30).exp_().sum(-1, keepdim=True)

    def forward(self, offsets: Tensor, features: Tensor, sparseness: Tensor) -> Tensor:
        """Each input is (..., neighbours, channels)."""
        weights = self.kernel(offsets) * self.density(sparseness / sparseness.amax(-2, keepdim=True))
        values = self.features(torch.cat([offsets, features], -1))
        return self.mix((values.mT @ weights).flatten(-2) / offsets.shape[-2])


class PointConvRegressor(Regressor):
    def __init__(self) -> None:
        super().__init__()
        self.local = _PointConv(3, 64, 128, bandwidth=0.1)
        self.whole = _PointConv(128, 128, 256, bandwidth=0.2)
        self.head = nn.Sequential(_Mlp(256, 128, 64), nn.Linear(64, 27))

    def points(self, cloud: Cloud) -> Floats:
        return pointconv_points(cloud)

    def forward(self, points: Tensor) -> Tensor:
        positions, colours = points.split(3, -1)
        squared = torch.cdist(positions, positions).square()
        groups = (
            torch.arange(len(points))[:, None, None],
            squared.topk(_NEIGHBOURS, largest=False, sorted=False).indices,
        )
        offsets = positions[groups] - positions[:, :, None]
        with mixed_precision(self):
            features = self.local(offsets, colours[groups], self.local.sparseness(squared)[groups])
            summary = self.whole(positions.to(features.dtype), features, self.whole.sparseness(squared))
        return self.head(summary.float()).unflatten(-1, (9, 3))
