"""The surfaces that depth maps show, and what a probe among them sees."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.services.scene import config
from roomlight.shared.arrays import Floats, Ints, Mask, frozen
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import centres

ROWS = 64  # of the depth buffer
_LEVELS = 5  # each of patches that look twice as large as the last's


def pixel_indices(image: NDArray[Any], u: Floats, v: Floats) -> Ints:
    """The flat indices of the pixels at positions in [0, 1]."""
    height, width = image.shape[:2]
    return (v * (height - 1e-3)).astype(np.intp) * width + (u * (width - 1e-3)).astype(np.intp)


def nearest(image: NDArray[Any], u: Floats, v: Floats) -> NDArray[Any]:
    return image.take(pixel_indices(image, u, v))


def taken(vectors: Floats, index: Ints) -> Floats:
    """Rows of an (N, 3) array that is stored axis by axis. Arithmetic on such an array is several times quicker."""
    return vectors.T.take(index, 1).T


def clip_matrix(view: View) -> Floats:
    """From a vector that starts at the camera to its (x, y, depth). The image holds |x| < depth and |y| < depth."""
    lens = view.lens
    projection = np.array([[2 * lens.fx, 0, 1 - 2 * lens.cx], [0, -2 * lens.fy, 1 - 2 * lens.cy], [0, 0, -1]])
    return (projection @ view.rotation.T).astype(np.float32)


def in_view(view: View, vectors: Floats, origin: Floats | None) -> tuple[Ints, Floats, Floats, Floats]:
    """Which of the N points origin + vectors fall in a view's image; then their u, v and depth.

    The origin is by default the camera.
    """
    matrix = clip_matrix(view)
    x, y, depth = clip = matrix @ vectors.T
    if origin is not None:
        clip += (matrix @ (origin - view.position)).astype(np.float32)[:, None]
    (index,) = np.nonzero((abs(x) < depth) & (abs(y) < depth))
    x, y, depth = clip.take(index, 1)
    return index, 0.5 + x / depth / 2, 0.5 + y / depth / 2, depth


def dense_depth(depth: Floats) -> Floats:
    """Give each missing value the nearest measured one, as suits a window in a wall; then take the noise out."""
    metres = depth.astype(np.float32)
    if not metres.all():
        missing = (metres == 0).astype(np.uint8)
        _, nearest = cv2.distanceTransformWithLabels(missing, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
        metres = metres[missing == 0].take(np.asarray(nearest, np.intp) - 1)
    # The inverse depth of a plane is linear in the image, so smoothing leaves planes flat.
    inverse = cv2.medianBlur(1 / metres, 3)
    return np.exp(cv2.bilateralFilter(np.log(inverse), 5, 0.04, 2)) ** -1


@dataclass(frozen=True)
class Surfels:
    """N small patches of surface."""

    positions: Floats  # (N, 3), stored axis by axis
    normals: Floats  # likewise; on the side that the camera saw
    widths: Floats  # (N,) metres to the next patch
    colours: Floats  # (N, 4): radiance and clipping

    @classmethod
    def of(cls, view: View, depth: Floats, colours: Floats) -> tuple[Self, Mask]:
        """From a view's dense depth, and its colours at the same size. The mask holds the pixels that gave one."""
        rays = np.ascontiguousarray(view.lens.pixel_rays(*depth.shape).transpose(2, 0, 1))
        points = rays * depth
        (a, b, c), (d, e, f) = (np.asarray(np.gradient(points, axis=axis)) for axis in (1, 2))
        normals = np.stack([b * f - c * e, c * d - a * f, a * e - b * d])
        normals /= np.sqrt(np.square(normals).sum(0)).clip(min=1e-20)
        facing = -(normals * rays).sum(0) / np.sqrt(np.square(rays).sum(0))
        # Whatever is clipped may be a lamp, however thin it is.
        smooth = abs(np.asarray(cv2.Laplacian(1 / depth, -1, borderType=cv2.BORDER_REPLICATE))) * depth < config.KINK
        mask = (facing > config.GRAZING) & smooth | (colours[..., 3] > 0.5)
        keep = np.flatnonzero(mask)
        widths = depth / (view.lens.fx * depth.shape[1]) / facing.clip(min=0.33)
        rotation, position = view.rotation.astype(np.float32), view.position.astype(np.float32)
        surfels = cls(
            (rotation @ points.reshape(3, -1).take(keep, 1) + position[:, None]).T,
            (rotation @ normals.reshape(3, -1).take(keep, 1)).T,
            widths.take(keep),
            colours.reshape(-1, 4).take(keep, 0),
        )
        return surfels, mask

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def only(self, index: Ints) -> Self:
        positions, normals = taken(self.positions, index), taken(self.normals, index)
        return type(self)(positions, normals, self.widths.take(index), self.colours.take(index, 0))

    def moved(self, transform: Floats) -> Self:
        rotation, shift = transform[:3, :3].astype(np.float32), transform[:3, 3:].astype(np.float32)
        return replace(self, positions=(rotation @ self.positions.T + shift).T, normals=(rotation @ self.normals.T).T)

    def around(self, probe: Floats) -> tuple[Floats, Floats]:
        """Each patch's offset and distance from a probe."""
        offsets = self.positions - probe.astype(np.float32)
        return offsets, np.sqrt(sphere.dot(offsets, offsets)).clip(min=1e-4)

    def lifted(self, probe: Floats) -> Floats:
        """Hit tests give points on a surface, and depth noise puts half of them inside it: move such a probe clear."""
        offsets, distances = self.around(probe)
        near = np.flatnonzero(distances < min(2.5 * config.CLEARANCE, float(distances.min()) + config.CLEARANCE))
        if not len(near):
            return probe
        normal = self.normals[near].mean(0)
        if normal @ normal < 0.25:  # a thin part, or a gap between two surfaces
            return probe
        normal = sphere.unit(normal)
        return probe + normal * max(0.0, config.CLEARANCE + float(np.median(offsets[near] @ normal)))

    def trace(self, probe: Floats) -> tuple[Floats, Floats]:
        """Two maps, ROWS high: the inverse distance of the nearest surface (0 for none), and 1 where its back is seen.

        Patches go into a depth buffer, and a ray then meets the plane of its bin's nearest one.
        """
        offsets, distances = self.around(probe)
        owners, points = self._spread(offsets, distances)
        ranges = np.sqrt(sphere.dot(points, points)).clip(min=1e-4)
        winners = nearest_in_bins(_bins(points, ROWS), ranges, 2 * ROWS**2)[_ray_bins()]
        hit = np.flatnonzero(winners >= 0)
        point = winners[hit]
        normals = taken(self.normals, owners[point])
        sides = sphere.dot(points.take(point, 0), normals) / ranges[point]
        with np.errstate(all="ignore"):  # 1 if the ray meets the plane at the point's own distance
            nearness = sphere.dot(sphere.directions(ROWS).reshape(-1, 3).take(hit, 0), normals) / sides
        inverse, behind = np.zeros((2, ROWS, 2 * ROWS), np.float32)
        inverse.put(hit, np.nan_to_num(nearness).clip(0.8, 1.1) / ranges[point])
        behind.put(hit, (2 * sides - 0.3).clip(0, 1))
        return inverse, behind

    def _spread(self, offsets: Floats, distances: Floats) -> tuple[Ints, Floats]:
        """Patches and points on them, close enough together that no holes open in a surface beside the probe."""
        levels = np.ceil(np.log2(1.5 * self.widths / distances * ROWS / np.pi)).clip(0, _LEVELS)
        owners = [np.flatnonzero(levels == 0)]
        points = [taken(offsets, owners[0])]
        for level in range(1, _LEVELS + 1):
            members, rows = np.flatnonzero(levels == level), 2 * ROWS >> level
            winners = nearest_in_bins(_bins(taken(offsets, members), rows), distances[members], 2 * rows**2)
            members = members[winners[winners >= 0]]
            normals, disc = self.normals[members], _disc(level)
            first = sphere.unit(np.cross(normals, np.array([0.48, 0.6, 0.64], np.float32)))
            axes = np.stack([first, np.cross(normals, first)], 1) * self.widths[members, None, None]
            owners.append(members.repeat(len(disc)))
            points.append((offsets[members, None] + disc @ axes).reshape(-1, 3))
        return np.concatenate(owners), np.concatenate(points)


@cache
def _disc(level: int) -> Floats:
    """A grid of points that overlaps a patch's neighbours, in patch widths."""
    grid = np.dstack(np.meshgrid(*[2 * centres(2 ** (level + 1)) - 1] * 2)).reshape(-1, 2)
    return frozen(grid[sphere.dot(grid, grid) < 1])


def nearest_in_bins(bins: Ints, distances: Floats, count: int) -> Ints:
    """The index of each bin's nearest point, or -1."""
    least, winners = np.full(count, np.inf, distances.dtype), np.full(count, -1)
    np.minimum.at(least, bins, distances)
    nearest = np.flatnonzero(distances == least[bins])
    winners[bins[nearest]] = nearest
    return winners


def bands_and_turns(vectors: Floats, rows: int) -> tuple[Ints, Floats]:
    """Each of (N, 3) vectors' row in a panorama, and how far across it lies, from 0 to just under 1.

    OpenCV's angles are good to a hundredth of a degree, and quicker than those of `sphere.coordinates`.
    """
    if not len(vectors):
        return np.zeros(0, np.intp), np.zeros(0, np.float32)
    x, y, z = np.ascontiguousarray(vectors.T, np.float32)[:, None]
    level, heading = cv2.cartToPolar(z, -x)
    bands = (np.ravel(cv2.phase(y, level)) * np.float32(rows / np.pi)).astype(np.intp)
    return np.minimum(bands, rows - 1), np.ravel(heading) * np.float32(0.999999 / (2 * np.pi))


def _bins(vectors: Floats, rows: int) -> Ints:
    """Panorama pixels, merged towards the poles so that all have about the same area."""
    bands, turns = bands_and_turns(vectors, rows)
    counts = np.round(2 * rows * np.sin((np.arange(rows, dtype=np.float32) + 0.5) * np.pi / rows))
    return bands * 2 * rows + (turns * counts.take(bands)).astype(np.intp)


@cache
def _ray_bins() -> Ints:
    return frozen(_bins(sphere.directions(ROWS).reshape(-1, 3), ROWS))
