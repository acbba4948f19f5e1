"""A view made ready for sampling."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from roomlight.services import panorama
from roomlight.services.geometry import dense_depth, nearest
from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.camera import margin
from roomlight.shared.colour import BYTE_TO_LINEAR
from roomlight.shared.sphere import MAP_HEIGHT
from roomlight.shared.view import View

_OVERSAMPLING = 1.3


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
        linear = np.asarray(cv2.LUT(view.image, BYTE_TO_LINEAR), np.float32)
        height, width = view.image.shape[:2]
        scale = min(1, _OVERSAMPLING * MAP_HEIGHT / np.pi / (view.lens.fx * width))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        colours = panorama.shrink(np.dstack([linear, panorama.clipping(linear)]), *size)
        return cls(view, colours, None if view.depth is None else dense_depth(view.depth))

    def locate(self, vectors: Floats, origin: Floats | None) -> tuple[Ints, Floats, Floats]:
        """Which of N points this view shows, and at what image positions.

        The points are origin + vectors. With no origin but the camera's, or no depth, they are mere directions.
        """
        depth = None if origin is None or np.linalg.norm(origin - self.view.position) < 0.01 else self.depth
        if origin is not None and depth is not None:
            vectors = vectors + (origin - self.view.position).astype(np.float32)
        x, y, z = local = self.view.rotation.T.astype(np.float32) @ vectors.T
        lens = self.view.lens
        (index,) = np.nonzero((abs(x) * lens.fx < -0.8 * z) & (abs(y) * lens.fy < -0.8 * z))
        u, v = lens.project(local.take(index, 1).T)
        shown = margin(u, v) > 0
        if depth is not None:
            surface = nearest(depth, u.clip(0, 1), v.clip(0, 1))
            shown &= abs(surface + z[index]) < 0.08 * surface + 0.03
        return index[shown], u[shown], v[shown]
