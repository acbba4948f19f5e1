"""Training the camera network on single views."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.networks.camera import CameraNetwork
from roomlight.training.data.corpus import Source
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.reels import Reel, noisy, reels_of
from roomlight.training.loop import Task

_NOISE = 0.4  # of the features' spread
_REELS, _VIEWS = 3, 2  # in a batch, and from each session
_CLOSE_UPS, _CLOSE_UP_WEIGHT = 400, 0.45  # how many small batches of them there are, and their loss beside a reel's

type Examples = tuple[Tensor, Tensor, Tensor]  # tokens, and each view's tangents and rotation


def _of_reel(reel: Reel, rng: np.random.Generator) -> Examples:
    views = [-1, *rng.integers(reel.tokens.shape[1], size=_VIEWS - 1).tolist()]
    tokens, tangents, turns = reel.tokens, reel.sessions.tangents, reel.sessions.rotations
    return tokens[:, views].flatten(0, 1), tangents[:, views].flatten(0, 1), turns[:, views].flatten(0, 1)


def _error(network: CameraNetwork, examples: Examples, dice: Dice) -> Tensor:
    tokens, tangents, turns = examples
    up, field = turns[:, 1], 2 * tangents.norm(dim=1).atan()
    truth = torch.stack([-up[:, 2].clamp(-1, 1).asin(), (-up[:, 0]).atan2(up[:, 1]), field], 1).rad2deg()
    found = network(noisy(tokens.float(), _NOISE, dice), tangents[:, 0] / tangents[:, 1])
    pitch, roll, field = functional.smooth_l1_loss(found, truth, reduction="none", beta=0.5).unbind(1)
    # Looking straight down, a roll is only a turn.
    return (pitch + 2 * roll * truth[:, 0].deg2rad().cos() + 0.4 * field).mean() / 10


def task(sources: Sequence[Source], size: int) -> Task:
    reels = reels_of(tuple(sources), size // 2)

    @cache
    @torch.no_grad()
    def close_ups(number: int) -> Examples:
        photos, tangents, turns = reels.studio.close_up(max(2, size // 3), np.random.default_rng([number, 2]))
        return reels.encoder(photos).half(), tangents, turns

    def loss(network: CameraNetwork, rng: np.random.Generator) -> Tensor:
        dice = Dice(rng, reels.studio.device)
        errors = [_error(network, _of_reel(reels.draw(rng), rng), dice) for _ in range(_REELS)]
        errors.append(_CLOSE_UP_WEIGHT * _error(network, close_ups(int(rng.integers(_CLOSE_UPS))), dice))
        return torch.stack(errors).sum() / _REELS

    return Task(CameraNetwork, loss, steps=7000, rate=2e-3, weight_decay=0.1)
