"""Differentiable shading, for losses."""

from torch import Tensor
from torch.nn import functional

from roomlight.services import panorama


def irradiance(maps: Tensor) -> Tensor:
    """(B, 3, H, 2H) radiance to (B, 3, normals) irradiance."""
    small = functional.avg_pool2d(maps, maps.shape[2] // panorama.SHADING_HEIGHT)
    return small.flatten(2) @ maps.new_tensor(panorama.cosine_matrix(panorama.SHADING_HEIGHT)).T


def stops_error(estimate: Tensor, truth: Tensor) -> Tensor:
    """Mean |log2| irradiance error of each map in a batch."""
    return ((irradiance(estimate) + 1e-5) / (irradiance(truth) + 1e-5)).log2().abs().mean((1, 2))
