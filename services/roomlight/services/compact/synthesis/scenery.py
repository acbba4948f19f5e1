"""Procedural scenery for drafts: a very long furnished wall, rooms cut from it, and the noise of a landscape.

Pictures here are the natural log of a brightness, relative to a plain wall's.
"""

from collections.abc import Callable
from functools import cache

import cv2
import numpy as np

from roomlight.services.messages import Glimpse
from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.sphere import MAP_HEIGHT

WALL_HEIGHT, WALL_ROWS, EYE_HEIGHT = 3.0, 72, 1.4  # metres, pixels and metres
_NEAREST_WALL, _FARTHEST_WALL = 2.0, 3.4  # metres
_WALL_LENGTH = 400  # metres
_PER_METRE = WALL_ROWS / WALL_HEIGHT
_SLIDE = 15.0  # metres along the wall, for each unit of a photo's log colour

Random = np.random.Generator
# Paints a shade over a rectangle: its left, right, bottom and top, in metres.
Paint = Callable[[float, float, float, float, float], None]


def _panels(paint: Paint, width: float, bottom: float, top: float, columns: int, rows: int, shade: float) -> None:
    """Doors or drawers, with dark gaps between them."""
    paint(0, width, bottom, top, shade - 0.9)
    for left in np.arange(columns) * width / columns:
        for low in bottom + np.arange(rows) * (top - bottom) / rows:
            paint(left + 0.04, left + width / columns - 0.04, low + 0.04, low + (top - bottom) / rows - 0.04, shade)


def _things(paint: Paint, rng: Random, width: float, bottom: float, tallest: float, share: float) -> None:
    """Books or ornaments, standing in a row."""
    for left in np.arange(0.05, width - 0.15, 0.13):
        if rng.random() < share:
            paint(left, left + 0.12, bottom, bottom + tallest * rng.uniform(0.5, 1), rng.uniform(-1.6, 0.5))


def _pictures(paint: Paint, rng: Random, width: float) -> None:
    count, top = rng.integers(1, 4), rng.uniform(1.9, 2.3)
    size = min(width / count - 0.15, 0.9)
    for left in (np.arange(count) + 0.5) * width / count - size / 2:
        bottom = top - rng.uniform(0.45, 0.75)
        paint(left, left + size, bottom, top, rng.uniform(-1.6, -0.8))
        paint(left + 0.06, left + size - 0.06, bottom + 0.06, top - 0.06, rng.uniform(-0.3, 0.4))
        paint(left + 0.15, left + size - 0.15, bottom + 0.15, top - rng.uniform(0.15, 0.3), rng.uniform(-1.2, -0.2))


def _door(paint: Paint, rng: Random, width: float) -> None:
    shade = rng.choice([-0.7, -0.4, 0.15])
    paint(0, 1.1, 0, 2.15, 0.3)
    paint(0.08, 1.02, 0, 2.07, shade - 0.8)
    paint(0.13, 0.97, 0.03, 2.02, shade)
    for bottom, top in (0.2, 0.9), (1.1, 1.85):
        paint(0.27, 0.83, bottom, top, shade - 0.5)
        paint(0.33, 0.77, bottom + 0.06, top - 0.06, shade)


def _bookcase(paint: Paint, rng: Random, width: float) -> None:
    shade = rng.uniform(-0.5, 0.3)
    shelves = np.arange(0.1, rng.uniform(1.1, 2.1), 0.38)
    paint(0, width, 0, shelves[-1] + 0.38, shade)
    for bottom in shelves:
        paint(0.06, width - 0.06, bottom, bottom + 0.31, shade - 1.1)
        _things(paint, rng, width, bottom, 0.28, 0.7)


def _sideboard(paint: Paint, rng: Random, width: float) -> None:
    top = rng.uniform(0.7, 1)
    _panels(paint, width, 0.08, top, int(rng.integers(2, 4)), int(rng.integers(1, 4)), rng.uniform(-0.8, 0.2))
    _things(paint, rng, width, top, 0.35, 0.3)
    _pictures(paint, rng, width)


def _table(paint: Paint, rng: Random, width: float) -> None:
    shade = rng.uniform(-1.5, -0.7)
    paint(0.05, width - 0.05, 0, 0.7, -0.45)
    paint(0, width, 0.68, 0.77, shade)
    for left in 0.05, width / 2 - 0.25, width / 2 + 0.17, width - 0.13:
        paint(left, left + 0.08, 0, 0.7, shade)
    paint(width / 2 - 0.25, width / 2 + 0.25, 0.8, 1, shade)
    for bottom in 1.45, 1.9:
        paint(0.1, width - 0.1, bottom - 0.07, bottom, shade)
        _things(paint, rng, width, bottom, 0.28, 0.5)


def _sofa(paint: Paint, rng: Random, width: float) -> None:
    shade = rng.uniform(-1, -0.1)
    _panels(paint, width, 0.1, 0.9, 3, 2, shade)
    for left in 0, width - 0.18:
        paint(left, left + 0.18, 0.05, 0.65, shade + 0.25)
    _pictures(paint, rng, width)


def _curtain(paint: Paint, rng: Random, width: float) -> None:
    shade = rng.uniform(-0.4, 0.2)
    for left in np.arange(0, width - 0.2, 0.24):
        paint(left, left + 0.24, 0.1, 2.55, shade + rng.uniform(-0.1, 0.1))
        paint(left, left + rng.uniform(0.05, 0.12), 0.1, 2.55, shade - rng.uniform(0.3, 0.7))
    paint(-0.05, width, 2.55, 2.61, -1.2)


@cache
def _wall() -> Floats:
    """_WALL_LENGTH metres of doors, shelves, pictures and low furniture, all flat against the wall. Row 0 is on top."""
    rng, wall = np.random.default_rng(0), np.zeros((WALL_ROWS, round(_WALL_LENGTH * _PER_METRE)), np.float32)
    wall[:3], wall[3], wall[-4], wall[-3:] = 0.2, -0.5, -0.5, 0.2  # the cornice and the skirting
    start = 0.0

    def paint(left: float, right: float, bottom: float, top: float, shade: float) -> None:
        rows = slice(round((WALL_HEIGHT - top) * _PER_METRE), round((WALL_HEIGHT - bottom) * _PER_METRE))
        wall[rows, round((start + left) * _PER_METRE) : round((start + right) * _PER_METRE)] = shade

    for left in range(0, _WALL_LENGTH - 10, 10):  # Some stretches are panelled or boarded.
        top, spacing = rng.choice([0, 0, 0.9, 1.2, 2.8]), rng.uniform(0.3, 0.7)
        paint(left, left + 10, top - 0.05, top, -0.35)
        for joint in np.arange(left, left + 10, spacing):
            paint(joint, joint + 0.04, 0.17, top, -0.35)
    pieces = _door, _bookcase, _sideboard, _table, _sofa, _curtain
    while start < _WALL_LENGTH - 3:
        for index in rng.permutation(len(pieces))[:4]:
            width = 1.1 if pieces[index] is _door else rng.uniform(1, 1.8)
            pieces[index](paint, rng, width)
            start += width + rng.uniform(0.1, 0.6)
    return frozen(np.asarray(cv2.GaussianBlur(wall, (3, 3), 0.6), np.float32))


def _draws(oldest: Glimpse, seed: int, count: int) -> Floats:
    """Numbers from 0 to 1. They differ between photos, but hardly between two copies of one."""
    rng = np.random.default_rng(seed)
    colours = np.log(np.asarray(cv2.resize(oldest.image.astype(np.float32), (2, 2), interpolation=cv2.INTER_AREA)) + 8)
    return rng.random(count) + rng.standard_normal((count, 12)) @ colours.ravel() * _SLIDE / _WALL_LENGTH


def room(oldest: Glimpse, seed: int) -> tuple[Floats, Floats]:
    """A box round the probe. For each column of a map: the wall's picture, (1, WALL_ROWS, W), and its distance."""
    starts, sizes, (turn, *_) = _draws(oldest, seed, 12).reshape(3, 4)
    distances = _NEAREST_WALL + (_FARTHEST_WALL - _NEAREST_WALL) * (0.5 + 0.5 * np.sin(20 * sizes))
    yaws = (np.arange(2 * MAP_HEIGHT) + 0.5) * np.pi / MAP_HEIGHT - np.pi
    yaws += 0.4 * np.sin(20 * turn) - np.radians(poses.heading(oldest.rotation))
    angles = yaws - np.arange(4)[:, None] * np.pi / 2  # from each wall's normal
    nearness = np.cos(angles) / distances[:, None]
    facing, (second, first) = nearness.argmax(0), np.sort(nearness, 0)[2:]
    along = _WALL_LENGTH * starts[facing] + distances[facing] * np.tan(np.choose(facing, angles))
    # Each column is the mean of the stretch of wall that it covers.
    left = along % (_WALL_LENGTH - 1) * _PER_METRE
    width = np.pi / MAP_HEIGHT * _PER_METRE / (first**2 * distances[facing])
    picture = np.mean([_wall().take((left + width * share).astype(int), 1) for share in (0.17, 0.5, 0.83)], 0)
    corners = 0.3 * np.exp(-25 * (1 - second / first))
    return (picture + 0.15 * (facing % 2) - corners).astype(np.float32)[None], (1 / first).astype(np.float32)


def _fractal(rng: Random, shape: tuple[int, int], stretch: float, slope: float) -> Floats:
    """Noise of unit variance that wraps, and whose features are `stretch` times as tall as they are wide."""
    frequency = np.hypot(stretch * np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1]))
    noise = np.fft.irfft2(np.fft.rfft2(rng.standard_normal(shape)) * np.hypot(frequency, 0.015) ** -slope, shape)
    return (noise - noise.mean(1, keepdims=True)) / noise.std(1, keepdims=True)


@cache
def _noises() -> Floats:
    rng, shape = np.random.default_rng(0), (MAP_HEIGHT, 2 * MAP_HEIGHT)
    height = sphere.directions(MAP_HEIGHT)[:, :1, 1]
    # Things stand on the horizon. Clouds and the ground lie flat, and so look wide.
    standing = np.interp(height, (-0.08, 0), (0, 1))
    masses = np.sqrt(standing) * _fractal(rng, shape, 2, 1.5) + np.sqrt(1 - standing) * _fractal(rng, shape, 0.4, 1.4)
    grain = _fractal(rng, shape, 0.8, 0.7)
    return frozen(np.stack([masses, grain]).astype(np.float32))


def landscape(oldest: Glimpse, seed: int) -> tuple[Floats]:
    """Two noises, (2, H, W): where the light and dark masses are, and their grain."""
    turn = _draws(oldest, seed, 1)[0] + poses.heading(oldest.rotation) / 360
    return (np.roll(_noises(), round(turn * 2 * MAP_HEIGHT), 2),)
