"""The surfaces that depth maps show, and what a probe among them sees."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Self

import cv2
import numpy as np

from roomlight.shared import sphere
from roomlight.shared.arrays import Floats, Ints, frozen
from roomlight.shared.view import View

CLEARANCE = 0.05  # metres
_LEVELS = (64, 32, 16, 8, 4)  # rows of direction bins
_GRAZING = 0.08  # the cosine below which a surface is taken for the gap between two objects


def dense_depth(depth: Floats) -> Floats:
    """Give each missing value the nearest measured one, as suits a window in a wall; then take the noise out."""
    metres = depth.astype(np.float32)
    if not metres.all():
        missing = (metres == 0).astype(np.uint8)
        _, nearest = cv2.distanceTransformWithLabels(missing, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
        metres = metres[missing == 0][nearest - 1]
    # The inverse depth of a plane is linear in the image, so smoothing leaves planes flat.
    inverse = cv2.medianBlur(1 / metres, 3)
    return np.exp(cv2.bilateralFilter(np.log(inverse), 5, 0.04, 2)) ** -1


@dataclass(frozen=True)
class Surfels:
    """N small patches of surface."""

    positions: Floats  # (N, 3)
    normals: Floats  # (N, 3), on the side that the camera saw
    widths: Floats  # (N,) metres to the next patch
    colours: Floats  # (N, 4): radiance and clipping

    @classmethod
    def of(cls, view: View, depth: Floats, colours: Floats) -> Self:
        """From a view's dense depth, and its colours at the same size."""
        rays = view.lens.pixel_rays(*depth.shape)
        points = rays * depth[..., None]
        down, right = np.gradient(points, axis=(0, 1))
        normals = sphere.unit(np.cross(down, right))
        facing = -sphere.dot(normals, sphere.unit(rays))
        # Whatever is clipped may be a lamp, however thin it is.
        keep = np.flatnonzero((facing > _GRAZING) | (colours[..., 3] > 0))
        widths = depth / (view.lens.fx * depth.shape[1]) / facing.clip(min=0.33)
        rotation, position = view.rotation.T.astype(np.float32), view.position.astype(np.float32)
        return cls(
            points.reshape(-1, 3).take(keep, 0) @ rotation + position,
            normals.reshape(-1, 3).take(keep, 0) @ rotation,
            widths.take(keep),
            colours.reshape(-1, 4).take(keep, 0),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def around(self, probe: Floats) -> tuple[Floats, Floats]:
        """Each patch's offset and distance from a probe."""
        offsets = self.positions - probe.astype(np.float32)
        return offsets, np.sqrt(sphere.dot(offsets, offsets)).clip(min=1e-4)

    def lifted(self, probe: Floats) -> Floats:
        """Hit tests give points on a surface, and depth noise puts half of them inside it: move such a probe clear."""
        offsets, distances = self.around(probe)
        near = distances < min(2.5 * CLEARANCE, distances.min() + CLEARANCE)
        if not near.any():
            return probe
        normal = self.normals[near].mean(0)
        if normal @ normal < 0.25:  # a thin part, or a gap between two surfaces
            return probe
        normal = sphere.unit(normal)
        return probe + normal * max(0.0, CLEARANCE + float(np.median(offsets[near] @ normal)))

    def trace(self, probe: Floats, height: int) -> tuple[Floats, Floats]:
        """Two panoramas: the inverse distance of the nearest surface (0 for none), and 1 where its back is seen.

        Each patch goes into a depth buffer whose bins are about its own apparent size, so that no holes open in a
        surface close to the probe. A ray then meets the plane of its bin's nearest patch.
        """
        offsets, distances = self.around(probe)
        rays = sphere.directions(height).reshape(-1, 3)
        levels = np.ceil(np.log2(1.5 * self.widths / distances * _LEVELS[0] / np.pi)).clip(0, len(_LEVELS) - 1)
        heights = sphere.dot(offsets, self.normals)
        best, behind = np.zeros(len(rays), np.float32), np.zeros(len(rays), np.float32)
        for level, rows in enumerate(_LEVELS):
            members = np.flatnonzero(levels == level)
            winners = nearest_in_bins(_bins(offsets.take(members, 0), rows), distances[members], 2 * rows**2)
            winners = winners[_ray_bins(height, rows)]
            hit = np.flatnonzero(winners >= 0)
            patch = members[winners[hit]]
            with np.errstate(all="ignore"):
                nearness = (
                    sphere.dot(rays.take(hit, 0), self.normals.take(patch, 0)) / heights[patch] * distances[patch]
                )
            nearness = np.nan_to_num(nearness)  # 1 if the ray meets the plane at the patch's own distance
            nearness = nearness.clip(0.8, 1.1) if level == 0 else np.where(abs(nearness - 1) < 0.6, nearness, 0)
            inverse = nearness / distances[patch]
            wins = inverse > best[hit]
            best[hit[wins]], behind[hit[wins]] = inverse[wins], (heights[patch] > 0.25 * distances[patch])[wins]
        return best.reshape(height, -1), behind.reshape(height, -1)


def nearest_in_bins(bins: Ints, distances: Floats, count: int) -> Ints:
    """The index of each bin's nearest point, or -1."""
    least, winners = np.full(count, np.inf, distances.dtype), np.full(count, -1)
    np.minimum.at(least, bins, distances)
    nearest = np.flatnonzero(distances == least[bins])
    winners[bins[nearest]] = nearest
    return winners


def _bins(vectors: Floats, rows: int) -> Ints:
    """Panorama pixels, merged towards the poles so that all have about the same area."""
    row, column = sphere.coordinates(vectors, rows)
    band = np.minimum(row.astype(np.intp), rows - 1)
    counts = np.round(2 * rows * np.sin((np.arange(rows) + 0.5) * np.pi / rows)).astype(np.intp)[band]
    return band * 2 * rows + (column / (2 * rows) * counts).astype(np.intp) % counts


@cache
def _ray_bins(height: int, rows: int) -> Ints:
    return frozen(_bins(sphere.directions(height).reshape(-1, 3), rows))
