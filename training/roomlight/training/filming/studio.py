"""Filming batches of sessions in panoramas and rendered rooms."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.inference.encoder import size_in_cells
from roomlight.services.compact.inference.layout import PATCH, PATCHES
from roomlight.services.runtime.tensors import best_device
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.training.data.corpus import Source, load_panorama, weighted_paths
from roomlight.training.filming import close_ups, paths, rendered, repaint
from roomlight.training.filming.camera import Phones
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.spheres import directions, look_up, resized, rotations, turned
from roomlight.training.rooms.store import Split, load_room

_STRETCH = 0.35  # stops, either way along each axis
_REPAINTED, _REPAINTED_OUTDOORS = 0.5, 0.1
_EVEN = 0.015  # of rooms are featureless, which is no sign of a lamp
_AT_PROBES = 0.5  # of a rendered room's lone views have their light taken away from the camera
_LINEAR = 0.25  # of phones record plain sRGB
_LOCKED = 0.5  # of those keep one exposure, which spares all but the room's brightest parts


@dataclass(frozen=True)
class Sessions:
    """B sessions of V views."""

    truth: Tensor  # (B, 3, MAP_HEIGHT, 2 * MAP_HEIGHT): the light at the probe, in the newest view's exposure
    groups: Tensor  # (B, 1, h, 2h): each direction's semantic group, or -1
    photos: Tensor  # (B, V, 3, h, w) sRGB, at the encoder's size
    tangents: Tensor  # (B, V, 2), of half each view's width and height
    rotations: Tensor  # (B, V, 3, 3)
    gains: Tensor  # (B, V, 3, 1, 1), from the newest view's exposure to each one's
    darker: Tensor  # (B, V): 1 for views with exposure compensation
    phones: Phones
    offsets: Tensor  # (B, 3) metres from the camera to the probe
    reprojected: Tensor  # (B, 1, h, 2h): what a probe away from the camera has seen
    is_hdr: Tensor  # (B,)
    is_outdoors: Tensor  # (B,)


def camera_rays(tangents: Tensor, across: Tensor, down: Tensor) -> Tensor:
    """(..., 3, h, w) rays at depth one, for image positions from -1 to 1."""
    x, y = torch.broadcast_tensors(tangents[..., :1, None] * across, -tangents[..., 1:, None] * down)
    return torch.stack([x, y, torch.full_like(x, -1)], -3)


class Studio:
    """Holds its panoramas on the training device, and its rendered rooms in memory."""

    def __init__(self, sources: Sequence[Source], split: Split = "train", *, hdr_only: bool = False) -> None:
        files, chances = weighted_paths(sources, split, hdr_only=hdr_only)
        is_room, self.device = np.array([file.suffix == ".npz" for file in files]), best_device()
        self.rendered_share = float(chances[is_room].sum()) if not is_room.all() else 1.0
        self._chances = {kind: chances[is_room == kind] for kind in (False, True)}
        self._rooms = [load_room(file) for file in compress(files, is_room)]
        panoramas = [load_panorama(file, MAP_HEIGHT) for file in compress(files, ~is_room)]
        radiance = np.reshape(
            [each.radiance / each.radiance.mean() for each in panoramas], (-1, MAP_HEIGHT, 2 * MAP_HEIGHT, 3)
        )
        self._radiance = torch.tensor(radiance, device=self.device).permute(0, 3, 1, 2).contiguous()
        self._flags = torch.tensor([[each.is_hdr, each.is_outdoors] for each in panoramas], device=self.device).float()

    def film(self, count: int, views: int, in_rooms: bool, rng: np.random.Generator) -> Sessions:
        """Sessions in rendered rooms, from their own views; or else cut from altered panoramas."""
        dice, chances = Dice(rng, self.device), self._chances[in_rooms]
        drawn = rng.choice(len(chances), count, p=chances / chances.sum()).tolist()
        aspect, across, down = self._frame(rng)
        if in_rooms:
            at_probes = (rng.random(count) < _AT_PROBES * (views == 1)).tolist()
            shots = [
                rendered.shoot(self._rooms[i], views, aspect, at, rng) for i, at in zip(drawn, at_probes, strict=True)
            ]
            truth, groups, pixels, tangents, turns, offsets, reprojected = rendered.batched(shots, across, down, dice)
            compensation, flags = truth.new_zeros(count, views), dice.tensor([[1, 0]] * count)
        else:
            truth, flags = self._altered(drawn, dice)
            turns, compensation = paths.random_paths(truth, views, dice)
            tangents = paths.random_tangents(count, aspect, dice)[:, None].repeat(1, views, 1)
            pixels = self._seen(truth, turned(turns, camera_rays(tangents, across, down[:, None])), dice)
            offsets, reprojected = truth.new_zeros(count, 3), truth.new_zeros(count, 1, *rendered.SIZE)
            groups = reprojected - 1

        is_hdr, is_outdoors = flags.unbind(1)
        tints = repaint.random_tints(truth, dice)
        truth, pixels = truth * tints, pixels * tints[:, None]
        linear = torch.maximum(dice.chance(_LINEAR, count), 1 - is_hdr)  # An LDR panorama has been through a curve.
        phones = Phones.random(dice, count, linear)
        gains = self._exposed(truth, phones.metered(pixels, dice), linear * dice.chance(_LOCKED, count), dice)
        gains = gains * compensation.exp2()[..., None, None, None]
        return Sessions(
            (truth * gains[:, -1] * phones.curve.lift[:, 0]).clamp(0, 6e4),
            groups,
            phones.developed(pixels * gains, dice),
            tangents,
            turns,
            gains / gains[:, -1:],
            (compensation < 0).float(),
            phones,
            offsets,
            reprojected,
            is_hdr,
            is_outdoors,
        )

    def close_up(self, count: int, rng: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
        """Lone photos of a table's top, with their tangents and rotations."""
        dice, (aspect, across, down) = Dice(rng, self.device), self._frame(rng, 2)
        turns = close_ups.random_turns(count, dice)
        tangents = paths.random_tangents(count, aspect, dice)
        drawn = rng.integers(len(self._radiance), size=count).tolist() if len(self._radiance) else None
        pictures = resized(self._radiance[drawn], MAP_HEIGHT // 4) if drawn else dice.uniform(0, 2, count, 3, 8, 16)
        pixels = close_ups.close_ups(pictures, turned(turns, camera_rays(tangents, across, down[:, None])), dice)
        pixels, phones = functional.avg_pool2d(pixels, 2)[:, None], Phones.random(dice, count)
        return phones.developed(pixels * phones.metered(pixels, dice), dice)[:, 0], tangents, turns

    def _frame(self, rng: np.random.Generator, scale: int = 1) -> tuple[float, Tensor, Tensor]:
        """A random aspect, and the positions of its pixels across and down, from -1 to 1."""
        aspect = float(rng.choice(list(paths.ASPECTS), p=list(paths.ASPECTS.values())))
        sizes = size_in_cells(aspect, PATCHES, scale * PATCH)
        across, down = ((2 * torch.arange(size, device=self.device) + 1) / size - 1 for size in sizes)
        return aspect, across, down

    def _altered(self, drawn: Sequence[int], dice: Dice) -> tuple[Tensor, Tensor]:
        """The rooms turned, perhaps mirrored, stretched, seen from a little way off, relit and repainted; and flags."""
        count, radiance, flags = len(drawn), self._radiance[drawn], self._flags[drawn]
        stretch = 2 ** dice.uniform(-_STRETCH, _STRETCH, count, 3)
        stretch[:, 0] *= 2 * dice.chance(0.5, count) - 1
        warp = stretch[..., None] * rotations(dice.uniform(0, 360, count), *dice.normal(0, 0.3, 2, count))
        shift = (
            dice.uniform(-0.2, 0.2, count, 3, 1, 1)
            * dice.tensor([1, 0, 1])[:, None, None]
            * dice.chance(0.5, count, 1, 1, 1)
        )
        rays = turned(warp, directions(MAP_HEIGHT, self.device)) + shift
        radiance = repaint.relit(look_up(radiance, rays), dice)
        chances = np.where(flags[:, 1].cpu().numpy(), _REPAINTED_OUTDOORS, _REPAINTED)
        radiance, even = (
            repaint.repainted(radiance, dice.rng.random(count) < chances, dice),
            dice.chance(_EVEN, count, 1),
        )
        radiance = radiance.lerp(repaint.even_rooms(count, dice), even[..., None, None])
        return radiance, flags.lerp(dice.tensor([1, 0]), even)

    @staticmethod
    def _seen(radiance: Tensor, rays: Tensor, dice: Dice) -> Tensor:
        """Views along (B, V, 3, h, w) rays. Some are softened, so that sharpness does not give the lens away."""
        soft = resized(resized(radiance, MAP_HEIGHT // 2), MAP_HEIGHT)
        source = radiance.lerp(soft, dice.uniform(-1.2, 1, len(radiance), 1, 1, 1).clamp(min=0))
        return look_up(source, rays.transpose(1, 2).flatten(2, 3)).unflatten(2, (rays.shape[1], -1)).transpose(1, 2)

    @staticmethod
    def _exposed(truth: Tensor, metered: Tensor, locked: Tensor, dice: Dice) -> Tensor:
        values = truth[..., ::4, ::4].flatten(1)
        bright = values.topk(values.shape[1] // 100).values[:, -1].clamp(min=1e-9)
        fixed = 0.8 * 2 ** dice.normal(0, 0.3, len(truth)) / bright
        return metered.lerp(fixed.reshape(-1, 1, 1, 1, 1), locked.reshape(-1, 1, 1, 1, 1))
