"""Panoramas from the six faces of a cube, since Mitsuba has no spherical camera."""

from functools import cache

import cv2
import numpy as np

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.sphere import directions, rotation, solid_angles

FACES = np.array([rotation(*turn) for turn in ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90))])
FINE_HEIGHT = 384  # a multiple of every panorama's height, and finer than any face
LARGEST_FACE = 96


@cache
def _texels(size: int) -> Ints:
    """The flat index of the texel that each direction of a fine panorama falls in."""
    rays = directions(FINE_HEIGHT)
    face = (rays @ FACES[:, :, 2].T).argmin(-1)
    local = np.einsum("hwi,hwij->hwj", rays, FACES[face])
    row, column = (
        ((1 + v / -local[..., 2]) * size / 2).astype(int).clip(0, size - 1) for v in (-local[..., 1], local[..., 0])
    )
    return (face * size + row) * size + column


def to_panorama(faces: Floats, height: int) -> Floats:
    """Box-filter (6, S, S, 3) faces, in the order of FACES, into a panorama."""
    if faces.shape[1] > LARGEST_FACE:
        faces = np.array(
            [cv2.resize(face, (LARGEST_FACE, LARGEST_FACE), interpolation=cv2.INTER_AREA) for face in faces]
        )
    fine, weights = faces.reshape(-1, 3).take(_texels(faces.shape[1]), axis=0), solid_angles(FINE_HEIGHT)
    size = (2 * height, height)
    total = cv2.resize(fine * weights[..., None], size, interpolation=cv2.INTER_AREA)
    return np.asarray(total / cv2.resize(weights, size, interpolation=cv2.INTER_AREA)[..., None], np.float32)
