"""The networks that regress SH from points."""

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.services.compact.inference.regression import anchor_points
from roomlight.services.scene.cloud import Cloud
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh, sphere

_ANCHORS = sphere.fibonacci(32)
_NEIGHBOURHOODS = (0.3, 1.0, 3.0)  # metres
_WIDTH = 96


class Regressor(nn.Module):
    """Takes a batch of `points(cloud)`, and gives (B, 9, 3) radiance SH."""

    def points(self, cloud: Cloud) -> Floats:
        raise NotImplementedError


class AnchorRegressor(Regressor):
    """Pools point features towards 32 fixed directions, lets those attend to each other, and lights each of them.

    The answer is the projection of positive radiance, relative to the points' mean colour: it is always possible light,
    and it follows any exposure or tint.
    """

    anchors: Tensor
    projection: Tensor
    neighbourhoods: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("anchors", torch.tensor(_ANCHORS), persistent=False)
        projection = sh.basis(_ANCHORS).T * np.float32(4 * np.pi / len(_ANCHORS))
        self.register_buffer("projection", torch.tensor(projection), persistent=False)
        self.register_buffer("neighbourhoods", torch.tensor(_NEIGHBOURHOODS), persistent=False)
        self.point = nn.Sequential(nn.Linear(16, 48), nn.ReLU(), nn.Linear(48, 64), nn.ReLU())
        self.token = nn.Linear(64 + 4 + 3, _WIDTH)
        self.places = nn.Parameter(0.3 * torch.randn(len(_ANCHORS) + 2 * len(_NEIGHBOURHOODS) + 1, _WIDTH))
        block = nn.TransformerEncoderLayer(_WIDTH, 4, 2 * _WIDTH, 0.0, "gelu", batch_first=True, norm_first=True)
        self.mixer = nn.TransformerEncoder(block, 3, nn.LayerNorm(_WIDTH), enable_nested_tensor=False)
        self.head = nn.Linear(_WIDTH, 4)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def points(self, cloud: Cloud) -> Floats:
        return anchor_points(cloud)

    def forward(self, points: Tensor) -> Tensor:
        positions, normals, colours, clipped, is_nearest = points.split([3, 3, 3, 1, 1], -1)
        distances = positions.norm(dim=-1, keepdim=True).clamp(min=1e-3)
        rays, uniform = positions / distances, 1 - is_nearest
        reference = (colours * uniform).sum(1, keepdim=True) / uniform.sum(1, keepdim=True) + 1e-3
        relative = colours / reference + 0.02
        facing = (rays * normals).sum(-1, keepdim=True)
        described = [rays, distances.log(), (positions / 2).tanh(), normals, facing, relative.log(), clipped.sqrt()]
        features = self.point(torch.cat([*described, is_nearest], -1))

        # Pools: what the probe sees towards each anchor; then the room, and its clipped pixels, at three ranges.
        towards = (14 * (rays @ self.anchors.T - 1)).exp() * is_nearest * 56
        nearby = (-distances / self.neighbourhoods).exp()
        weights = (
            torch.cat([towards, 20 * nearby * uniform, 200 * nearby * clipped, uniform], -1).transpose(1, 2)
            / points.shape[1]
        )
        mass = weights.sum(-1, keepdim=True)
        pooled, colour = (weights @ features) / (mass + 0.02), ((weights @ relative + 0.02) / (mass + 0.02)).log()
        exposure = (reference.log() / 2 + 1).expand_as(colour)
        tokens = self.token(torch.cat([pooled, colour, mass.sqrt(), exposure], -1)) + self.places

        level, tint = self.head(self.mixer(tokens)[:, : len(_ANCHORS)]).split([1, 3], -1)
        radiance = (colour[:, : len(_ANCHORS)] + 2 * level + 0.3 * tint).clamp(max=9).exp() * reference
        return self.projection @ radiance
