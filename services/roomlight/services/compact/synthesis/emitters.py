"""Gathering a hypothesis's highlights into a few windows and lamps, or one sun.

Every step is continuous in the highlights, so a small change in the photo moves no light far.
Tensors begin with the axes (B, K), for probes and candidates; E counts the emitters.
"""

import math
from typing import Any

import torch
from torch import Tensor

from roomlight.services.compact.synthesis.tabled import TINY, Tabled, smooth_step, unit
from roomlight.services.config import EmitterConfig
from roomlight.shared.maths.sphere import MAP_HEIGHT

_ROUNDS = 3
_PIXEL = math.pi / MAP_HEIGHT
_LOWEST, _LOWEST_SUN, _HIGHEST = 0.0, 0.15, 0.93  # sines of an emitter's elevation
_HIGHEST_WINDOW, _WINDOW_MIDDLE = 0.45, 0.22  # the same, for the light that a window takes, and for where it is drawn


def tuning(tables: Tabled) -> Any:
    """An EmitterConfig whose numbers are tensors, so that a graph takes any."""
    return EmitterConfig(*tables["emitters"].unbind())


def gathered(tables: Tabled, power: Tensor, outdoors: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
    """Fit a mixture of von Mises-Fisher lobes to the pixels' power, (B, K, 1, N), by expectation-maximisation.

    Gives the directions, (B, K, E, 3), and each emitter's share of each pixel, (B, K, E, N). The first starts at the
    mean direction and is favoured, so that it is nearly always the main light. Outdoors it is the only one.
    """
    config, rays = tuning(tables), tables["rays"]
    power = power / (power.sum(-1, keepdim=True) + TINY)
    x, y, z = unit(power @ rays + tables["rays"][0] * 1e-4).unbind(-1)
    side = unit(torch.stack([-z, 0 * y, x], -1))
    ahead = torch.stack([x, y, z], -1)
    directions = tables["starts"] @ torch.cat([ahead, side, torch.cross(side, ahead, dim=-1)], 2)
    is_first = (tables["starts"][:, :1] > 0.99).float()
    favour = (is_first * config.favour + (1 - is_first) * (1 - outdoors)) * wanted
    sharpness, lowest = torch.lerp(config.sharpness, config.sun_sharpness, outdoors), _LOWEST + _LOWEST_SUN * outdoors
    weights = favour
    for _ in range(_ROUNDS):
        lobes = weights * (sharpness * (directions @ rays.T - 1)).exp()
        shares = lobes / (lobes.sum(2, keepdim=True) + config.glow)
        owned = shares * power
        x, y, z = unit(owned @ rays + 1e-6 * directions).split(1, -1)
        y = torch.maximum(y, lowest).clamp(max=_HIGHEST)
        x, z = (unit(torch.cat([x, z], -1)) * (1 - y * y).sqrt()).split(1, -1)
        directions = torch.cat([x, y, z], -1)
        weights = owned.sum(-1, keepdim=True) + 1e-6
        weights = favour * (weights / weights.amax(2, keepdim=True)) ** config.rivalry
    return directions, shares * torch.lerp(config.share, config.sun_share, outdoors)


def _profile(axes: Tensor, pixels: Tensor, direction: Tensor, half: Tensor) -> Tensor:
    """One spot, or two panes if it is wide, along a circle of unit `pixels`, (2, N).

    It is centred on the nearest of `axes`, which lie between pixels, so that its edges are crisp and alike.
    """
    along, across = axes[(direction @ axes.T).argmax(-1)].split(1, -1)
    offsets = (torch.cat([-across, along], -1) @ pixels).abs() / _PIXEL  # sin(a - b) stands in for the angle a - b.
    offsets = offsets + 1e3 * (direction @ pixels < 0)
    bar = (half / _PIXEL - 4).clamp(0, 1) * (1.5 - offsets).clamp(0, 1)
    return (half / _PIXEL - offsets + 0.5).clamp(0, 1) * (1 - bar)


def placed(
    tables: Tabled, directions: Tensor, power: Tensor, usual: Tensor, outdoors: Tensor, brightest: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Each emitter's final direction, and its shape: the outer product of rows, (B, K, E, H), and columns.

    `power` is its luminous flux, and `usual` the surfaces' mean luminance. A strong and low one becomes a window.
    """
    config, (x, y, z) = tuning(tables), directions.split(1, -1)
    window, largest = (power / (config.brightness * usual + TINY)).sqrt(), config.window_degrees * math.pi / 180
    is_window = smooth_step(8 * (window / largest - 0.4)) * smooth_step(10 * (_HIGHEST_WINDOW - y)) * (1 - outdoors)
    y = torch.lerp(y, y.clamp(max=_WINDOW_MIDDLE), is_window)
    level = (1 - y * y).sqrt()
    heading = unit(torch.cat([x, z], -1))
    lamp = torch.maximum(config.lamp_degrees * math.pi / 180, (power / (brightest * level)).sqrt().clamp(max=1))
    half = torch.maximum(lamp, torch.minimum(window, largest) * is_window) / 2
    rows = _profile(tables["row_axes"], tables["elevations"], torch.cat([level, y], -1), half)
    columns = _profile(tables["column_axes"], tables["headings"], heading, half)
    x, z = (heading * level).split(1, -1)
    return torch.cat([x, y, z], -1), rows, columns
