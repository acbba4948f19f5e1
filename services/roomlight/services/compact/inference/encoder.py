"""Photos into the image encoder, and its tokens out."""

from collections.abc import Sequence

import cv2
import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.arrays import planar
from roomlight.services.compact.inference.layout import PATCH
from roomlight.shared.arrays import Bytes, Floats


def size_in_cells(aspect: float, cells: int, cell: int) -> tuple[int, int]:
    """A width and height of about this ratio, holding about `cells` square cells."""
    aspect = min(max(aspect, 1 / 4), 4)
    return round((cells * aspect) ** 0.5) * cell, round((cells / aspect) ** 0.5) * cell


def aspect_of(image: Bytes) -> float:
    return image.shape[1] / image.shape[0]


def srgb_batch(images: Sequence[Bytes], size: tuple[int, int]) -> Floats:
    """(B, 3, height, width), from 0 to 1."""
    filters = (cv2.INTER_AREA if size[0] < image.shape[1] else cv2.INTER_CUBIC for image in images)
    resized = (cv2.resize(image, size, interpolation=each) for image, each in zip(images, filters, strict=True))
    return planar(map(np.asarray, resized)) / 255


def encoded(encoder: Network, images: Sequence[Bytes], patches: int) -> Floats:
    """Upright images of one shape to their tokens, (B, 1 + about `patches`, ENCODED_COLUMNS)."""
    return encoder(srgb_batch(images, size_in_cells(aspect_of(images[0]), patches, PATCH)))[0]
