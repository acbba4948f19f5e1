"""Some of a reel's views, as the pipeline would give them to the networks, in the form that `layout` describes."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.inference import layout
from roomlight.services.compact.networks.expectation import clipping, luminance
from roomlight.services.lighting.expected import GAMMA, INTENSITY_HEIGHT
from roomlight.services.scene.semantics import GROUP_COUNT
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.reels import Reel
from roomlight.training.filming.spheres import directions, look_up, resized, rotations, turned
from roomlight.training.filming.studio import camera_rays

# For each length of session, how many of its views a cut takes, and the chances of that.
_LENGTHS = {
    1: {1: 1.0},
    4: {1: 0.55, 2: 0.15, 3: 0.15, 4: 0.15},
    8: {1: 0.5, 2: 0.08, 3: 0.07, 5: 0.08, 8: 0.27},
    13: {1: 0.35, 4: 0.1, 13: 0.55},
    22: {10: 0.3, 22: 0.7},
}


class Cut:
    """All is turned to the heading of the cut's newest view, and is in that view's exposure."""

    def __init__(self, reel: Reel, dice: Dice, length: int | None = None) -> None:
        sessions, (count, views) = reel.sessions, reel.tokens.shape[:2]
        self.length = length or int(dice.rng.choice(list(_LENGTHS[views]), p=list(_LENGTHS[views].values())))
        # A view that was made darker is never the newest, and a whole session keeps its own.
        order = dice.uniform(0, 1, count, views) - sessions.darker
        order[:, -1] += self.length == views
        self._chosen = torch.arange(count, device=dice.device)[:, None], order.argsort(1)[:, -self.length :]
        self._reel, self._dice = reel, dice

        gains, turns = sessions.gains[self._chosen], sessions.rotations[self._chosen]
        yaw = (-turns[:, -1, 0, 2]).atan2(turns[:, -1, 2, 2]).rad2deg()
        heading = rotations(yaw, 0 * yaw, 0 * yaw)
        self._rotations, self._tangents = heading.mT[:, None] @ turns, sessions.tangents[self._chosen]
        self._gains = gains / gains[:, -1:]
        self._rays = turned(heading, directions(INTENSITY_HEIGHT, dice.device))
        truth, shade = look_up(torch.cat([sessions.truth, reel.shade], 1), self._rays).split(3, 1)
        self.truth, self.shade = truth * gains[:, -1], shade * gains[:, -1] ** (1 / GAMMA)
        self.is_hdr, self.is_outdoors = sessions.is_hdr, sessions.is_outdoors
        self._planes = self._seen()

    def _linear(self) -> Tensor:
        """The views' planes in the newest exposure. With several views, the scene undoes most of the tone curve."""
        shown, bound, clipped = self._reel.planes[self._chosen].split(3, 2)
        shape = len(shown), 1, 1, 1, 1
        if self.length > 1:
            strength = self._dice.normal(0.9, 0.25, *shape).clamp(0.2, 1.3) * self._dice.chance(0.85, *shape)
            undo = partial(self._reel.sessions.phones.undone, strength=strength)
            rest = (1 - clipped) * undo((shown - bound) / (1 - clipped).clamp(min=1e-3))
            bound = clipped * undo(bound / clipped.clamp(min=1e-6))
            shown = rest + bound
        return torch.cat([shown / self._gains, bound / self._gains, clipped], 2)

    def _seen(self) -> Tensor:
        """Radiance, its clipped part, the clipped share and the coverage, INTENSITY_HEIGHT high."""
        local = turned(self._rotations.mT, directions(INTENSITY_HEIGHT, self._dice.device))
        at = local[:, :, :2] / (-local[:, :, 2:]).clamp(min=1e-3) / self._tangents[..., None, None]
        inside = ((1 - at.abs()) * self._tangents[..., None, None] * local[:, :, 2:] ** 2).amin(2, keepdim=True)
        coverage = (0.5 + inside * INTENSITY_HEIGHT / torch.pi).clamp(0, 1) * (local[:, :, 2:] < -0.2)
        grid = torch.stack([at[:, :, 0], -at[:, :, 1]], -1).flatten(0, 1)
        planes = functional.grid_sample(self._linear().flatten(0, 1), grid, padding_mode="border", align_corners=False)
        planes, gains = planes.unflatten(0, at.shape[:2]), luminance(self._gains)
        # Each direction comes mostly from the brightest view that did not clip there, or else from the darkest.
        weights = coverage / (1e-3 / gains + 30 * planes[:, :, 6:] * gains) ** 2
        planes = (weights * planes).sum(1) / weights.sum(1).clamp(min=1e-20)
        from_camera = functional.pad(planes, (0, 0, 0, 0, 0, 1), value=1) * coverage.amax(1)

        sessions, ldr = self._reel.sessions, self.truth.clamp(max=1)
        clipped = clipping(ldr)
        from_probe = torch.cat([ldr, ldr * clipped, clipped, torch.ones_like(clipped)], 1)
        from_probe = from_probe * resized(sessions.reprojected, INTENSITY_HEIGHT)
        return torch.where(sessions.offsets.any(1)[:, None, None, None], from_probe, from_camera)

    def stitched(self, height: int) -> Tensor:
        """(B, CHANNELS, height, 2 * height)."""
        dice, (radiance, bound, clipped, coverage) = self._dice, self._planes.split([3, 3, 1, 1], 1)
        ldr = resized(torch.minimum(radiance - bound + torch.minimum(bound, clipped), coverage), height)
        coverage, *others = (resized(each, height) for each in (coverage, clipped, radiance, bound))
        # Most requests have no labels; some have them for the views, and some for the whole room.
        shape = len(ldr), 1, 1, 1
        labelled = dice.chance(0.6, *shape) * torch.maximum(coverage, dice.chance(0.6, *shape))
        groups = look_up(self._reel.sessions.groups, self._rays, "nearest")
        groups = (groups == torch.arange(GROUP_COUNT, device=dice.device)[:, None, None]).float()
        return torch.cat([ldr / coverage.clamp(min=1e-6), coverage, *others, resized(groups, height) * labelled], 1)

    def tokens(self) -> Tensor:
        """(B, at most MOST_TOKENS, TOKEN_COLUMNS)."""
        own, dice = self._reel.tokens[self._chosen].float(), self._dice
        (count, views, each), position = own.shape[:3], own[0, 0, :, layout.POSITION]
        rays = turned(self._rotations, camera_rays(self._tangents, position[:, 0], position[:, 1]))
        is_newest = (torch.arange(views, device=dice.device) == views - 1).float()[:, None, None]
        # The scene finds each view's gain with some error.
        errors = dice.normal(0, 0.06, count, views, 1, 1) + dice.normal(0, 0.02, count, views, 1, 3)
        gains, ones = ((1 - is_newest) * errors).exp() / self._gains[..., 0].mT, torch.ones_like(own[..., :1])
        columns = [own, functional.normalize(rays[..., 0, :].mT, dim=-1), gains * ones, is_newest * ones, ones]
        kept = torch.tensor(layout.kept_tokens(views * each, each), device=dice.device)
        return torch.cat(columns, -1).flatten(1, 2)[:, kept]

    def context(self) -> Tensor:
        told = (2 * self.is_outdoors - 1) * self._dice.chance(0.25, len(self.truth))
        up, offsets = self._rotations[:, -1, 1], self._reel.sessions.offsets
        return torch.cat([0.5 / self._tangents[:, -1], up[:, 2:], up[:, :1], offsets, told[:, None]], 1)
