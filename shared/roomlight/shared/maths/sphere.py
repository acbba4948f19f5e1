"""Directions and equirectangular panoramas.

The world is right-handed, in metres, with +Y up and -Z forward. A panorama is twice as wide as it is
high. Its top row looks along +Y and its centre along -Z: u = 0.5 + atan2(x, -z) / 2 pi.
"""

from functools import cache

import numpy as np

from roomlight.shared.arrays import Floats, Ints, frozen

MAP_HEIGHT = 256


def dot(a: Floats, b: Floats) -> Floats:
    """The dot product over the last axis."""
    return np.einsum("...i,...i->...", a, b)


def unit(vectors: Floats) -> Floats:
    """Scale (..., 3) vectors to length one; zero stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def degrees_between(a: Floats, b: Floats) -> Floats:
    """The angle between (..., 3) vectors."""
    return np.degrees(np.arccos((unit(a) * unit(b)).sum(-1).clip(-1, 1)))


@cache
def directions(height: int) -> Floats:
    """The unit direction of every pixel's centre, (H, 2H, 3)."""
    step = np.pi / height
    theta = (np.arange(height)[:, None] + 0.5) * step
    phi = (np.arange(2 * height) + 0.5) * step - np.pi
    xyz = np.broadcast_arrays(np.sin(theta) * np.sin(phi), np.cos(theta), -np.sin(theta) * np.cos(phi))
    return frozen(np.stack(xyz, -1).astype(np.float32))


@cache
def solid_angles(height: int) -> Floats:
    """Steradians per pixel, (H, 2H). Differencing cos(theta) at row edges makes the total 4 pi."""
    rows = -np.diff(np.cos(np.linspace(0, np.pi, height + 1))) * np.pi / height
    return frozen(np.repeat(rows[:, None], 2 * height, 1).astype(np.float32))


def coordinates(vectors: Floats, height: int) -> tuple[Floats, Floats]:
    """The (row, column) at which (..., 3) vectors of any length fall; pixel centres are at halves."""
    x, y, z = vectors[..., 0], vectors[..., 1], vectors[..., 2]
    scale = height / np.pi
    return np.arctan2(np.sqrt(x * x + z * z), y) * scale, np.arctan2(x, -z) * scale + height


def pixel_index(vectors: Floats, height: int) -> Ints:
    """The flat index of the pixel that each of (..., 3) vectors falls in."""
    row, column = coordinates(vectors, height)
    column = np.where(column < 2 * height, column, 0)
    return np.fmin(row, height - 1).astype(np.intp) * (2 * height) + column.astype(np.intp)


def fibonacci(count: int) -> Floats:
    """Nearly even unit directions, (count, 3)."""
    index = np.arange(count) + 0.5
    y, turn = 1 - 2 * index / count, np.pi * (1 + 5**0.5) * index
    radius = np.sqrt(1 - y * y)
    return np.stack([radius * np.cos(turn), y, radius * np.sin(turn)], -1).astype(np.float32)


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Floats:
    """A camera-to-world rotation, in degrees: yaw turns right, pitch looks up, roll tips clockwise."""
    (sy, sp, sr), (cy, cp, cr) = np.sin(np.radians([yaw, pitch, roll])), np.cos(np.radians([yaw, pitch, roll]))
    about_y = np.array([[cy, 0, -sy], [0, 1, 0], [sy, 0, cy]])
    about_x = np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
    about_z = np.array([[cr, sr, 0], [-sr, cr, 0], [0, 0, 1]])
    return about_y @ about_x @ about_z
