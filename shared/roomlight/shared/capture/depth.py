"""Depth as devices give it, and its alignment with the colour image."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.checks import within
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses
from roomlight.shared.maths.camera import Lens, centres, margin
from roomlight.shared.photos import files

LONG_SIDE = 96
RANGE = (0.05, 200.0)  # metres; anything else counts as missing


def decode_grid(name: str, data: bytes) -> NDArray[Any]:
    """The numbers in a one-channel image file."""
    try:
        with files.opened_image(data) as image:
            files.check_memory(image.size, 16 * image.width * image.height)  # with the array's copies
            files.load(image, data, max(image.size))
            return np.asarray(image)
    except InputError as error:
        raise type(error)(f"{name}: {error}") from error


def _looks_like_millimetres(metres: Floats) -> bool:
    return np.unique(metres[(metres > RANGE[1]) & (metres < 6e4)]).size > 1


def _grid_shape(lens: Lens) -> tuple[int, ...]:
    aspect = lens.fy / lens.fx
    return tuple(max(2, round(LONG_SIDE * min(1, share))) for share in (1 / aspect, aspect))


@dataclass(frozen=True)
class Depth:
    """Distance along the optical axis, (h, w). Zero, NaN and infinity are missing values.

    Without `intrinsics` or `uv_transform`, the map covers the same field of view as the colour image.
    ARCore's may have another shape, and then shares the image's centre and its long side.
    """

    values: NDArray[Any]
    _: KW_ONLY
    metres_per_unit: float | None = None  # by default, floats are metres and integers are millimetres
    intrinsics: ArrayLike | None = None  # in this map's own pixels
    uv_transform: ArrayLike | None = None  # 4×4, from [0, 1] positions in the colour image to those in this map
    confidence: NDArray[Any] | None = None  # ARKit's 0-2, ARCore's 0-255, or floats from 0 to 1

    def __post_init__(self) -> None:
        values = self.values
        if not isinstance(values, np.ndarray) or values.ndim != 2 or not values.size or values.dtype.kind not in "fiu":
            raise InputError("depth must be a height × width array of numbers")
        if self.confidence is not None and np.shape(self.confidence) != values.shape:
            raise InputError(f"confidence is {np.shape(self.confidence)}, but depth is {values.shape}")
        if self.metres_per_unit is not None:
            within("metres_per_unit", self.metres_per_unit, 1e-6, 1e3)
        elif values.dtype.itemsize == 1:
            raise InputError("depth has 8 bits, too few for millimetres; use 16 bits, or give metres_per_unit")

    def aligned(self, lens: Lens, convention: poses.Convention, order: poses.MatrixOrder) -> Floats:
        """Metres on a small grid over the colour image, as float16; zero where missing."""
        rows, columns = _grid_shape(lens)
        u, v = self._positions(*np.meshgrid(centres(columns), centres(rows)), lens, convention, order)
        height, width = self.values.shape
        at = (v * height).clip(0, height - 1).astype(np.intp), (u * width).clip(0, width - 1).astype(np.intp)
        with np.errstate(all="ignore"):
            metres = self.values[at].astype(np.float64)
            metres *= self.metres_per_unit or (1 if self.values.dtype.kind == "f" else 1e-3)
        nearest = float(np.float16(RANGE[0]))  # so that a map which has been aligned once stays the same
        valid = (metres >= nearest) & (metres <= RANGE[1]) & (margin(u, v) >= 0) & self._trusted(convention)[at]
        if not valid.any() and self.values.dtype.kind == "f" and _looks_like_millimetres(metres):
            raise InputError(f"depth is over {RANGE[1]:g} m everywhere; if it is not in metres, give metres_per_unit")
        return np.where(valid, metres, 0).astype(np.float16)

    def _positions(
        self, u: Floats, v: Floats, lens: Lens, convention: poses.Convention, order: poses.MatrixOrder
    ) -> tuple[Floats, Floats]:
        height, width = self.values.shape
        if self.uv_transform is not None:
            m = poses.matrix("depth.uv_transform", self.uv_transform, 4, order)
            return m[0, 0] * u + m[0, 1] * v + m[0, 3], m[1, 0] * u + m[1, 1] * v + m[1, 3]
        if self.intrinsics is not None:
            return Lens.from_intrinsics("depth.intrinsics", self.intrinsics, width, height).project(lens.rays(u, v))
        image_height = width * lens.fx / lens.fy  # in this map's pixels, if the two are equally wide
        if abs(image_height - height) <= 0.04 * height + 1 or (height, width) == _grid_shape(lens):
            return u, v
        if convention not in ("arcore", "unity") or (width - height) * (width - image_height) <= 0:
            raise InputError(f"depth is {width}×{height}, not the image's shape; give it intrinsics or a uv_transform")
        # ARCore's depth has the shape of its GPU texture. That and the CPU image are centred crops of one sensor.
        stretch = image_height / height
        return (u, 0.5 + (v - 0.5) * stretch) if width > height else (0.5 + (u - 0.5) / stretch, v)

    def _trusted(self, convention: poses.Convention) -> Mask:
        """Drop the lowest of ARKit's three levels, or the lowest quarter of another scale."""
        if self.confidence is None:
            return np.broadcast_to(np.True_, self.values.shape)
        confidence = np.asarray(self.confidence)
        if confidence.dtype.kind == "f":
            return confidence >= 0.25
        return confidence >= (64 if convention == "arcore" or confidence.max() > 2 else 1)
