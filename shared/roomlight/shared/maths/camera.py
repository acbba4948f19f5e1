"""The pinhole camera: x right, y up, looking along -z. Image row 0 is on top."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from roomlight.shared.arrays import Floats
from roomlight.shared.checks import numbers, within
from roomlight.shared.errors import InputError

FIELD_OF_VIEW_RANGE = (1.0, 170.0)


@dataclass(frozen=True)
class Lens:
    """Intrinsics as fractions of the image's width and height, so that they hold at any resolution."""

    fx: float
    fy: float
    cx: float = 0.5
    cy: float = 0.5

    @classmethod
    def from_hfov(cls, degrees: float, aspect: float) -> Self:
        """Square pixels; aspect is width over height."""
        fx = 0.5 / float(np.tan(np.radians(degrees) / 2))
        return cls(fx, fx * aspect)

    @classmethod
    def from_intrinsics(cls, field: str, intrinsics: ArrayLike, width: float, height: float) -> Self:
        """From (fx, fy, cx, cy) or a 3×3 matrix in either order, in the pixels of a width by height image."""
        k = numbers(field, intrinsics, (4,), (3, 3), (9,)).ravel()
        if k.size == 9:
            k = k[[0, 4, 6, 7] if k[6] or k[7] else [0, 4, 2, 5]]
        return cls(*(k / [width, height, width, height]).tolist()).checked(field)

    @classmethod
    def from_projection(cls, matrix: Floats) -> Self:
        """From an OpenGL projection matrix, such as WebXR's."""
        if abs(matrix[3] - [0, 0, -1, 0]).max() > 1e-3:
            raise InputError("projection is not a perspective matrix, or is transposed; check matrix_order")
        (fx, _, x), (_, fy, y) = matrix[:2, :3].tolist()
        return cls(fx / 2, fy / 2, (1 - x) / 2, (1 + y) / 2).checked("projection")

    @property
    def hfov(self) -> float:
        """Degrees across the image's width."""
        return float(np.degrees(2 * np.arctan(0.5 / self.fx)))

    def checked(self, field: str) -> Self:
        """Refuse a lens that no camera has."""
        for focal in self.fx, self.fy:
            degrees = round(float(np.degrees(2 * np.arctan2(0.5, focal))), 3)
            within(f"the field of view that {field} gives", degrees, *FIELD_OF_VIEW_RANGE, " degrees")
        if not (0.2 < self.cx < 0.8 and 0.2 < self.cy < 0.8):
            raise InputError(f"{field} puts the principal point far off centre; is it for another resolution?")
        return self

    def rays(self, u: Floats, v: Floats) -> Floats:
        """Camera-space points at depth one, (..., 3), for image positions in [0, 1]."""
        x, y = np.broadcast_arrays((u - self.cx) / self.fx, (self.cy - v) / self.fy)
        return np.stack([x, y, np.full_like(x, -1)], -1)

    def pixel_rays(self, height: int, width: int) -> Floats:
        """The rays of all pixel centres, (height, width, 3)."""
        return self.rays(centres(width), centres(height)[:, None])

    def project(self, points: Floats) -> tuple[Floats, Floats]:
        """Image positions (u, v) of camera-space points. Points behind the camera fall far outside [0, 1]."""
        depth = -points[..., 2]
        inverse = 1 / np.maximum(depth, 1e-6)
        u = np.where(depth > 1e-6, self.cx + self.fx * points[..., 0] * inverse, -1e6)
        return u, self.cy - self.fy * points[..., 1] * inverse


def centres(count: int) -> Floats:
    """The centres of count equal cells of [0, 1]."""
    return (np.arange(count, dtype=np.float32) + 0.5) / count


def margin(u: Floats, v: Floats) -> Floats:
    """How far an image position is from the nearest border; negative outside."""
    return 0.5 - np.maximum(abs(u - 0.5), abs(v - 0.5))
