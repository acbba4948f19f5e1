"""Losses on what a map does to an object. Maps are (..., 3, H, 2H), and each error is one number a map."""

from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.inference.layout import BOUND, COVERAGE, RADIANCE
from roomlight.services.compact.networks.expectation import luminance
from roomlight.services.lighting.expected import GAMMA
from roomlight.services.maps import panorama
from roomlight.shared.maths import sphere
from roomlight.training.filming.cuts import Cut
from roomlight.training.filming.spheres import directions, resized

_HEIGHT = panorama.SHADING_HEIGHT
WEIGHTS = {"stops": 1.0, "hue": 4.0, "direction": 0.8, "pixels": 0.7, "shape": 3.0, "colour": 2.0}


@cache
def _cosines(device: torch.device) -> Tensor:
    return torch.tensor(panorama.cosine_matrix(_HEIGHT).T / np.pi, device=device)


@cache
def solid_angles(height: int, device: torch.device) -> Tensor:
    return torch.tensor(sphere.solid_angles(height), device=device)


def _small(maps: Tensor) -> Tensor:
    return resized(maps.flatten(0, -4), _HEIGHT).unflatten(0, maps.shape[:-3])


def _shading(maps: Tensor) -> Tensor:
    """The radiance of a white diffuse sphere, (..., 3, normals)."""
    return _small(maps).flatten(-2) @ _cosines(maps.device) + 1e-5


def _chord(a: Tensor, b: Tensor, axis: int) -> Tensor:
    """About the angle between vectors, in radians."""
    return (functional.normalize(a, dim=axis) - functional.normalize(b, dim=axis)).square().sum(axis).add(1e-6).sqrt()


def light_errors(estimate: Tensor, truth: Tensor) -> dict[str, Tensor]:
    """Of the irradiance's strength and colour, and of the light's mean direction."""
    p, g = _shading(estimate), _shading(truth)
    arms = directions(_HEIGHT, truth.device) * solid_angles(_HEIGHT, truth.device)
    found, wanted = ((luminance(_small(each)) * arms).sum((-2, -1)) for each in (estimate, truth))
    return {
        "stops": (luminance(p, -2) / luminance(g, -2)).log2().abs().mean((-2, -1)),
        "hue": _chord(p, g, -2).mean(-1),
        "direction": _chord(found, wanted, -1),
    }


def look_errors(estimate: Tensor, truth: Tensor) -> dict[str, Tensor]:
    """In the 1/GAMMA domain: of the pixels, and of a diffuse sphere's shape and colour."""
    scale = truth.flatten(-3).median(-1).values.clamp(min=0.01)[..., None, None, None]
    estimate, truth = estimate / scale, truth / scale
    area = solid_angles(truth.shape[-2], truth.device) / (4 * np.pi)
    p, g = _shading(estimate), _shading(truth)
    fit = (p * g).sum((-2, -1), keepdim=True) / p.square().sum((-2, -1), keepdim=True)
    return {
        "pixels": ((estimate - truth).square().mean(-3) * area).sum((-2, -1)).add(1e-6).sqrt(),
        "shape": (fit * p - g).square().mean((-2, -1)).add(1e-6).sqrt(),
        "colour": _chord(p, g, -2).mean(-1),
    }


def weighted(errors: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * error for name, error in errors.items()]).sum(0)


@dataclass(frozen=True)
class Targets:
    """The truth of B sessions at one size, with an axis for hypotheses: (B, 1, C, h, 2h)."""

    radiance: Tensor
    coverage: Tensor
    measured: Tensor  # what the stitched panorama holds
    bound: Tensor  # the part of that which is only a lower bound

    @classmethod
    def of(cls, truth: Tensor, stitched: Tensor) -> Self:
        """At the truth's size."""
        seen = (resized(stitched[:, each], truth.shape[2])[:, None] for each in (COVERAGE, RADIANCE, BOUND))
        return cls(truth[:, None], *seen)

    def seen(self, stops: Tensor) -> Tensor:
        """The seen part, with (B, 3, h, 2h) log2 gains on what was clipped."""
        return self.measured + self.bound * (stops[:, None].exp2() - 1)

    def errors(self, cut: Cut, surfaces: Tensor, highlights: Tensor, seen: Tensor | None = None) -> dict[str, Tensor]:
        """(B, K), of K hypotheses for the unseen part. By default the seen part is the truth."""
        shade = resized(cut.shade, surfaces.shape[3])[:, None]
        look = look_errors(torch.lerp(surfaces ** (1 / GAMMA), shade, self.coverage), shade)
        whole = (1 - self.coverage) * (surfaces.detach() + highlights)
        whole = whole + (self.coverage * self.radiance if seen is None else seen)
        light = light_errors(whole, self.radiance)
        return look | {name: cut.is_hdr[:, None] * error for name, error in light.items()}  # LDR teaches no energy.

    def clipping_error(self, stops: Tensor) -> Tensor:
        """(B, 1), of the gains: on the light, with the truth put in where unseen, and cell by cell."""
        unseen, seen = (1 - self.coverage) * self.radiance, self.seen(stops)
        light = light_errors(seen + unseen, self.radiance)
        weight = (luminance(self.bound) * solid_angles(stops.shape[2], stops.device)).sqrt() * (self.coverage > 0.9)
        weight = weight / (weight.sum((2, 3, 4), keepdim=True) + 0.1)
        cells = functional.smooth_l1_loss((seen + 1e-3).log2(), (self.radiance + 1e-3).log2(), reduction="none")
        return weighted(light) + 0.05 * (weight * cells).sum((2, 3, 4))
