"""The time of day, and what is seen through a window."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import black_body
from roomlight.training.rooms.materials import TEXELS, clouds, hsv, log_uniform, noise

DAY_SHARE, DUSK_SHARE = 0.64, 0.14
SUNNY_SHARE = 0.35  # of days
FOLIAGE = np.array([0.2, 0.27, 0.11])


@dataclass(frozen=True)
class Daylight:
    """The sky's radiance in nits and, if the sun shines, its irradiance in lux."""

    sky: Floats
    sun: Floats | None
    is_day: bool


def random_daylight(rng: Generator) -> Daylight:
    """Day, dusk or night."""
    draw = rng.random()
    if draw < DAY_SHARE:
        nits = log_uniform(rng, 1200, 8000)
        sun = black_body(rng.uniform(4200, 6000)) * nits * rng.uniform(2, 7) if rng.random() < SUNNY_SHARE else None
        return Daylight(black_body(log_uniform(rng, 5800, 10000)) * nits, sun, True)
    if draw < DAY_SHARE + DUSK_SHARE:
        return Daylight(black_body(log_uniform(rng, 3500, 15000)) * log_uniform(rng, 60, 600), None, False)
    return Daylight(black_body(12000) * log_uniform(rng, 0.5, 6), None, False)


def outlook(rng: Generator, daylight: Daylight) -> Floats:
    """Sky, buildings, trees and ground as radiance, with the lowest row first."""
    up: Floats = np.linspace(0, 1, TEXELS)[:, None]
    view = np.exp2(0.2 * clouds(rng) + 0.4 * up)[..., None] * (1 + (up[..., None] - 0.5) * [-0.25, 0, 0.25])
    horizon = rng.uniform(0, 0.45)
    for _ in range(rng.integers(4)):
        left, roof = rng.integers(TEXELS), int(TEXELS * (horizon + rng.uniform(0.1, 0.5)))
        facade = view[:roof, left : left + rng.integers(30, 100)]
        rows, columns = np.indices(facade.shape[:2])
        glazing = (rows % 20 < 9) & (columns % 16 < 8)
        facade[:] = hsv(0.08, rng.uniform(0, 0.35), rng.uniform(0.55, 0.95)) * (1 - 0.6 * glazing[..., None])
    trees = up < horizon + rng.uniform(-0.1, 0.25) + 0.1 * noise(rng, 5, 5) + 0.05 * clouds(rng)
    view = np.where(np.expand_dims(trees, -1), FOLIAGE * np.exp2(0.7 * noise(rng, 36, 36))[..., None], view)
    ground = hsv(rng.uniform(0.07, 0.22), rng.uniform(0, 0.3), rng.uniform(0.55, 0.85))
    view = np.where(up[..., None] < horizon - 0.08, ground * np.exp2(0.25 * noise(rng, 24, 5))[..., None], view)
    return (view * daylight.sky * rng.uniform(0.7, 1.2))[::3, ::3]
