"""Second-order spherical harmonics of radiance: (9, 3) arrays, in an orthonormal basis without sign flips."""

from functools import cache

import numpy as np

from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.maths import sphere

# K, for the polynomials 1, y, z, x, xy, yz, 3z² - 1, xz, x² - y².
NORMS = frozen(np.sqrt(np.array([4, 12, 12, 12, 60, 60, 5, 60, 15], np.float32) / (16 * np.float32(np.pi))))
# Convolving with the clamped cosine scales each band (Ramamoorthi and Hanrahan 2001).
COSINE_LOBE = frozen(np.pi * np.array([1] + [2 / 3] * 3 + [1 / 4] * 5, np.float32))


def basis(directions: Floats) -> Floats:
    """The nine functions at unit (..., 3) directions, (..., 9)."""
    x, y, z = directions[..., 0], directions[..., 1], directions[..., 2]
    return np.stack([np.ones_like(x), y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y], -1) * NORMS


@cache
def _projection(height: int) -> Floats:
    weighted = basis(sphere.directions(height)) * sphere.solid_angles(height)[..., None]
    return frozen(np.ascontiguousarray(weighted.reshape(-1, 9).T))


def project(panorama: Floats) -> Floats:
    """The coefficients of an (H, 2H, 3) radiance map."""
    return _projection(len(panorama)) @ panorama.reshape(-1, 3)


def irradiance(sh: Floats, normals: Floats) -> Floats:
    """RGB irradiance on surfaces with unit (..., 3) normals. A matte surface shows albedo / pi times this."""
    return (basis(normals) * COSINE_LOBE) @ sh


def mean_radiance(sh: Floats) -> Floats:
    """The RGB mean over all directions."""
    return sh[0] * NORMS[0]


def rotate(sh: Floats, rotation: Floats) -> Floats:
    """The coefficients after light from d has moved to rotation @ d."""
    samples = sphere.fibonacci(32)
    return np.linalg.lstsq(basis(samples @ rotation.T), basis(samples) @ sh)[0].astype(np.float32)
