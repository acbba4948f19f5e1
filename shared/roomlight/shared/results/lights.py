"""Finding the dominant lights of an environment map."""

from collections.abc import Sequence

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import Light

MAX_LIGHTS = 4
_THRESHOLD = 1.5  # times the mean luminance; what is below it stays ambient
_REACH = np.cos(np.radians(25))
_FAINTEST = 0.01  # of all the light
_SEEDS = sphere.fibonacci(192)


def dominant_lights(panorama: Floats, certainty: Floats) -> tuple[Light, ...]:
    """Cluster the light above the ambient level by mean shift. `certainty` is each pixel's, from 0 to 1.

    An even map has no dominant light.
    """
    height = len(panorama)
    area, rgb = sphere.solid_angles(height).ravel(), panorama.reshape(-1, 3)
    luminance = rgb @ LUMA
    total = float(luminance @ area)
    level = _THRESHOLD * total / (4 * np.pi)
    (bright,) = np.nonzero(luminance > level)
    rays, sure = sphere.directions(height).reshape(-1, 3)[bright], certainty.ravel()[bright]
    flux = rgb[bright] * ((1 - level / luminance[bright]) * area[bright])[:, None]
    power = flux @ LUMA
    nearness = (_SEEDS @ rays.T - np.float32(_REACH)).clip(min=0)
    lights: list[Light] = []
    while len(lights) < MAX_LIGHTS and power.any():
        centre = _SEEDS[(nearness @ (power * (0.25 + sure))).argmax()]
        for _ in range(4):
            weights = power * (rays @ centre > _REACH)
            centre = sphere.unit(weights @ rays)
        energy = float(weights.sum())
        if not energy or (lights and energy < _FAINTEST * total):
            break
        irradiance = flux[weights > 0].sum(0)
        # Over an even disc of radius r, the mean cosine to the centre is (1 + cos r) / 2.
        radius = np.arccos(np.clip(2 * float(weights @ rays @ centre) / energy - 1, -1, 1))
        size = float(np.degrees(max(2 * radius, np.pi / height)))
        colour, confidence = irradiance / irradiance.max(), min(1.0, float(weights @ sure) / energy)
        lights.append(Light(tuple(centre.tolist()), tuple(colour.tolist()), float(irradiance.max()), size, confidence))
        power = power - weights
    return tuple(sorted(lights, key=lambda light: -light.intensity * (0.25 + light.confidence)))


def without_lights(panorama: Floats, lights: Sequence[Light]) -> Floats:
    """The map to use beside the lights: each one's energy is taken out of the bright pixels round it."""
    height = len(panorama)
    area, rgb = sphere.solid_angles(height).ravel(), panorama.reshape(-1, 3).astype(np.float32)
    level = _THRESHOLD * float(rgb @ LUMA @ area) / (4 * np.pi)
    for light in lights:
        near = np.flatnonzero(sphere.directions(height).reshape(-1, 3) @ np.array(light.direction, np.float32) > _REACH)
        owed = np.array(light.irradiance)
        # A neighbour may have taken some of what stood above the ambient level; the rest comes from below it.
        for floor in level, 0:
            spare = rgb[near] * (1 - floor / (rgb[near] @ LUMA + 1e-20)).clip(min=0)[:, None]
            there = area[near] @ spare
            share = (owed / (there + 1e-20)).clip(0, 1)
            rgb[near] -= spare * share
            owed = owed - share * there
    return rgb.clip(min=0).reshape(panorama.shape)
