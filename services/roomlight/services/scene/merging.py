"""Taking each direction's radiance from the view that exposed it best.

Views are chosen for cells of 4×4 pixels. Each pixel is then sampled from the one or two that won, however many show it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import ROWS, clip_matrix, nearest
from roomlight.services.scene.layer import Layer, bilinear, on_surface
from roomlight.services.scene.response import Response
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Floats, Ints, Mask, frozen
from roomlight.shared.capture.ade20k import UNLABELLED
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

_SIDE = sphere.MAP_HEIGHT // ROWS  # of a cell, in pixels
_RADIUS = 0.6 * np.pi / ROWS  # from its centre to its corner pixels, in radians
_UNSEEN = -100.0  # less merit than any pixel has
_SLIGHT = 0.1  # a view with a smaller share of a cell is not sampled there


@dataclass(frozen=True, eq=False)
class Plate:
    """A layer in the scene's exposure, with its tone curve undone. All probes share its image."""

    layer: Layer
    response: Response
    stops: Floats  # RGB, from its own exposure to the scene's
    darkness: float  # how many stops darker it was exposed than most

    @cached_property
    def colours(self) -> Floats:
        """(h, w, 4): radiance and clipping."""
        colours = self.layer.radiance(self.response.factors[:, None] * np.exp2(self.stops), self.response.local)
        if self.response.saturation == 1:
            return colours
        paler = np.exp(np.float32(self.response.saturation) * np.log(colours + 1e-12))
        paler *= (colours[..., :3] @ LUMA / (paler[..., :3] @ LUMA))[..., None]
        paler[..., 3] = colours[..., 3]
        return paler


@dataclass(frozen=True)
class _Patch:
    """The N cells that one plate shows."""

    plate: Plate
    matrix: Floats  # (3, 4), from a sight to the view's clip coordinates
    cells: Ints
    whole: Mask  # false where the image's border may cross the cell
    shares: Floats


def _tiled(image: NDArray[Any]) -> NDArray[Any]:
    """From a full-size panorama to (cells, pixels)."""
    return image.reshape(ROWS, _SIDE, -1, _SIDE).swapaxes(1, 2).reshape(-1, _SIDE**2)


def _untiled(cells: NDArray[Any]) -> NDArray[Any]:
    rest = cells.shape[2:]
    return cells.reshape(ROWS, -1, _SIDE, _SIDE, *rest).swapaxes(1, 2).reshape(sphere.MAP_HEIGHT, -1, *rest)


_CELL_RAYS = frozen(sphere.directions(ROWS).reshape(-1, 3).T.copy())
_PIXEL_RAYS = frozen(np.stack([_tiled(sphere.directions(sphere.MAP_HEIGHT)[..., axis]) for axis in range(3)]))


def merged(plates: Sequence[Plate], axes: Floats, nearness: Floats | None = None) -> Stitched:
    """The full-size panorama. `axes` (4×4) lead from its own to the room's.

    `nearness` is the inverse distance of each cell's surface, and zero in open sky, where alone views without depth
    show. Without it, rotation alone places views.
    """
    shape = _PIXEL_RAYS.shape[1:]
    colours, totals = np.zeros((*shape, 4), np.float32), np.zeros(shape, np.float32)
    labelled = any(plate.layer.view.labels is not None for plate in plates)
    labels, fine = np.full(shape, UNLABELLED, np.uint8), None if nearness is None else _refined(nearness)
    for patch in _winners(list(_contenders(plates, axes, nearness))):
        cells, view = patch.cells, patch.plate.layer.view
        clip = patch.matrix[:, :3] @ _PIXEL_RAYS.take(cells, 1).reshape(3, -1)
        if fine is not None:
            clip += patch.matrix[:, 3:] * fine[cells].ravel()
        x, y, z = clip.reshape(3, len(cells), -1)
        shown, (u, v) = (np.maximum(abs(x), abs(y)) < z) | patch.whole[:, None], _in_image(x, y, z)
        weights, earlier = patch.shares[:, None] * shown, totals[cells]
        colours[cells] = cv2.blendLinear(bilinear(patch.plate.colours, u, v), colours[cells], weights, earlier)
        totals[cells] = earlier + weights
        if view.labels is not None:
            known = labels[cells]
            labels[cells] = np.where(shown & (known == UNLABELLED), nearest(view.labels, u, v), known)
    image: Floats = _untiled(colours)
    radiance, clipped = np.asarray(cv2.cvtColor(image, cv2.COLOR_RGBA2RGB), np.float32), image[..., 3].clip(0, 1)
    return Stitched(radiance, _untiled(totals > 0), clipped, _untiled(labels) if labelled else None)


def _refined(nearness: Floats) -> Floats:
    """Each pixel's, (cells, pixels): smooth along a surface, with a step at its edge."""
    padded = np.where(nearness > 0, nearness, cv2.dilate(nearness, np.ones((3, 3), np.uint8)))
    own = nearness.reshape(-1, 1)
    return _tiled(panorama.resize(padded, sphere.MAP_HEIGHT)).clip(0.9 * own, 1.1 * own)


def _in_image(x: Floats, y: Floats, z: Floats) -> tuple[Floats, Floats]:
    """From clip coordinates to the nearest (u, v) in the image."""
    half = 0.5 / np.maximum(z, 1e-6)
    return (0.5 + x * half).clip(0, 1), (0.5 + y * half).clip(0, 1)


def _contenders(plates: Sequence[Plate], axes: Floats, nearness: Floats | None) -> Iterator[_Patch]:
    """The newest view goes first, and an older one takes a share of a cell as far as it has more merit there."""
    # A sight (ray, nearness) is the point ray / nearness, in homogeneous coordinates.
    sights = np.vstack([_CELL_RAYS, np.zeros_like(_CELL_RAYS[0]) if nearness is None else nearness.ravel()])
    best, demand = np.full((2, sights.shape[1]), _UNSEEN, np.float32)
    for plate in reversed(plates):
        layer, depth = plate.layer, None if nearness is None else plate.layer.depth
        offset = np.zeros(3) if depth is None else axes[:3, 3] - layer.view.position
        matrix = (clip_matrix(layer.view) @ np.column_stack([axes[:3, :3], offset])).astype(np.float32)
        x, y, z = clip = matrix @ sights
        margin = z - np.maximum(abs(x), abs(y))
        reach = _RADIUS * float(np.hypot(1, 2 * max(layer.view.lens.fx, layer.view.lens.fy)))
        (cells,) = np.nonzero((margin > -reach) & (best < -config.GOOD_ENOUGH))
        (x, y, z), near = clip.take(cells, 1), sights[3].take(cells)
        u, v = _in_image(x, y, z)
        if depth is not None and offset @ offset > 1e-4:
            shown = (near > 0) & on_surface(nearest(depth, u, v), z / np.maximum(near, 1e-6))
        else:
            shown = (near == 0) | (depth is not None)
        cells, u, v = cells[shown], u[shown], v[shown]
        whole, exposed = margin[cells] > reach, layer.exposed(u, v)
        merit, stops = exposed.merit(plate.darkness), float(plate.stops @ LUMA)
        shares = (merit - best[cells]).clip(0, 1) * (exposed.peak + stops - demand[cells]).clip(0, 1) * whole
        best[cells] += shares * (merit - best[cells])
        demand[cells] += shares * (exposed.demand + stops - demand[cells])
        yield _Patch(plate, matrix, cells, whole, shares)


def _winners(patches: Sequence[_Patch]) -> list[_Patch]:
    """With the shares that older views leave them. A cell that no view shows whole goes to all that touch it."""
    left, shares, winners = np.ones(_CELL_RAYS.shape[1], np.float32), [], []
    for patch in reversed(patches):
        shares.append(patch.shares * left[patch.cells])
        left[patch.cells] -= shares[-1]
    for patch, own in zip(patches, reversed(shares), strict=True):
        own = own + left[patch.cells]
        if (won := own > _SLIGHT).any():
            winners.append(replace(patch, cells=patch.cells[won], whole=patch.whole[won], shares=own[won]))
    return winners
