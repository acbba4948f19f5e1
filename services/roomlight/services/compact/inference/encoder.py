"""Photos into the image encoder, and its features out."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import planar
from roomlight.shared.arrays import Bytes, Floats

WIDTH = 384
PATCH = 14
_IMAGENET = {"image_mean": (0.485, 0.456, 0.406), "image_std": (0.229, 0.224, 0.225)}


def size_in_cells(image: Bytes, cells: int, cell: int) -> tuple[int, int]:
    """A width and height of about the image's shape, holding about `cells` square cells."""
    aspect = min(max(image.shape[1] / image.shape[0], 1 / 4), 4)
    return round((cells * aspect) ** 0.5) * cell, round((cells / aspect) ** 0.5) * cell


def normalised(images: Sequence[Bytes], size: tuple[int, int], given: Mapping[str, Any]) -> Floats:
    """A model's input. ImageNet's statistics stand in for any that are not given."""
    filters = (cv2.INTER_AREA if size[0] < image.shape[1] else cv2.INTER_CUBIC for image in images)
    resized = (cv2.resize(image, size, interpolation=each) for image, each in zip(images, filters, strict=True))
    mean, deviation = (np.array(given.get(key) or _IMAGENET[key], np.float32)[:, None, None] for key in _IMAGENET)
    return (planar(map(np.asarray, resized)) / 255 - mean) / deviation


def features(encoder: Network, images: Sequence[Bytes], patches: int) -> tuple[Floats, Floats]:
    """Upright images of one shape to their summaries, (B, WIDTH), and patches, (B, WIDTH, rows, columns)."""
    width, height = size_in_cells(images[0], patches, PATCH)
    (tokens,) = encoder(normalised(images, (width, height), {}))
    return tokens[:, 0], tokens[:, 1:].swapaxes(1, 2).reshape(-1, WIDTH, height // PATCH, width // PATCH)
