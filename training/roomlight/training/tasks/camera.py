"""Training the camera network on single views."""

from collections.abc import Sequence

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


def examples(reel: Reel, rng: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    """Tokens, aspects, and the true pitch, roll and diagonal field of view."""
    sessions = reel.sessions
    views = [-1, *rng.integers(reel.tokens.shape[1], size=_VIEWS - 1).tolist()]
    tokens, tangents, turns = (
        each[:, views].flatten(0, 1) for each in (reel.tokens, sessions.tangents, sessions.rotations)
    )
    up, field = turns[:, 1], 2 * tangents.norm(dim=1).atan()
    truth = torch.stack([-up[:, 2].clamp(-1, 1).asin(), (-up[:, 0]).atan2(up[:, 1]), field], 1).rad2deg()
    return tokens.float(), torch.full_like(field, sessions.aspect), truth


def task(sources: Sequence[Source], size: int) -> Task:
    reels = reels_of(tuple(sources), size // 2)

    def error(network: CameraNetwork, rng: np.random.Generator) -> Tensor:
        tokens, aspect, truth = examples(reels.draw(rng), rng)
        found = network(noisy(tokens, _NOISE, Dice(rng, reels.studio.device)), aspect)
        pitch, roll, field = functional.smooth_l1_loss(found, truth, reduction="none", beta=0.5).unbind(1)
        # Looking straight down, a roll is only a turn.
        return (pitch + 2 * roll * truth[:, 0].deg2rad().cos() + 0.4 * field).mean() / 10

    def loss(network: CameraNetwork, rng: np.random.Generator) -> Tensor:
        return torch.stack([error(network, rng) for _ in range(_REELS)]).mean()

    return Task(CameraNetwork, loss, steps=8000, rate=2e-3, weight_decay=0.1)
