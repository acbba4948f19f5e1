"""Where phones look. The newest view is last, and faces the panorama's centre column."""

import numpy as np
import torch
from torch import Tensor

from roomlight.services.compact.networks.expectation import luminance
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.spheres import directions, resized, rotations

ASPECTS = {3 / 4: 0.45, 4 / 3: 0.35, 9 / 16: 0.1, 16 / 9: 0.07, 1.0: 0.03}  # width over height, and its chance

# The shares of scans, and of turns among the rest, in sessions of 8, 13 and 22 views.
_SHARES = (0.08, 0.15, 0.85), (0.3, 0.85, 0.85)


def random_tangents(count: int, aspect: float, dice: Dice) -> Tensor:
    """(B, 2) tangents of half the view's width and height. Most are a main camera's; the rest span 38° to 115°."""
    long_side = dice.uniform(38, 115, count).lerp(dice.uniform(52, 82, count), dice.chance(0.7, count))
    return (long_side / 2).deg2rad().tan()[:, None] * dice.tensor([min(aspect, 1), min(1 / aspect, 1)])


def _pitches(count: int, dice: Dice) -> Tensor:
    """Mostly down at where an object will stand; else level, or up."""
    tilted = dice.normal(-28, 19, count, 1).lerp(dice.normal(22, 20, count, 1), dice.chance(0.17, count, 1))
    return tilted.lerp(dice.normal(0, 2.5, count, 1), dice.chance(0.3, count, 1))


def random_paths(radiance: Tensor, views: int, dice: Dice) -> tuple[Tensor, Tensor]:
    """(B, V, 3, 3) rotations, and the (B, V) stops of exposure compensation.

    A phone wanders round one spot, turns on its heel, or scans. Half of the scans measure lights with darker views.
    """
    count = len(radiance)
    each, last = (count, views), _pitches(count, dice)
    steps = torch.arange(views - 1, -1, -1, device=dice.device)
    spacing = (
        dice.uniform(20, 60, count, 1).clamp(max=360 / views).lerp(dice.tensor(360 / views), dice.chance(0.5, count, 1))
    )
    wander = (
        dice.normal(0, 1, *each) * dice.uniform(12, 45, count, 1),
        last + dice.normal(0.3, 1, *each) * dice.uniform(1, 15, count, 1),
    )
    turn = steps * spacing + dice.normal(0, 4, *each), dice.normal(-3, 8, count, 1) + dice.normal(0, 3, *each)
    scan = 137.5 * steps + dice.uniform(0, 360, count, 1), dice.uniform(-0.45, 1, *each).asin().rad2deg()
    scans, turns = (dice.chance(float(np.interp(views, (8, 13, 22), each)), count, 1) for each in _SHARES)
    yaw, pitch = (a.lerp(b, turns).lerp(c, scans) for a, b, c in zip(wander, turn, scan, strict=True))

    darker = scans * dice.chance(0.5, count, 1) * (steps > 0.7 * views)
    light = luminance(resized(radiance, 16)).flatten(1) + 1e-12
    x, y, z = directions(16, dice.device).flatten(1)[
        :, (light**2 / dice.uniform(1e-6, 1, *light.shape)).topk(views).indices
    ]
    yaw, pitch = yaw.lerp(x.atan2(-z).rad2deg(), darker), pitch.lerp(y.asin().rad2deg(), darker)

    pitch = torch.where(steps > 0, pitch, last).clamp(-87, 87)
    roll = dice.normal(0, 2, *each) * (1 + 4 * dice.chance(0.2, count, 1)) * dice.chance(0.85, count, 1)
    return rotations(yaw * (steps > 0), pitch, roll), darker * dice.uniform(-8, -2, *each)
