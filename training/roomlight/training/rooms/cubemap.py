"""Panoramas from the six faces of a cube, since Mitsuba has no spherical camera."""

from functools import cache

import cv2
import numpy as np

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.maths.sphere import directions, rotation, solid_angles

FACES = np.array([rotation(*turn) for turn in ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90))])
_OVERSAMPLING = 3  # of the panorama's height, so that every texel of a face is hit
_LEAST_HEIGHT = 128


@cache
def _texels(size: int, height: int) -> Ints:
    """The flat index of the texel that each direction of a panorama falls in."""
    rays = directions(height)
    face = (rays @ FACES[:, :, 2].T).argmin(-1)
    local = np.einsum("hwi,hwij->hwj", rays, FACES[face])
    row, column = (
        ((1 + v / -local[..., 2]) * size / 2).astype(int).clip(0, size - 1) for v in (-local[..., 1], local[..., 0])
    )
    return (face * size + row) * size + column


def to_panorama(faces: Floats, height: int) -> Floats:
    """Box-filter (6, S, S, 3) faces, in the order of FACES, into a panorama."""
    rows = _OVERSAMPLING * max(height, _LEAST_HEIGHT)
    if faces.shape[1] > (largest := rows // 4):
        faces = np.array([cv2.resize(face, (largest, largest), interpolation=cv2.INTER_AREA) for face in faces])
    fine, weights = faces.reshape(-1, 3).take(_texels(faces.shape[1], rows), axis=0), solid_angles(rows)
    size = (2 * height, height)
    total = cv2.resize(fine * weights[..., None], size, interpolation=cv2.INTER_AREA)
    return np.asarray(total / cv2.resize(weights, size, interpolation=cv2.INTER_AREA)[..., None], np.float32)
