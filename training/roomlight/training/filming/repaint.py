"""Other rooms from one panorama: other tints and contrasts, and other surfaces under the same light."""

from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.networks.expectation import luminance
from roomlight.shared.arrays import Mask
from roomlight.training.filming.camera import median_level
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.spheres import directions, resized, rotations, turned

_UNEVENNESS = 0.15
_THINGS = 5  # on a table, at most
_WOOD = (1.0, 0.55, 0.28)


def light_from_above(radiance: Tensor) -> Tensor:
    """The radiance of a level white card, (B, 3, 1, 1)."""
    up = directions(16, radiance.device)[1]
    weights = up.clamp(min=0) * (1 - up**2).sqrt()
    return (resized(radiance, 16) * weights).sum((2, 3), keepdim=True) / weights.sum() + 1e-12


def random_tints(radiance: Tensor, dice: Dice) -> Tensor:
    """(B, 3, 1, 1) gains. Some balance for the room's light; a few make its lamps warm, cold or coloured."""
    shape, light = (len(radiance), 1, 1, 1), light_from_above(radiance)
    balance = (luminance(light) / light).log().clamp(-1.5, 1.5) * dice.uniform(-0.8, 1, *shape).clamp(min=0)
    warmth = dice.normal(0, 0.07, *shape) + dice.chance(0.07, *shape) * dice.normal(0.3, 0.4, *shape)
    coloured = dice.normal(0, 0.015, len(radiance), 3, 1, 1) * (1 + 35 * dice.chance(0.03, *shape))
    return (balance + torch.cat([warmth, 0 * warmth, -warmth], 1) + coloured).exp()


def relit(radiance: Tensor, dice: Dice) -> Tensor:
    """With a little more or less contrast, and one side a little brighter."""
    count, level = len(radiance), luminance(radiance) / median_level(radiance) + 1e-3
    side = (dice.normal(0, _UNEVENNESS, count, 3, 1, 1) * directions(radiance.shape[2], dice.device)).sum(
        1, keepdim=True
    )
    return radiance * (dice.normal(0, _UNEVENNESS / 2.5, count, 1, 1, 1) * level.log() + side).exp()


def even_rooms(count: int, dice: Dice) -> Tensor:
    """(B, 3, 1, 1) colours of rooms that are the same all round, as a test card is."""
    return paints(dice, count) ** dice.uniform(-0.5, 0.7, count, 1, 1, 1).clamp(min=0)


def paints(dice: Dice, count: int) -> Tensor:
    """(B, 3, 1, 1) colours whose largest channel is 1: woods, and any hue from pale to saturated."""
    hues = dice.uniform(0, 1, count, 3, 1, 1)
    lack = (hues.amax(1, keepdim=True) - hues) / (hues.amax(1, keepdim=True) - hues.amin(1, keepdim=True))
    woods = dice.tensor(_WOOD)[:, None, None] ** dice.uniform(0.5, 1.6, count, 1, 1, 1)
    return (-lack * dice.uniform(0.2, 3.2, count, 1, 1, 1)).exp().lerp(woods, dice.chance(0.3, count, 1, 1, 1))


def _on_plane(rays: Tensor, facing: Tensor) -> Tensor:
    """Where (3, h, w) rays meet the planes one unit in front of (B, 3, 3) cameras, (B, 2, h, w)."""
    local = turned(facing.mT, rays)
    return torch.where(local[:, 2:] < -0.02, local[:, :2] / -local[:, 2:].clamp(max=-0.02), 50)


def within(points: Tensor, roundness: Tensor | float = 0) -> Tensor:
    """1 inside the square from -1 to 1, or the circle at roundness 1."""
    x, y = points.abs().split(1, 1)
    return (30 * (1 - torch.maximum(x, y).lerp(x.hypot(y), roundness))).clamp(0, 1)


def grain(points: Tensor, dice: Dice) -> Tensor:
    """Factors round 1 over a plane, often in streaks."""
    count = len(points)
    cells = dice.normal(0, 1, count, 1, 32, 32) * dice.uniform(-0.05, 0.25, count, 1, 1, 1).clamp(min=0)
    grid = (points * 2 ** dice.uniform(-4, 1, count, 2, 1, 1)).movedim(1, -1)
    return functional.grid_sample(cells, grid, padding_mode="reflection", align_corners=False).exp()


def _with_panel(radiance: Tensor, dice: Dice, spread: float) -> Tensor:
    """With a stretch of wall in another colour, which leaves its lamps and windows alone; or with a screen."""
    count, usual = len(radiance), median_level(radiance)
    facing = rotations(*(dice.normal(0, deviation, count) for deviation in (spread, 3, 1)))
    points, paint = _on_plane(directions(radiance.shape[2], dice.device), facing), paints(dice, count)
    centre, is_screen = dice.normal(0, 0.15, count, 2, 1, 1), dice.chance(0.25, count, 1, 1, 1)
    inside = within((points - centre) / (dice.uniform(0.25, 1.3, count, 2, 1, 1) * (1 - 0.5 * is_screen)))
    dull = (2 - luminance(radiance) / (4 * usual)).clamp(0, 1)
    painted = radiance.lerp(radiance * paint * dice.uniform(0.6, 1.5, count, 1, 1, 1), dull)
    screen = paint * usual * 2 ** dice.uniform(0, 2.5, count, 1, 1, 1) * grain(points, dice)
    return radiance.lerp(painted.lerp(screen, is_screen), inside)


def _with_table(radiance: Tensor, dice: Dice) -> Tensor:
    """With a table below the camera, and flat things on it; or with its floor in another colour."""
    count, shape = len(radiance), (len(radiance), 1, 1, 1)
    yaw = dice.normal(0, 25, count)
    points = _on_plane(directions(radiance.shape[2], dice.device), rotations(yaw, 0 * yaw - 90, 0 * yaw))
    ahead = torch.cat([dice.normal(0, 0.3, *shape), dice.uniform(0.3, 1.5, *shape)], 1)
    size, is_floor = dice.uniform(0.6, 2.4, count, 2, 1, 1), dice.chance(0.3, *shape)

    def albedos(grey_share: float, lightest: float) -> Tensor:
        paint = paints(dice, count) ** dice.chance(1 - grey_share, *shape)
        return paint * dice.uniform(0.1, lightest, *shape)

    paint = albedos(0.15, 0.75)
    albedo = paint * grain(points, dice)
    for _ in range(_THINGS):
        centre = ahead + 0.6 * size * dice.uniform(-1, 1, count, 2, 1, 1)
        half_size = dice.uniform(0.06, 0.3, *shape) * dice.uniform(0.7, 1.3, count, 2, 1, 1)
        thing = within((points - centre) / half_size, dice.chance(0.5, *shape)) * dice.chance(0.5, *shape)
        albedo = albedo.lerp(albedos(0, 0.7).lerp(dice.uniform(0.5, 0.9, *shape), dice.chance(0.55, *shape)), thing)
    surface = (albedo * light_from_above(radiance)).lerp(radiance * paint / paint.amax(1, keepdim=True), is_floor)
    return radiance.lerp(surface, within((points - ahead) / (size * (1 + is_floor)), dice.chance(0.2, *shape)))


def repainted(radiance: Tensor, chosen: Mask, dice: Dice) -> Tensor:
    """The chosen panoramas get coloured walls, screens and tables, mostly where the newest view will look."""
    radiance = radiance.clone()
    changes = (0.4, partial(_with_panel, spread=20)), (0.3, partial(_with_panel, spread=120)), (0.65, _with_table)
    for share, change in changes:
        if some := np.flatnonzero(chosen & (dice.rng.random(len(radiance)) < share)).tolist():
            radiance[some] = change(radiance[some], dice)
    return radiance
