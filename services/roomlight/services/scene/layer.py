"""A view made ready for sampling."""

import math
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import dense_depth, in_view, nearest
from roomlight.shared.arrays import Floats, Ints, frozen
from roomlight.shared.capture.view import View
from roomlight.shared.maths.colour import BYTE_TO_LINEAR
from roomlight.shared.maths.sphere import MAP_HEIGHT

_GREYS = BYTE_TO_LINEAR[None, :, None].repeat(3, 2)
# From a pixel's three bytes and the largest of them, to its colour and clipping.
_DECODING = frozen(np.dstack([_GREYS, panorama.clipping(_GREYS)]))


def bilinear(image: Floats, u: Floats, v: Floats) -> Floats:
    """An (h, w, C) image's values at N positions in [0, 1]."""
    count, row = len(u), 256  # OpenCV takes only two-dimensional maps with short sides.
    maps = np.zeros((2, count // row + 1, row), np.float32)
    maps.reshape(2, -1)[:, :count] = u * image.shape[1] - 0.5, v * image.shape[0] - 0.5
    values = cv2.remap(image, maps[0], maps[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(values, np.float32).reshape(-1, image.shape[2])[:count]


@dataclass(frozen=True)
class Layer:
    view: View
    colours: Floats  # (h, w, 4): linear RGB and clipping, at about the panorama's resolution
    depth: Floats | None  # without holes

    @classmethod
    def of(cls, view: View) -> Self:
        red, green, blue = cv2.split(view.image)
        whole = cv2.LUT(cv2.merge([red, green, blue, cv2.max(cv2.max(red, green), blue)]), _DECODING)
        height, width = view.image.shape[:2]
        scale = min(1, config.OVERSAMPLING * MAP_HEIGHT / np.pi / (view.lens.fx * width))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        colours = panorama.shrink(np.asarray(whole, np.float32), *size)
        return cls(view, colours, None if view.depth is None else dense_depth(view.depth))

    def locate(self, vectors: Floats, origin: Floats | None) -> tuple[Ints, Floats, Floats]:
        """Which of N points this view shows, and at what image positions.

        The points are origin + vectors. With no origin but the camera's, or no depth, they are mere directions.
        """
        if origin is None or self.depth is None or math.dist(origin, self.view.position) < 0.01:
            return in_view(self.view, vectors, None)[:3]
        index, u, v, depth = in_view(self.view, vectors, origin)
        surface = nearest(self.depth, u, v)
        (shown,) = np.nonzero(abs(surface - depth) < 0.08 * surface + 0.03)
        return index[shown], u[shown], v[shown]

    def scaled(self, gain: Floats) -> Self:
        """In another exposure and white balance."""
        factors = np.tile(np.append(gain, 1).astype(np.float32), (self.colours.shape[1], 1))
        return replace(self, colours=self.colours * factors)
