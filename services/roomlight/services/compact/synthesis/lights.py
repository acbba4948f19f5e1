"""The SH and the dominant lights of a batch of maps: `shared.results.lights.dominant_lights` in fixed shapes."""

import math

import torch
from torch import Tensor

from roomlight.services.compact.synthesis.tabled import TINY, Tabled, pooled, unit
from roomlight.shared.results.lights import MAX_LIGHTS, REACH, THRESHOLD


def shading(tables: Tabled, maps: Tensor, certainty: Tensor) -> tuple[Tensor, Tensor]:
    """Radiance (B, K, 3, h, 2h) and certainty (B, K, h, 2h) to SH (B, K, 9, 3) and lights (B, K, MAX_LIGHTS, 9).

    A light is its direction, its RGB irradiance, its mean cosine to that direction, its certainty and its share.
    """
    flux, sure, rays = maps.flatten(3) * tables["small_areas"], certainty.flatten(2), tables["small_rays"]
    coefficients = (flux @ tables["basis"]).transpose(2, 3)
    luminance = (tables["luma"][None] @ flux)[:, :, 0]
    total = luminance.sum(2, keepdim=True)
    power = (luminance - total * (THRESHOLD / (4 * math.pi)) * tables["small_areas"]).clamp(min=0)
    colours = flux / (luminance[:, :, None] + TINY)
    lights = []
    for _ in range(MAX_LIGHTS):
        votes = pooled((power * (0.25 + sure)).reshape(certainty.shape), 4).flatten(2)
        centre = tables["seeds"][(votes @ tables["seed_nearness"]).argmax(2)]
        for _ in range(4):  # mean shift
            weights = power * (centre @ rays.T > REACH)
            moment = weights @ rays
            centre = unit(moment)
        energy = weights.sum(2, keepdim=True)
        means = [(each.sum(2, keepdim=True)) / (energy + TINY) for each in (moment * centre, weights * sure)]
        lights.append(torch.cat([centre, (colours * weights[:, :, None]).sum(3), *means, energy / (total + TINY)], 2))
        power = power - weights
    return coefficients, torch.stack(lights, 2)
