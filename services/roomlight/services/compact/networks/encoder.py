"""The image encoder: DINOv2-small (Oquab et al. 2023), frozen, and shipped with 8-bit weights."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Dinov2Config, Dinov2Model

from roomlight.services.compact.inference.encoder import PATCH, WIDTH, features
from roomlight.services.runtime.tensors import device_of, mixed_precision, to_batch
from roomlight.shared.arrays import Bytes, Floats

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


class EncoderNetwork(nn.Module):
    """Normalised pixels to tokens: the summary, then the patches. It has no weights until some are loaded."""

    def __init__(self) -> None:
        super().__init__()
        self.model = _without_weights()

    def halve(self) -> None:
        self.half()

    def forward(self, pixels: Tensor) -> Tensor:
        return _tokens(self.model, pixels)


class Encoder(nn.Module):
    """The same weights, as training uses them: from images to the `features` as tensors."""

    def __init__(self) -> None:
        super().__init__()
        self.model = _without_weights()

    @torch.no_grad()
    def forward(self, images: Sequence[Bytes], patches: int) -> tuple[Tensor, ...]:
        def run(pixels: Floats) -> list[Floats]:
            with mixed_precision(self):
                return [_tokens(self.model, to_batch(pixels, device_of(self))).cpu().numpy()]

        return tuple(to_batch(each, device_of(self)) for each in features(run, images, patches))
