"""Random tensors on the training device, all from one numpy generator."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor


@dataclass(frozen=True)
class Dice:
    rng: np.random.Generator
    device: torch.device

    def tensor(self, values: ArrayLike) -> Tensor:
        return torch.from_numpy(np.array(values, np.float32)).to(self.device)

    def uniform(self, low: float, high: float, *shape: int) -> Tensor:
        return self.tensor(self.rng.uniform(low, high, shape))

    def normal(self, mean: float, deviation: float, *shape: int) -> Tensor:
        return self.tensor(self.rng.normal(mean, deviation, shape))

    def chance(self, share: float, *shape: int) -> Tensor:
        """Ones for about this share, and zeros for the rest."""
        return self.tensor(self.rng.random(shape) < share)

    def noise(self, like: Tensor) -> Tensor:
        """Unit normal noise. It is drawn on the device, since there may be a lot of it."""
        generator = torch.Generator(self.device).manual_seed(int(self.rng.integers(2**62)))
        return torch.randn(like.shape, generator=generator, device=self.device)
