"""The image encoder: DINOv2-small (Oquab et al. 2023), frozen, and shipped with 8-bit weights."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from transformers import Dinov2Config, Dinov2Model

from roomlight.services.tensors import device_of, mixed_precision, to_images
from roomlight.shared.arrays import Bytes

SOURCE = "facebook/dinov2-small"
WIDTH = 384
LAYERS = 9  # of its 12; the last three add nothing to the lighting
PATCH = 14
_IMAGENET = {"image_mean": (0.485, 0.456, 0.406), "image_std": (0.229, 0.224, 0.225)}


def size_in_cells(image: Bytes, cells: int, cell: int) -> tuple[int, int]:
    """A width and height of about the image's shape, holding about `cells` square cells."""
    aspect = np.clip(image.shape[1] / image.shape[0], 1 / 4, 4)
    return round((cells * aspect) ** 0.5) * cell, round((cells / aspect) ** 0.5) * cell


def normalised(images: Sequence[Bytes], size: tuple[int, int], model: nn.Module, given: Mapping[str, Any]) -> Tensor:
    """A model's input. ImageNet's statistics stand in for any that are not given."""
    filters = (cv2.INTER_AREA if size[0] < image.shape[1] else cv2.INTER_CUBIC for image in images)
    resized = (cv2.resize(image, size, interpolation=each) for image, each in zip(images, filters, strict=True))
    pixels = to_images((image.astype(np.float32) for image in resized), device_of(model)) / 255
    mean, deviation = (pixels.new_tensor(given.get(key) or _IMAGENET[key])[:, None, None] for key in _IMAGENET)
    return (pixels - mean) / deviation


class Encoder(nn.Module):
    """It has no weights until some are loaded."""

    def __init__(self) -> None:
        super().__init__()
        with torch.device("meta"):
            self.model = Dinov2Model(
                Dinov2Config(hidden_size=WIDTH, num_hidden_layers=LAYERS, num_attention_heads=6, image_size=518)
            )

    @torch.no_grad()
    def forward(self, images: Sequence[Bytes], patches: int) -> tuple[Tensor, Tensor]:
        """Upright images to their summaries, (B, WIDTH), and patches, (B, WIDTH, rows, columns)."""
        width, height = size_in_cells(images[0], patches, PATCH)
        with mixed_precision(self):
            tokens = self.model(normalised(images, (width, height), self.model, {})).last_hidden_state.float()
        return tokens[:, 0], tokens[:, 1:].mT.unflatten(2, (height // PATCH, width // PATCH))
