"""Training the three networks that estimate the light, on cuts of filmed sessions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.compact.networks.completion import CompletionNetwork
from roomlight.services.compact.networks.glance import HEIGHT, GlanceNetwork
from roomlight.services.compact.networks.intensity import IntensityNetwork
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, INTENSITY_HEIGHT
from roomlight.shared.request import CANDIDATES
from roomlight.training.data.corpus import Source
from roomlight.training.filming.cuts import Cut
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.reels import noisy, reels_of
from roomlight.training.loop import Task
from roomlight.training.tasks.shading import Targets

_NOISE = 1.0  # of the features' spread
_GUESSES = 0.5  # their loss, beside the first hypothesis's


def _winner_takes_most(guesses: Tensor) -> Tensor:
    """Of the candidates that a request gets, only the best pays, so they spread over what the light might be."""
    return 0.7 * guesses[:, : CANDIDATES - 1].amin(1) + 0.27 * guesses.amin(1) + 0.03 * guesses.mean(1)


def glance_error(network: GlanceNetwork, cut: Cut, dice: Dice) -> Tensor:
    stitched = cut.stitched(COMPLETION_HEIGHT)
    surfaces, highlights, stops, outdoors, _ = network(noisy(cut.tokens(), _NOISE, dice), stitched, cut.context())
    targets = Targets.of(cut, stitched, HEIGHT)
    errors = targets.error(surfaces, highlights, targets.seen(stops.detach()))
    light = errors[:, 0] + _GUESSES * _winner_takes_most(errors[:, 1:]) + targets.clipping_error(stops)[:, 0]
    return light.mean() + functional.binary_cross_entropy_with_logits(outdoors, 0.02 + 0.96 * cut.is_outdoors)


def completion_error(network: CompletionNetwork, cut: Cut, _: Dice) -> Tensor:
    stitched = cut.stitched(COMPLETION_HEIGHT)
    surfaces, highlights = network(stitched)
    return Targets.of(cut, stitched, COMPLETION_HEIGHT).error(surfaces[:, None], highlights[:, None]).mean()


def intensity_error(network: IntensityNetwork, cut: Cut, _: Dice) -> Tensor:
    stitched = cut.stitched(INTENSITY_HEIGHT)
    return Targets.of(cut, stitched, INTENSITY_HEIGHT // 2).clipping_error(network(stitched)).mean()


def _task(
    sources: Sequence[Source], size: int, network: Callable[[], nn.Module], error: Callable[[Any, Cut, Dice], Tensor]
) -> Task:
    """A batch is two cuts, so that it mixes lengths of session and kinds of room."""
    reels = reels_of(tuple(sources), size // 2)

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        dice = Dice(rng, reels.studio.device)
        return torch.stack([error(network, Cut(reels.draw(rng), dice), dice) for _ in range(2)]).mean()

    return Task(network, loss, steps=2000, weight_decay=0.1)


def glance_task(sources: Sequence[Source], size: int) -> Task:
    return replace(_task(sources, size, GlanceNetwork, glance_error), steps=6000, rate=2e-3)


def completion_task(sources: Sequence[Source], size: int) -> Task:
    return _task(sources, size, CompletionNetwork, completion_error)


def intensity_task(sources: Sequence[Source], size: int) -> Task:
    return _task(sources, size, IntensityNetwork, intensity_error)
