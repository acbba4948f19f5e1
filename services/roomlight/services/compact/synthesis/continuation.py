"""Carrying the seen pixels on into the unseen room, so that a photo does not sit in the map like a sticker.

Images here are full-size panoramas of radiance ** (1 / GAMMA), which are zero where unseen.
"""

from functools import cache

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats, Ints, Mask, frozen
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import centres

_RIM = 14  # pixels, about 10°
_GROUND_REACH, _GROUND_CELLS = 3.0, 192  # in camera heights, either way from the nadir
_SMALLEST_PATCH = 6  # cells from its centre to its edge


def fade(x: Floats) -> Floats:
    """Smoothly from 0 at x = 0 to 1 at x = 1."""
    x = x.clip(0, 1)
    return x * x * (3 - 2 * x)


def rim(image: Floats, seen: Mask) -> tuple[Floats, Floats]:
    """The image mirrored a short way across the border of what was seen, and its opacity."""
    padded, unseen = (cv2.copyMakeBorder(x, 0, 0, _RIM, _RIM, cv2.BORDER_WRAP) for x in (image, (~seen).view(np.uint8)))
    distance, labels = cv2.distanceTransformWithLabels(unseen, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)
    height, width = unseen.shape
    band = np.flatnonzero((distance > 0) & (distance < _RIM))
    edge = np.flatnonzero(unseen == 0)[labels.take(band).astype(np.intp) - 1]
    rows, columns = (2 * e - b for e, b in zip(np.divmod(edge, width), np.divmod(band, width), strict=True))
    mirrored = rows.clip(0, height - 1) * width + columns.clip(0, width - 1)
    pixels = padded.reshape(-1, 3)
    pixels[band] = pixels[np.where(unseen.take(mirrored), edge, mirrored)]
    # In a narrow gap the two sides meet along a ridge of the distance, and are blurred together there.
    slope = cv2.magnitude(*(cv2.Sobel(distance, -1, *order, scale=1 / 8) for order in ((1, 0), (0, 1))))
    ridge = ((slope < 0.6) & (distance > 1.5) & (distance < _RIM)).astype(np.float32)
    soft = (6 * np.asarray(cv2.blur(ridge, (7, 7)))).clip(0, 1) * unseen
    joined = np.asarray(cv2.blendLinear(cv2.blur(padded, (9, 5)), padded, soft, 1 - soft), np.float32)
    return joined[:, _RIM:-_RIM], fade(1 - distance[:, _RIM:-_RIM] / np.float32(_RIM))


def _mirrored_columns(wide: Mask, step: int) -> tuple[Floats, Ints]:
    """Each column's distance from the next wide one in a direction, and its mirror image in the run that follows."""
    columns = np.arange(len(wide))

    def distances(wanted: Mask) -> Ints:
        (found,) = np.nonzero(np.tile(wanted[::step], 2))
        return (found[np.searchsorted(found, columns)] - columns)[::step] if len(found) else 0 * columns

    gap = distances(wide)
    edge = (columns + step * gap) % len(wide)
    run = distances(~wide)[edge].clip(min=1)
    depth = np.minimum(gap % (2 * run), -gap % (2 * run)).clip(max=run - 1)
    return gap.astype(np.float32), (edge + step * depth) % len(wide)


def sideways(image: Floats, seen: Mask, degrees: float) -> tuple[Floats, Floats]:
    """The image mirrored to and fro round the horizon, and its opacity, which fades out over `degrees` of yaw.

    Lamps and windows are not repeated, but a wide white sky is.
    """
    heights = seen.sum(0)
    (left, from_left), (right, from_right) = (
        _mirrored_columns(heights > 0.6 * np.median(heights[heights > 0].tolist() or 0), step) for step in (-1, 1)
    )
    inside = fade(2 * np.asarray(cv2.blur(seen.astype(np.float32), (1, 41)), np.float32) - 1) * seen
    white = (panorama.brightest(image) > 0.97).astype(np.float32)
    white = np.asarray(cv2.morphologyEx(white, cv2.MORPH_TOPHAT, np.ones((7, 49), np.uint8)), np.float32)
    inside *= 1 - fade(5 * np.asarray(cv2.blur(white, (7, 7)), np.float32))
    share = fade(0.5 + (right - left) / (left + right).clip(1, 40) / 2)
    weights = inside.take(from_left, 1) * share, inside.take(from_right, 1) * (1 - share)
    copy = cv2.blendLinear(image.take(from_left, 1), image.take(from_right, 1), *weights)
    reach = fade(1.6 - 1.6 * np.minimum(left, right) * (360 / len(heights) / degrees))
    return np.asarray(copy, np.float32), (weights[0] + weights[1]) * reach


@cache
def _ground_rays() -> Floats:
    x, z = np.meshgrid(*[(2 * centres(_GROUND_CELLS) - 1) * _GROUND_REACH] * 2)
    return frozen(np.dstack([x, -np.ones_like(x), z]))


@cache
def _ground_cells() -> tuple[Floats, Floats, Floats]:
    """Where the lower half of a panorama meets the ground, and how much of its texture survives at that range."""
    x, y, z = sphere.directions(sphere.MAP_HEIGHT)[sphere.MAP_HEIGHT // 2 :].transpose(2, 0, 1)
    column, row = (
        (v / -y).clip(-20, 20) * (_GROUND_CELLS / 2 / _GROUND_REACH) + _GROUND_CELLS / 2 - 0.5 for v in (x, z)
    )
    return frozen(column), frozen(row), frozen(fade(-y / 0.4)[..., None])


def ground(image: Floats, seen: Mask, farthest: float) -> Floats | None:
    """The texture of the seen floor, as factors round 1, tiled over the lower half of the panorama.

    It comes from the largest square of even colour in a view from above, within `farthest` camera heights.
    There may be none.
    """
    above, known = (panorama.look_up(each, _ground_rays()) for each in (image, seen.astype(np.float32)))
    ranges = sphere.dot(_ground_rays(), _ground_rays())
    known = ((known > 0.99) & (ranges < farthest**2)) * np.float32(1)
    if not known.any():
        return None

    def local_mean(size: int) -> Floats:
        return (
            cv2.blur(above * known[..., None], (size, size)) / (cv2.blur(known, (size, size))[..., None] + 1e-6) + 1e-3
        )

    colour = np.log(local_mean(7))
    nearest = (known > 0) & (ranges <= np.quantile(ranges[known > 0], 0.3))
    even = (panorama.brightest(abs(colour - np.median(colour[nearest], 0))) < 0.22) & (known > 0)
    room = cv2.distanceTransform(np.pad(even, 1).view(np.uint8), cv2.DIST_C, 3)[1:-1, 1:-1]
    row, column = np.unravel_index((room / ranges**0.25).argmax(), room.shape)
    if (half := int(room[row, column]) - 1) < _SMALLEST_PATCH:
        return None
    patch = ((above + 1e-3) / local_mean(13)).clip(0.8, 1.2)[row - half : row + half, column - half : column + half]
    x, y, strength = _ground_cells()
    x, y = x - np.float32(column - half), y - np.float32(row - half)
    tiled = cv2.remap(patch / patch.mean((0, 1)), x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    return 1 + (np.asarray(tiled, np.float32) - 1) * strength
