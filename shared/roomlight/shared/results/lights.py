"""Finding the dominant lights of an environment map."""

from collections.abc import Sequence

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import Light

MAX_LIGHTS = 4
THRESHOLD = 1.5  # times the mean luminance; what is below it stays ambient
REACH = float(np.cos(np.radians(25)))
FAINTEST = 0.01  # of all the light
SEEDS = sphere.fibonacci(192)


def light_of(direction: Floats, irradiance: Floats, mean_cosine: float, confidence: float, height: int) -> Light:
    """Over an even disc of radius r, the mean cosine to the centre is (1 + cos r) / 2. No light is under a pixel."""
    size = float(np.degrees(max(2 * np.arccos(np.clip(2 * mean_cosine - 1, -1, 1)), np.pi / height)))
    colour, intensity = irradiance / irradiance.max(), float(irradiance.max())
    return Light(tuple(direction.tolist()), tuple(colour.tolist()), intensity, size, min(1.0, float(confidence)))


def ranked(lights: Sequence[Light]) -> tuple[Light, ...]:
    return tuple(sorted(lights, key=lambda light: -light.intensity * (0.25 + light.confidence)))


def dominant_lights(panorama: Floats, certainty: Floats) -> tuple[Light, ...]:
    """Cluster the light above the ambient level by mean shift. `certainty` is each pixel's, from 0 to 1.

    An even map has no dominant light.
    """
    height = len(panorama)
    area, rgb = sphere.solid_angles(height).ravel(), panorama.reshape(-1, 3)
    luminance = rgb @ LUMA
    total = float(luminance @ area)
    level = THRESHOLD * total / (4 * np.pi)
    (bright,) = np.nonzero(luminance > level)
    rays, sure = sphere.directions(height).reshape(-1, 3)[bright], certainty.ravel()[bright]
    flux = rgb[bright] * ((1 - level / luminance[bright]) * area[bright])[:, None]
    power = flux @ LUMA
    nearness = (SEEDS @ rays.T - np.float32(REACH)).clip(min=0)
    lights: list[Light] = []
    while len(lights) < MAX_LIGHTS and power.any():
        centre = SEEDS[(nearness @ (power * (0.25 + sure))).argmax()]
        for _ in range(4):
            weights = power * (rays @ centre > REACH)
            centre = sphere.unit(weights @ rays)
        energy = float(weights.sum())
        if not energy or (lights and energy < FAINTEST * total):
            break
        mean_cosine, confidence = float(weights @ rays @ centre) / energy, float(weights @ sure) / energy
        lights.append(light_of(centre, flux[weights > 0].sum(0), mean_cosine, confidence, height))
        power = power - weights
    return ranked(lights)


def without_lights(panorama: Floats, lights: Sequence[Light]) -> Floats:
    """The map to use beside the lights: each one's energy is taken out of the bright pixels round it."""
    height = len(panorama)
    area, rgb = sphere.solid_angles(height).ravel(), panorama.reshape(-1, 3).astype(np.float32)
    level = THRESHOLD * float(rgb @ LUMA @ area) / (4 * np.pi)
    for light in lights:
        near = np.flatnonzero(sphere.directions(height).reshape(-1, 3) @ np.array(light.direction, np.float32) > REACH)
        owed = np.array(light.irradiance)
        # A neighbour may have taken some of what stood above the ambient level; the rest comes from below it.
        for floor in level, 0:
            spare = rgb[near] * (1 - floor / (rgb[near] @ LUMA + 1e-20)).clip(min=0)[:, None]
            there = area[near] @ spare
            share = (owed / (there + 1e-20)).clip(0, 1)
            rgb[near] -= spare * share
            owed = owed - share * there
    return rgb.clip(min=0).reshape(panorama.shape)
