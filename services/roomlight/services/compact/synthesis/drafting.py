"""Drafts of what was not seen: the log of factors round 1, (B, 3, H, 2H). Only their fine detail is used.

Each takes the stitched radiance, (B, 3, H, 2H), and where it was seen, (B, 1, H, 2H). No object of the photo is copied.
"""

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.synthesis.scenery import EYE_HEIGHT, WALL_HEIGHT
from roomlight.services.compact.synthesis.tabled import Tabled, pooled, smooth_step
from roomlight.services.compact.synthesis.tables import PATCH
from roomlight.shared.maths.sphere import MAP_HEIGHT

_HALF = MAP_HEIGHT // 2
_WALL_BAND = 56  # rows either side of the horizon; the nearest wall reaches no farther
_FLOOR_SHADE = -0.3
_USUAL_DEVIATION = 0.6  # of a photo's log luminance


def _logs(radiance: Tensor, seen: Tensor, factor: int) -> tuple[Tensor, Tensor]:
    """A smaller panorama of log colours, which white and black both bound, and each pixel's weight."""
    coverage = pooled(seen, factor)
    colours = (pooled(radiance, factor) / (coverage + 1e-6)).clamp(max=1)
    weights = coverage.square()
    mean = (colours * weights).sum((1, 2, 3), keepdim=True) / (3 * weights.sum((2, 3), keepdim=True) + 1e-6)
    return (colours + 0.05 * mean + 1e-5).log(), weights


class _Draft(Tabled):
    def ground(self, radiance: Tensor, seen: Tensor) -> Tensor:
        """The texture of the evenest patch of seen ground, tiled over the lower half: (B, 1, H/2, 2H)."""
        grid = self["patch_grid"].expand(radiance.shape[0], -1, -1, -1)
        colours, known = (functional.grid_sample(x, grid, "bilinear", "border", False) for x in (radiance, seen))
        logs = (colours.mean(1) + 1e-3).log().unflatten(1, (-1, PATCH))
        soft = self["patch_blur"] @ logs @ self["patch_blur"].T
        texture, soft = (logs - soft).flatten(2), soft.flatten(2)
        # A texture is everywhere in its patch, and an object is not: this limit keeps the one and drops the other.
        limit = (3 * (texture.abs() + 1e-3).log().mean(2, keepdim=True).exp()).clamp(max=0.4)
        texture = torch.minimum(torch.maximum(texture, -limit), limit)
        unevenness = (soft - soft.mean(2, keepdim=True)).abs().mean(2)
        missing = 1 - known.flatten(1).unflatten(1, (-1, PATCH * PATCH)).mean(2)
        weights = (30 * (0.25 - unevenness - 5 * missing)).clamp(min=-30).exp()[:, None]
        chosen = ((weights @ texture)[:, 0] + self["plain_ground"]) / (weights.sum(2) + 1)
        tiled = chosen.index_select(1, self["tiling"].long())
        return tiled.reshape(-1, 1, _HALF, 2 * MAP_HEIGHT) * self["ground_fade"]


class RoomDraft(_Draft):
    def forward(self, radiance: Tensor, seen: Tensor, walls: Tensor, distances: Tensor) -> Tensor:
        """A box with `scenery.room`'s walls and the seen floor, in the photo's own contrast and colours."""
        logs, weights = _logs(radiance, seen, 8)
        weights = weights / (weights.sum((2, 3), keepdim=True) + 1e-6)
        logs = logs - (logs * weights).sum((2, 3), keepdim=True)
        level = logs.mean(1, keepdim=True)
        variance = (level.square() * weights).sum((2, 3), keepdim=True)
        # If this room's dark things are brown, so are the invented ones: each channel's regression on the level.
        tint = 1 + (((logs - level) * level * weights).sum((2, 3), keepdim=True) / (variance + 0.1)).clamp(-0.2, 0.2)
        contrast = self["contrast"] * (variance / _USUAL_DEVIATION**2).clamp(0, 2) ** 0.2

        slopes = self["slopes"][_HALF - _WALL_BAND : _HALF + _WALL_BAND]
        heights = EYE_HEIGHT + slopes * distances[:, None]
        grid = torch.stack([self["across"].expand_as(heights), 1 - 2 * heights / WALL_HEIGHT], -1)
        wall = functional.grid_sample(walls, grid, "bilinear", "border", False)
        below, above = ((25 * x[:, None] + 0.5).clamp(0, 1) for x in (-heights, heights - WALL_HEIGHT))
        floor = self.ground(radiance, seen) + contrast * _FLOOR_SHADE
        far, near = floor.split([_WALL_BAND, _HALF - _WALL_BAND], 2)
        band = torch.lerp(contrast * wall, torch.cat([0 * far, far], 2), below + above)
        return torch.cat([0 * near, band, near], 2) * tint


class LandscapeDraft(_Draft):
    def forward(self, radiance: Tensor, seen: Tensor, noises: Tensor) -> Tensor:
        """Each row has the photo's own light and dark colours at that height, mixed in its own shares by noise."""
        logs, weights = _logs(radiance, seen, 2)

        def by_row(values: Tensor, weights: Tensor) -> Tensor:
            """Weighted means, at full height. A row that was not seen takes those of the nearest that were."""
            sums, totals = (self["row_fill"] @ x.sum(3, keepdim=True) for x in (values * weights, weights))
            return sums / (totals + 1e-12)

        level = logs.mean(1, keepdim=True)
        level = level - (level * weights).sum(3, keepdim=True) / (weights.sum(3, keepdim=True) + 1e-6)
        is_light = torch.sigmoid(8 * level)
        light, dark, share = (
            by_row(logs, weights * is_light),
            by_row(logs, weights * (1 - is_light)),
            by_row(is_light, weights),
        )
        pairs = weights[..., 1:] * weights[..., :-1]
        grain = by_row((level[..., 1:] - level[..., :-1]).abs().clamp(max=0.5), pairs)

        # High in the sky, and underfoot, a photo's masses are likely its subject.
        reach = smooth_step(1.5 - self["heights"].abs() / 0.4) * self["contrast"]
        threshold = 0.6 * ((share + 0.01) / (1.01 - share)).log()  # about the normal distribution's quantile
        mix = (torch.sigmoid(5 * (noises[:, :1] + threshold)) - share) * reach
        ground = self.ground(radiance, seen)
        texture = noises[:, 1:] * (grain * reach) + torch.cat([0 * ground, ground], 2)
        contrast = light - dark
        contrast = (contrast + contrast.mean(1, keepdim=True)) / 2  # with half of its colour
        return dark + (light - dark) * share + contrast * mix + texture
