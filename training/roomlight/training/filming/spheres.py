"""Rotations and look-ups for batches of (B, C, H, 2H) panoramas, in the axes of `shared.maths.sphere`."""

import math
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.shared.maths import sphere


@cache
def directions(height: int, device: torch.device) -> Tensor:
    """(3, H, 2H)."""
    return torch.tensor(sphere.directions(height), device=device).permute(2, 0, 1).contiguous()


def rotations(yaw: Tensor, pitch: Tensor, roll: Tensor) -> Tensor:
    """As `sphere.rotation`, for angles of any one shape."""
    angles = torch.stack([yaw, pitch, roll]).deg2rad()
    (sy, sp, sr), (cy, cp, cr), zero, one = angles.sin(), angles.cos(), 0 * yaw, 0 * yaw + 1
    about_y, about_x, about_z = (
        torch.stack(entries, -1).unflatten(-1, (3, 3))
        for entries in (
            [cy, zero, -sy, zero, one, zero, sy, zero, cy],
            [one, zero, zero, zero, cp, -sp, zero, sp, cp],
            [cr, sr, zero, -sr, cr, zero, zero, zero, one],
        )
    )
    return about_y @ about_x @ about_z


def turned(matrices: Tensor, vectors: Tensor) -> Tensor:
    """(..., 3, 3) matrices times (..., 3, h, w) vectors, in full precision on any device."""
    x, y, z = (matrices[..., axis, None, None] * vectors[..., axis : axis + 1, :, :] for axis in range(3))
    return x + y + z


def look_up(panoramas: Tensor, vectors: Tensor, mode: str = "bilinear") -> Tensor:
    """The panoramas' values in (B, 3, h, w) directions."""
    x, y, z = vectors.unbind(1)
    width = panoramas.shape[3]
    grid = torch.stack([x.atan2(-z) * (width / (width + 2)), 2 * x.hypot(z).atan2(y) - math.pi], -1) / math.pi
    wrapped = functional.pad(panoramas, (1, 1, 0, 0), "circular")
    return functional.grid_sample(wrapped, grid, mode, "border", align_corners=False)


def resized(panoramas: Tensor, height: int) -> Tensor:
    if height == panoramas.shape[2]:
        return panoramas
    if height < panoramas.shape[2]:
        return functional.avg_pool2d(panoramas, panoramas.shape[2] // height)
    return functional.interpolate(panoramas, (height, 2 * height), mode="bilinear")
