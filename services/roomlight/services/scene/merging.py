"""Taking each direction's radiance from the view that exposed it best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.services.scene import config
from roomlight.services.scene.geometry import clip_matrix, nearest
from roomlight.services.scene.layer import Layer, bilinear, on_surface
from roomlight.services.scene.response import Response
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.capture.ade20k import UNLABELLED
from roomlight.shared.maths.colour import LUMA

_TILE = 4  # pixels; a view is only sampled in the tiles that it may show, and may improve
_UNSEEN = -100.0  # less merit than any pixel has
_SIDES = np.array([[1, 0, 1], [-1, 0, 1], [0, 1, 1], [0, -1, 1]], np.float32)  # of an image, in clip coordinates


@dataclass(frozen=True, eq=False)
class Plate:
    """A layer in the scene's exposure, with its tone curve undone. All probes share its images."""

    layer: Layer
    response: Response
    stops: Floats  # RGB, from its own exposure to the scene's
    darkness: float  # how many stops darker it was exposed than most

    @cached_property
    def colours(self) -> Floats:
        """(h, w, 4): radiance and clipping."""
        return self.layer.radiance(self.response.factors[:, None] * np.exp2(self.stops))

    @cached_property
    def merits(self) -> Floats:
        """(h, w, 3): the layer's merit and its two peaks."""
        planes = self.layer.merit(self.darkness), *self.layer.peaks(float(self.stops @ LUMA))
        return np.asarray(cv2.merge(planes), np.float32)


@dataclass(frozen=True)
class Sights:
    """What a panorama's pixels look at, in tiles: (T, N) for T tiles of N pixels."""

    vectors: Floats  # (3, T, N)
    centres: Floats  # (3, T), with the radii of spheres that hold each tile's vectors
    radii: Floats

    @classmethod
    def of(cls, vectors: Floats) -> Sights:
        centres = vectors.mean(2)
        return cls(vectors, centres, np.sqrt(np.square(vectors - centres[..., None]).sum(0).max(1)))


def tiled(image: NDArray[Any]) -> NDArray[Any]:
    """From (H, 2H, ...) to (T, N, ...)."""
    size, rest = math.gcd(len(image), _TILE), image.shape[2:]
    return image.reshape(len(image) // size, size, -1, size, *rest).swapaxes(1, 2).reshape(-1, size**2, *rest)


def _untiled(tiles: NDArray[Any]) -> NDArray[Any]:
    size, rest = math.isqrt(tiles.shape[1]), tiles.shape[2:]
    rows = math.isqrt(len(tiles) // 2)
    return tiles.reshape(rows, 2 * rows, size, size, *rest).swapaxes(1, 2).reshape(rows * size, -1, *rest)


def merged(plates: Sequence[Plate], sights: Sights, axes: Floats, open_sky: Mask | None = None) -> Stitched:
    """The newest view goes first, and an older one replaces it as far as it has more merit.

    `axes` (4×4) lead from the sights' to the room's. With `open_sky`, the sights are points, and views without depth
    show only in it. Without, they are directions.
    """
    shape = sights.vectors.shape[1:]
    colours, merits = np.zeros((*shape, 4), np.float32), np.full((*shape, 3), _UNSEEN, np.float32)
    labels, least = np.full(shape, UNLABELLED, np.uint8), np.full(shape[0], _UNSEEN, np.float32)
    for plate in reversed(plates):
        view, depth = plate.layer.view, None if open_sky is None else plate.layer.depth
        matrix = clip_matrix(view) @ axes[:3, :3].astype(np.float32)
        offset = np.zeros(3) if depth is None else axes[:3, 3] - view.position
        shift = (clip_matrix(view) @ offset).astype(np.float32)[:, None]
        reach = np.linalg.norm(_SIDES @ matrix, axis=1)[:, None] * sights.radii
        (tiles,) = np.nonzero(
            (_SIDES @ (matrix @ sights.centres + shift) > -reach).all(0) & (least < -config.GOOD_ENOUGH)
        )
        if not len(tiles):
            continue
        x, y, z = (matrix @ sights.vectors.take(tiles, 1).reshape(3, -1) + shift).reshape(3, len(tiles), -1)
        shown, half = np.maximum(abs(x), abs(y)) < z, 0.5 / z.clip(min=1e-6)
        u, v = (0.5 + x * half).clip(0, 1), (0.5 + y * half).clip(0, 1)
        if open_sky is not None and depth is not None and offset @ offset > 1e-4:
            shown &= on_surface(nearest(depth, u, v), z) & ~open_sky[tiles]
        elif depth is None and open_sky is not None:
            shown &= open_sky[tiles]
        own, rival = bilinear(plate.merits, u, v), merits[tiles]
        share = (own[..., 0] - rival[..., 0]).clip(0, 1) * (own[..., 1] - rival[..., 2]).clip(0, 1) * shown
        colours[tiles] = cv2.blendLinear(bilinear(plate.colours, u, v), colours[tiles], share, 1 - share)
        merits[tiles] = best = cv2.blendLinear(own, rival, share, 1 - share)
        least[tiles] = best[..., 0].min(1)
        if view.labels is not None:
            known = labels[tiles]
            labels[tiles] = np.where(shown & (known == UNLABELLED), nearest(view.labels, u, v), known)
    *radiance, clipped = cv2.split(_untiled(colours))
    return Stitched(
        np.asarray(cv2.merge(radiance), np.float32),
        _untiled(merits[..., 0] > _UNSEEN / 2),
        clipped.clip(0, 1),
        _untiled(labels) if any(plate.layer.view.labels is not None for plate in plates) else None,
    )
