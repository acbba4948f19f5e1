"""Carrying the seen pixels on into the unseen room, so that a photo does not sit in the map like a sticker.

Images here are full-size panoramas of radiance ** (1 / GAMMA), which are zero where unseen.
"""

from functools import cache

import cv2
import numpy as np

from roomlight.services import panorama
from roomlight.shared import sphere
from roomlight.shared.arrays import Floats, Mask, frozen
from roomlight.shared.camera import centres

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
    edge = np.flatnonzero(unseen == 0)[labels.take(band) - 1]
    rows, columns = (2 * e - b for e, b in zip(np.divmod(edge, width), np.divmod(band, width), strict=True))
    mirrored = rows.clip(0, height - 1) * width + columns.clip(0, width - 1)
    pixels = padded.reshape(-1, 3)
    pixels[band] = pixels[np.where(unseen.take(mirrored), edge, mirrored)]
    return np.asarray(padded[:, _RIM:-_RIM], np.float32), fade(1 - distance[:, _RIM:-_RIM] / np.float32(_RIM))


def sideways(image: Floats, seen: Mask, degrees: float) -> tuple[Floats, Floats]:
    """The image mirrored to and fro round the horizon, and its opacity, which fades out over `degrees` of yaw."""
    heights, width = seen.sum(0), seen.shape[1]
    wide = heights > 0.6 * heights.max()
    (kept,), columns = np.nonzero(wide), np.arange(width)
    offsets = (kept - columns[:, None] + width // 2) % width - width // 2
    gap = offsets[columns, abs(offsets).argmin(1)]
    # Each column looks past the nearest wide one, into the run of wide columns that starts there.
    edge, step = columns + gap, np.sign(gap)
    run = np.argmin(wide[(edge[:, None] + step[:, None] * columns) % width], 1).clip(min=1)
    source = (edge + step * np.minimum(abs(gap) % (2 * run), -abs(gap) % (2 * run)).clip(max=run - 1)) % width
    inside = fade(2 * np.asarray(cv2.blur(seen.astype(np.float32), (1, 41)), np.float32) - 1) * seen
    reach = fade(1.6 - 1.6 * abs(gap) * (360 / width) / degrees).astype(np.float32)
    return image.take(source, 1), inside.take(source, 1) * reach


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
