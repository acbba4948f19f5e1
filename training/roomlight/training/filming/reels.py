"""Filmed sessions, encoded once and kept small. Every network's examples are cut from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.backends import has_gpu
from roomlight.services.compact import catalogue
from roomlight.services.compact.inference.layout import FEATURES, PATCHES
from roomlight.services.compact.networks.encoder import to_linear
from roomlight.services.compact.networks.expectation import clipping
from roomlight.services.compact.weight_files import Weights
from roomlight.services.lighting.expected import GAMMA, INTENSITY_HEIGHT
from roomlight.training.data.corpus import Source
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.spheres import resized
from roomlight.training.filming.studio import Sessions, Studio

REELS = 1000
# The views in each session, and their chances. A rendered room has four from one position, and lone close-ups.
_VIEWS = {False: {8: 0.62, 13: 0.28, 22: 0.1}, True: {1: 0.5, 4: 0.5}}


@dataclass(frozen=True)
class Reel:
    """B sessions of V views. `sessions.photos` are dropped, and `sessions.truth` is INTENSITY_HEIGHT high."""

    sessions: Sessions
    shade: Tensor  # the truth, averaged in the 1/GAMMA domain
    tokens: Tensor  # (B, V, tokens, ENCODED_COLUMNS), in 16 bits
    planes: Tensor  # (B, V, 7, h, w): each photo's linear colour, the clipped part of that, and its clipped share


def best_encoder() -> Callable[[Tensor], Tensor]:
    """On a CPU it is the eight-bit graph that estimates use, which is twice as quick as torch."""
    if has_gpu():
        return catalogue.module(Weights(), "encoder").train()
    session = catalogue.session(Weights(), "encoder")
    return lambda photos: torch.from_numpy(session(photos.contiguous().numpy())[0])


@torch.no_grad()
def _reel(sessions: Sessions, encoder: Callable[[Tensor], Tensor]) -> Reel:
    photos, shape = sessions.photos.flatten(0, 1), sessions.photos.shape[:2]
    linear = to_linear(photos)
    clipped = clipping(linear)
    planes = functional.interpolate(torch.cat([linear, linear * clipped, clipped], 1), scale_factor=1 / 4, mode="area")
    truth, shade = (resized(each, INTENSITY_HEIGHT) for each in (sessions.truth, sessions.truth ** (1 / GAMMA)))
    small = replace(sessions, truth=truth, photos=photos.new_empty(0))
    return Reel(small, shade, encoder(photos).half().unflatten(0, shape), planes.unflatten(0, shape))


def noisy(tokens: Tensor, strength: float, dice: Dice) -> Tensor:
    """There are few real places to learn from. Noise in the features, mostly shared by a session, hides which."""
    features, others = tokens[..., FEATURES], tokens[..., FEATURES.stop :]
    spread = features[:, -PATCHES:].std((0, 1))
    return torch.cat(
        [features + strength * spread * (dice.noise(features[:, :1]) + 0.4 * dice.noise(features[:1])), others], -1
    )


class Reels:
    """Each is filmed when it is first drawn, and depends only on its number."""

    def __init__(self, sources: Sequence[Source], size: int) -> None:
        self.studio, self._size = Studio(sources), size
        self.encoder = best_encoder()
        self._filmed: dict[int, Reel] = {}

    def draw(self, rng: np.random.Generator) -> Reel:
        if (number := int(rng.integers(REELS))) not in self._filmed:
            self._filmed[number] = self.film(number)
        return self._filmed[number]

    def film(self, number: int) -> Reel:
        rng = np.random.default_rng(number)
        rendered = bool(rng.random() < self.studio.rendered_share)
        views = int(rng.choice(list(_VIEWS[rendered]), p=list(_VIEWS[rendered].values())))
        count = max(1, self._size * 13 // max(views, 13))
        return _reel(self.studio.film(count, views, rendered, rng), self.encoder)


@lru_cache(1)
def reels_of(sources: tuple[Source, ...], size: int) -> Reels:
    """Networks that are trained one after another share their reels."""
    return Reels(sources, size)
