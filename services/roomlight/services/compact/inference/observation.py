"""What each view's image says by itself: its tokens, and the camera that took it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network, answers
from roomlight.services.compact.inference.encoder import aspect_of, size_in_cells, srgb_batch
from roomlight.services.compact.inference.layout import PATCH, PATCHES
from roomlight.services.messages import Impression, Observation
from roomlight.shared.arrays import Bytes, Floats


def _impression(image: Bytes, tokens: Floats, camera: Floats) -> Impression:
    pitch, roll, diagonal = camera.tolist()
    tangent = math.tan(math.radians(diagonal) / 2) * image.shape[1] / math.hypot(*image.shape[:2])
    return Impression(image, tokens.astype(np.float16), (math.degrees(2 * math.atan(tangent)), pitch, roll))


@dataclass(frozen=True)
class Observer:
    encoder: Network
    camera: Network

    def __call__(self, requests: Sequence[Observation]) -> list[list[Impression]]:
        images = [image for request in requests for image in request.images]
        pixels = [srgb_batch([image], size_in_cells(aspect_of(image), PATCHES, PATCH)) for image in images]
        tokens = [own for (own,) in answers([(self.encoder, list(each)) for each in pixels])]
        aspects: Iterable[Floats] = np.array(list(map(aspect_of, images)), np.float32).clip(1 / 4, 4)
        cameras = [own for (own,) in answers([(self.camera, each) for each in zip(tokens, aspects, strict=True)])]
        impressions = map(_impression, images, tokens, cameras, strict=True)
        return [[next(impressions) for _ in request.images] for request in requests]
