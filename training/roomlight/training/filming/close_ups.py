"""Things that lie on a table or a floor, before a wall or the sky. Panoramas have no close-ups, and rendered rooms few.

Half of the views are not steep. Otherwise a network would learn that whatever looks drawn is seen from above.
"""

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.training.filming.dice import Dice
from roomlight.training.filming.repaint import grain, paints, within
from roomlight.training.filming.spheres import look_up, rotations, turned

_THINGS = 7  # at most


def _squares(points: Tensor, dice: Dice) -> Tensor:
    """A random value from 0 to 1 for each unit square."""
    cells = dice.uniform(0, 1, len(points), 1, 64, 64)
    return functional.grid_sample(cells, points.movedim(1, -1) / 32, "nearest", "reflection", align_corners=False)


def _spun(points: Tensor, degrees: Tensor) -> Tensor:
    cosine, sine, (x, y) = degrees.deg2rad().cos(), degrees.deg2rad().sin(), points.split(1, 1)
    return torch.cat([cosine * x - sine * y, sine * x + cosine * y], 1)


def _top(points: Tensor, dice: Dice) -> Tensor:
    """The albedo of boards, tiles or a plain surface."""
    shape = len(points), 1, 1, 1
    cells = points * 2 ** dice.uniform(0.5, 3, *shape) * 2 ** dice.uniform(-4, 1, len(points), 2, 1, 1).clamp(max=0)
    joints = ((cells % 1).amin(1, keepdim=True) < dice.uniform(0.01, 0.06, *shape)) * dice.uniform(-1.5, 0.5, *shape)
    pattern = (joints + _squares(cells, dice) * dice.uniform(0, 0.6, *shape)) * dice.chance(0.6, *shape)
    colour = paints(dice, len(points)) ** dice.uniform(0, 1, *shape) * 2 ** dice.uniform(-5, -0.5, *shape)
    return colour * pattern.exp() * grain(points, dice) * grain(6 * points, dice)


def _face(points: Tensor, pictures: Tensor, dice: Dice) -> Tensor:
    """What a thing shows: a picture, a print of dark marks on paper, or its paint."""
    shape = len(points), 1, 1, 1
    count, (x, y) = len(points), points.unbind(1)
    rays = turned(
        rotations(dice.uniform(0, 360, count), *dice.normal(0, 15, 2, count)), torch.stack([x, y, 0 * x - 1], 1)
    )
    picture = look_up(pictures[dice.rng.permutation(count).tolist()], rays)
    cells = points * 2 ** dice.uniform(1, 4, *shape) * 2 ** dice.uniform(-0.6, 1, count, 2, 1, 1).clamp(min=0)
    regular = (cells.floor() * torch.cat([dice.chance(0.5, *shape), torch.ones_like(x[:, None, :1, :1])], 1)).sum(
        1, True
    ) % 2
    marks = (_squares(2 * cells, dice) < dice.uniform(0.4, 1.1, *shape)) * regular.lerp(
        0 * regular + 1, dice.chance(0.3, *shape)
    )
    paint = paints(dice, count) ** dice.chance(0.6, *shape) * dice.uniform(0.03, 0.9, *shape)
    return (0.85 - 0.8 * marks).lerp(picture, dice.chance(0.45, *shape)).lerp(paint, dice.chance(0.3, *shape))


def _laid(ground: Tensor, pictures: Tensor, clutter: Tensor, disorder: float, dice: Dice) -> Tensor:
    """The radiance at points of a plane, with things on it round the middle of the view."""
    count, shape = len(ground), (len(ground), 1, 1, 1)
    middle = ground[..., ground.shape[2] // 2, ground.shape[3] // 2, None, None].clamp(-2, 2)
    # People mostly face a table squarely.
    heading = disorder * dice.normal(0, 5, *shape) * (1 + 8 * dice.chance(0.4, *shape))
    albedo, sun = _top(_spun(ground, heading), dice), dice.normal(0, 0.6, count, 2, 1, 1)
    untidy = disorder * dice.uniform(-30, 40, *shape).clamp(min=2)
    for _ in range(_THINGS):
        centre = middle + dice.normal(0, 0.33, count, 2, 1, 1) * (1 + middle[:, 1:].abs())
        size = 2 ** dice.uniform(-4, -1.4, *shape) * dice.uniform(0.7, 1.4, count, 2, 1, 1)
        height, roundness = 2 ** dice.uniform(-8, -3, *shape), dice.chance(0.2, *shape)
        angle, is_there = heading + untidy * dice.normal(0, 1, *shape), dice.uniform(0, 1, *shape) < clutter
        shadow, base, face = (
            _spun(each - centre, angle) / size for each in (ground + height * sun, ground, ground * (1 - height))
        )
        side = paints(dice, count) ** dice.chance(0.6, *shape) * dice.uniform(0.1, 0.9, *shape)
        printed = side.lerp(_face(face, pictures, dice), within(face / dice.uniform(0.75, 1.1, *shape), roundness))
        albedo = albedo * (1 - 0.5 * within(shadow, roundness) * is_there)
        for points, colour in (base, 0.6 * side), (face, printed):
            albedo = albedo.lerp(colour, within(points, roundness) * is_there)
    return albedo * ((ground - middle).tanh() * dice.normal(0, 0.6, count, 2, 1, 1)).sum(1, keepdim=True).exp()


def random_turns(count: int, dice: Dice) -> Tensor:
    pitch = dice.uniform(-88, -45, count).lerp(dice.normal(-14, 17, count), dice.chance(0.5, count))
    return rotations(dice.normal(0, 12, count) * dice.chance(0.5, count), pitch, dice.normal(0, 4, count))


def close_ups(panoramas: Tensor, rays: Tensor, dice: Dice) -> Tensor:
    """Radiance along (B, 3, h, w) rays from one unit above the top. The panoramas supply pictures to print."""
    shape, pictures = (len(rays), 1, 1, 1), panoramas / (panoramas + 1)
    (x, y, z), is_sky = rays.split(1, 1), dice.chance(0.3, *shape)
    ground, upright = torch.cat([x, -z], 1) / (-y).clamp(min=0.03), torch.cat([x, y], 1) / (-z).clamp(min=0.1)
    top = _laid(ground, pictures, dice.uniform(0.1, 1.2, *shape) * (1 - 0.7 * is_sky), 1, dice)
    wall = _laid(upright, pictures, dice.uniform(-0.5, 0.7, *shape), 0, dice)
    blue = dice.tensor([0.25, 0.5, 1])[:, None, None] ** (dice.uniform(0, 1.3, *shape) * (1 + y))
    sky = blue * grain(upright, dice) * 2 ** dice.uniform(-1.5, 1, *shape)
    distance = 2 ** dice.uniform(-0.3, 2.5, *shape) + 30 * is_sky
    return top.lerp(wall.lerp(sky, is_sky), (-z > -y * distance).float())
