"""Differentiable shading, for losses."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.lighting.expected import GAMMA
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere


def irradiance(maps: Tensor) -> Tensor:
    """(B, 3, H, 2H) radiance to (B, 3, normals) irradiance."""
    small = functional.avg_pool2d(maps, maps.shape[2] // panorama.SHADING_HEIGHT)
    return small.flatten(2) @ maps.new_tensor(panorama.cosine_matrix(panorama.SHADING_HEIGHT)).T


def stops_error(estimate: Tensor, truth: Tensor) -> Tensor:
    """Mean |log2| irradiance error of each map in a batch."""
    return ((irradiance(estimate) + 1e-5) / (irradiance(truth) + 1e-5)).log2().abs().mean((1, 2))


def expectation_targets(radiance: Floats, reference: Floats, height: int) -> tuple[Floats, Floats]:
    """The truth over the reference colour, averaged in the 1/GAMMA domain, and linearly."""
    shade = panorama.resize(radiance ** (1 / GAMMA), height) / reference ** (1 / GAMMA)
    return shade, panorama.resize(radiance, height) / reference


def _shading_error(estimate: Tensor, truth: Tensor) -> Tensor:
    """Per map, in the 1/GAMMA domain: the error of the pixels, and of a diffuse sphere's shape and colour."""
    scale = truth.flatten(1).median(1).values.clamp(min=0.05)[:, None, None, None]
    estimate, truth = estimate / scale, truth / scale
    area = truth.new_tensor(sphere.solid_angles(truth.shape[2]) / (4 * np.pi))
    pixels = ((estimate - truth).square().mean(1) * area).sum((1, 2)).add(1e-6).sqrt()
    p, g = irradiance(estimate) / np.pi, irradiance(truth) / np.pi
    fit = (p * g).sum((1, 2), keepdim=True) / p.square().sum((1, 2), keepdim=True).add(1e-9)
    shape = (fit * p - g).square().mean((1, 2)).add(1e-6).sqrt()
    colour = (functional.normalize(p, dim=1) - functional.normalize(g, dim=1)).square().sum(1).add(1e-6).sqrt().mean(1)
    return 0.7 * pixels + 2 * shape + 2 * colour


def expectation_error(
    surfaces: Tensor, highlights: Tensor, seen: Tensor, shade: Tensor, radiance: Tensor, is_hdr: Tensor
) -> Tensor:
    """The loss of the expected light, with the truth put in where it was seen. Only HDR examples teach energy."""
    shading = _shading_error(torch.lerp(surfaces, shade, seen), shade)
    energy = stops_error(torch.lerp(surfaces.detach() ** GAMMA + highlights, radiance, seen), radiance)
    return (shading + 0.4 * energy * is_hdr).mean()
