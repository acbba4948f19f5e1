"""Photo spheres and sweep panoramas, cut into the pinhole pictures that would have seen the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from roomlight.shared.arrays import Bytes, Floats, Ints
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.photos.metadata import xmp_numbers

WIDTH = 1024  # pixels for a whole turn: twice a map's
_CELL = 62  # degrees, at most; about what a phone sees
_OVERLAP = 4  # degrees


@dataclass(frozen=True)
class Extent:
    """What an equirectangular image covers, in degrees of yaw and pitch, and how its camera was tilted."""

    left: float = -180
    right: float = 180
    bottom: float = -90
    top: float = 90
    pitch: float = 0
    roll: float = 0

    @property
    def wraps(self) -> bool:
        return self.right - self.left > 359.5


@dataclass(frozen=True)
class Tile:
    pixels: tuple[Ints, Ints]  # the row and column of the panorama that each of its pixels shows
    hfov: float
    rotation: Floats


def stated_extent(xmp: bytes, size: tuple[int, int]) -> Extent | None:
    """By GPano XMP. The image may since have been scaled; if it has been cropped, its place is unknown."""
    if b"equirectangular" not in xmp:
        return None

    def number(name: str, default: float = 0) -> float:
        return [*xmp_numbers(xmp, name), default][0]

    width, height = number("CroppedAreaImageWidthPixels", size[0]), number("CroppedAreaImageHeightPixels", size[1])
    whole_width = number("FullPanoWidthPixels", width)
    if not 0 < width <= whole_width or abs(height / width * size[0] / size[1] - 1) > 0.03:
        return None
    step, whole_height = 360 / whole_width, number("FullPanoHeightPixels", height)
    left = step * number("CroppedAreaLeftPixels") - 180
    top = min(90, step * (whole_height / 2 - number("CroppedAreaTopPixels")))
    bottom = max(-90, top - step * height)
    tilt = number("PosePitchDegrees"), number("PoseRollDegrees")
    return Extent(left, left + step * width, bottom, top, *tilt) if min(step * width, top - bottom) >= 5 else None


def has_sphere_shape(size: tuple[int, int]) -> bool:
    return abs(size[0] - 2 * size[1]) <= 2 and size[1] >= 32


def looks_like_sphere(rgb: Bytes) -> bool:
    """A sphere's left edge continues its right one, and its first and last rows each show a single point."""
    pixels = rgb.astype(np.float32)
    spread = abs(pixels - np.median(pixels, 1, keepdims=True)).mean((1, 2))  # along each row
    middle = spread[len(spread) // 4 : -len(spread) // 4].mean()
    seam, beside = (abs(pixels[:, a] - pixels[:, b]).mean() for a, b in (([0], [-1]), ([0, -1], [1, -2])))
    return bool(middle > 2 and max(spread[0], spread[-1]) < 0.7 * middle and seam < 2 * beside + 0.2 * middle)


def tiles(extent: Extent, size: tuple[int, int]) -> list[Tile]:
    """At most 30 pictures that cover the extent, each overlapping the next. The last is the nearest to its centre."""
    middle = (extent.left + extent.right) / 2
    cells = sorted(_cells(extent), key=lambda cell: -math.hypot(cell[0].mean() - middle, 2 * cell[1].mean()))
    return [_tile(extent, size, *cell) for cell in cells]


def _cells(extent: Extent) -> Iterator[tuple[Floats, Floats]]:
    """Ranges of yaw and of pitch."""
    rows = math.ceil((extent.top - extent.bottom) / _CELL)
    for low, high in pairwise(np.linspace(extent.bottom, extent.top, rows + 1)):
        # A picture's edges are straight and a parallel is not, so those along the panorama's edge must be narrow.
        is_on_edge = -89 < low == extent.bottom or 89 > high == extent.top
        widest = math.cos(math.radians(np.clip(0, low, high)))
        columns = math.ceil((extent.right - extent.left) * widest / (_CELL / 2 if is_on_edge else _CELL))
        edges = np.linspace(extent.left, extent.right, columns + 1)
        if extent.wraps and columns % 2 == 0:  # so that one faces the centre
            edges += 180 / columns
        limits = (-np.inf, np.inf) if extent.wraps else (extent.left, extent.right)
        pitches = np.clip([low - _OVERLAP, high + _OVERLAP], extent.bottom, extent.top)
        for left, right in pairwise(edges):
            yield np.clip([left - _OVERLAP, right + _OVERLAP], *limits), pitches


def _tile(extent: Extent, size: tuple[int, int], yaws: Floats, pitches: Floats) -> Tile:
    """The smallest centred picture that holds the cell. Where it spills past the panorama, the edge is repeated."""
    rotation = sphere.rotation(float(yaws.mean()), float(pitches.mean()))
    yaw, pitch = np.radians(np.meshgrid(*np.linspace([yaws[0], pitches[0]], [yaws[1], pitches[1]], 9).T))
    cell = np.stack([np.sin(yaw) * np.cos(pitch), np.sin(pitch), -np.cos(yaw) * np.cos(pitch)], -1) @ rotation
    half = abs(cell[..., :2] / cell[..., 2:]).max((0, 1))
    width, height = np.ceil(half * WIDTH / np.pi).astype(int).tolist()
    hfov = math.degrees(2 * math.atan(half[0]))
    rays = Lens.from_hfov(hfov, width / height).pixel_rays(height, width) @ rotation.T.astype(np.float32)
    down, across = sphere.coordinates(rays, 180)  # in degrees from the zenith, and from yaw -180
    span = extent.right - extent.left
    across = (across - extent.left - span / 2) % 360 - 180 + span / 2
    rows = ((down - 90 + extent.top) / (extent.top - extent.bottom) * size[1]).clip(0, size[1] - 1).astype(np.intp)
    columns = (across / span * size[0]).clip(0, size[0] - 1).astype(np.intp)
    return Tile((rows, columns), hfov, sphere.rotation(0, extent.pitch, extent.roll) @ rotation)
