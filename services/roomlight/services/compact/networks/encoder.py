"""The image encoder: DINOv2-small (Oquab et al. 2023), frozen, and shipped with 8-bit weights."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Dinov2Config, Dinov2Model

from roomlight.services.compact.inference.layout import IMAGENET, PATCH, WIDTH
from roomlight.services.compact.networks.expectation import clipping
from roomlight.services.runtime.tensors import mixed_precision

SOURCE = "facebook/dinov2-small"
LAYERS = 9  # of its 12; the last three add nothing to the lighting
_GRID = 37  # patches across the images that it learned on


def _without_weights() -> Any:
    with torch.device("meta"):
        return Dinov2Model(
            Dinov2Config(hidden_size=WIDTH, num_hidden_layers=LAYERS, num_attention_heads=6, image_size=_GRID * PATCH)
        )


def _tokens(model: Any, pixels: Tensor) -> Tensor:
    """As the model's own, but it resizes the position embeddings by two matrices, which is many times quicker."""
    embeddings = model.embeddings
    patches = embeddings.patch_embeddings.projection(pixels.to(embeddings.cls_token.dtype))
    own, grid = embeddings.position_embeddings[0].split([1, _GRID**2])
    identity = torch.eye(_GRID, device=pixels.device)[None, None]
    down, across = (
        functional.interpolate(identity, (size, _GRID), mode="bicubic")[0, 0].to(grid.dtype)
        for size in patches.shape[2:]
    )
    positions = across @ (down @ grid.reshape(_GRID, -1)).reshape(-1, _GRID, WIDTH)
    summary = (embeddings.cls_token + own).expand(pixels.shape[0], -1, -1)
    tokens = torch.cat([summary, patches.flatten(2).transpose(1, 2) + positions.reshape(-1, WIDTH)], 1)
    return model.layernorm(model.encoder(tokens).last_hidden_state).float()


def to_linear(srgb: Tensor) -> Tensor:
    return torch.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def _patch_colours(linear: Tensor) -> Tensor:
    """Each patch's mean colour, whitest colour and clipped share, (B, 7, rows, columns)."""
    cells, clipped = (functional.avg_pool2d(each, 2) for each in (linear, clipping(linear)))
    weights = (cells.amin(1, keepdim=True) + 1e-3) ** 4 * (1.001 - clipped)
    pooled = functional.avg_pool2d(torch.cat([cells, cells * weights, weights, clipped], 1), PATCH // 2)
    return torch.cat([pooled[:, :3], pooled[:, 3:6] / pooled[:, 6:7], pooled[:, 7:]], 1)


class EncoderNetwork(nn.Module):
    """sRGB images from 0 to 1, to tokens with `layout`'s encoded columns. It has no weights until some are loaded."""

    statistics: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.model = _without_weights()
        self.register_buffer("statistics", torch.tensor(IMAGENET)[..., None, None], persistent=False)

    def forward(self, srgb: Tensor) -> Tensor:
        with mixed_precision(self):
            features = _tokens(self.model, (srgb - self.statistics[0]) / self.statistics[1])
        colours = _patch_colours(to_linear(srgb))
        ones = torch.ones_like(colours[:, :1])
        positions = [(2 * ones.cumsum(axis) - 1) / ones.sum(axis, keepdim=True) - 1 for axis in (3, 2)]
        patches = torch.cat([colours, *positions], 1).flatten(2).transpose(1, 2)
        whole = functional.pad(patches.mean(1, keepdim=True), (0, 1), value=1)
        return torch.cat([features, torch.cat([whole, functional.pad(patches, (0, 1))], 1)], 2)
