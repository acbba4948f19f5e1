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
from roomlight.services.lighting.expected import COMPLETION_HEIGHT
from roomlight.shared.request import CANDIDATES
from roomlight.training.data.corpus import Source
from roomlight.training.filming.cuts import Cut
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.merged import Merged, Shoots
from roomlight.training.filming.reels import noisy, reels_of
from roomlight.training.filming.spheres import resized
from roomlight.training.loop import Task
from roomlight.training.tasks.shading import Targets, weighted

_NOISE = 1.0  # of the features' spread
_GUESSES = 0.3  # their loss, beside the first hypothesis's
_GUESSED_STOPS = 2.0  # how much more their irradiance counts in it


def _winner_takes_most(errors: Tensor) -> Tensor:
    """Of the candidates that a request gets, only the best pays, so they spread over what the light might be.

    The first competes too, so that no guess repeats it.
    """
    rivals = torch.cat([errors[:, :1].detach(), errors[:, 1:]], 1)
    return 0.75 * rivals[:, :CANDIDATES].amin(1) + 0.22 * rivals.amin(1) + 0.03 * errors[:, 1:].mean(1)


def glance_error(network: GlanceNetwork, cut: Cut, dice: Dice) -> Tensor:
    stitched = cut.stitched(COMPLETION_HEIGHT)
    surfaces, highlights, stops, outdoors, _ = network(noisy(cut.tokens(), _NOISE, dice), stitched, cut.context())
    targets = Targets.of(resized(cut.truth, HEIGHT), stitched)
    errors = targets.errors(cut, surfaces, highlights, targets.seen(stops.detach()))
    guesses = _winner_takes_most(weighted(errors) + _GUESSED_STOPS * errors["stops"])
    light = weighted(errors)[:, 0] + _GUESSES * guesses + cut.is_hdr * targets.clipping_error(stops)[:, 0]
    return light.mean() + functional.binary_cross_entropy_with_logits(outdoors, 0.02 + 0.96 * cut.is_outdoors)


def completion_error(network: CompletionNetwork, cut: Cut, _: Dice) -> Tensor:
    stitched = cut.stitched(COMPLETION_HEIGHT)
    surfaces, highlights = network(stitched)
    targets = Targets.of(resized(cut.truth, COMPLETION_HEIGHT), stitched)
    return weighted(targets.errors(cut, surfaces[:, None], highlights[:, None])).mean()


def intensity_error(network: IntensityNetwork, examples: Sequence[Merged], rng: np.random.Generator) -> Tensor:
    """The batch is turned, and perhaps mirrored."""
    stitched, truth = (torch.stack(each).float() for each in zip(*examples, strict=True))
    turn, mirror = int(rng.integers(truth.shape[3])), [3] * int(rng.integers(2))
    stitched, truth = stitched.roll(2 * turn, 3).flip(mirror), truth.roll(turn, 3).flip(mirror)
    return Targets.of(truth, stitched).clipping_error(network(stitched)).mean()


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
    shoots = Shoots(sources)

    def loss(network: IntensityNetwork, rng: np.random.Generator) -> Tensor:
        return intensity_error(network, [shoots.draw(rng) for _ in range(size)], rng)

    return Task(IntensityNetwork, loss, steps=2400, rate=1.5e-3, weight_decay=0.1)
