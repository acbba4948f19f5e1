"""The camera network: pitch, roll and field of view, from one view's tokens."""

import torch
from torch import Tensor, nn

from roomlight.services.compact.inference import layout
from roomlight.services.compact.networks.attention import DirectedBlock, perceptron

WIDTH, LAYERS = 96, 2


class CameraNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features, self.place = nn.Linear(layout.WIDTH, WIDTH), perceptron(4, WIDTH, WIDTH)
        self.blocks = nn.ModuleList(DirectedBlock(WIDTH) for _ in range(LAYERS))
        self.norm, self.head = nn.LayerNorm(WIDTH), perceptron(5 * WIDTH, WIDTH, 3)

    def forward(self, tokens: Tensor, aspect: Tensor) -> Tensor:
        """From upright views and their (B,) widths over heights: pitch, roll and diagonal field of view in degrees."""
        shape = aspect.sqrt()[:, None, None]
        across, down = tokens[..., layout.POSITION].split(1, -1)
        across, down, ones = across * shape, down / shape, torch.ones_like(across)
        place = torch.cat([2 * across, 2 * down, tokens[..., layout.IS_WHOLE], shape.log() * ones], -1)
        x = 0.5 * self.features(tokens[..., layout.FEATURES]) + self.place(place)
        rays = nn.functional.normalize(torch.cat([across, down, ones], -1), dim=-1)
        for block in self.blocks:
            x = block(x, rays, x, rays, 0 * ones)
        # Lines converge, so what a patch says depends on where it is: pool by 1, x, y, xy and the distance.
        moments = torch.cat([ones, 2 * across, 2 * down, 3 * across * down, 2 * (across**2 + down**2) - 1.4], -1)
        pitch, roll, field = self.head(
            (moments.transpose(1, 2) @ self.norm(x) / ones.sum(1)[:, None]).flatten(1)
        ).unbind(1)
        return torch.stack([(30 * pitch).clamp(-90, 90), 10 * roll, (76 + 20 * field).clamp(25, 135)], 1)
