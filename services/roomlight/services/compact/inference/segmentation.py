"""Semantic segmentation: an sRGB image to a map of ADE20K ids, perhaps at another size."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.inference.encoder import aspect_of, encoded, size_in_cells
from roomlight.services.compact.inference.layout import FEATURES, WIDTH
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import Label

CLASSES = np.array(list(Label), np.uint8)
PATCHES = 300  # to an image: 20×15 at 4:3


def most_likely(scores: Floats, image: Bytes) -> Bytes:
    """From (classes, h, w) scores, a map at half the image's size."""
    size = max(1, image.shape[1] // 2), max(1, image.shape[0] // 2)
    return np.argmax([cv2.resize(each, size, interpolation=cv2.INTER_LINEAR) for each in scores], 0).astype(np.uint8)


def patch_features(encoder: Network, image: Bytes) -> Floats:
    """(WIDTH, rows, columns)."""
    columns, rows = size_in_cells(aspect_of(image), PATCHES, 1)
    return encoded(encoder, [image], PATCHES)[0, 1:, FEATURES].T.reshape(WIDTH, rows, columns)


@dataclass(frozen=True)
class HeadSegmenter:
    encoder: Network
    head: Network

    def __call__(self, images: Sequence[Bytes]) -> list[Bytes]:
        return parallel.each(self._labels, images)

    def _labels(self, image: Bytes) -> Bytes:
        (scores,) = self.head(patch_features(self.encoder, image)[None])
        return CLASSES[most_likely(scores[0], image)]
