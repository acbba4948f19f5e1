"""What the plain and tuned paths have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor

from roomlight.services.controlnet.messages import Painting
from roomlight.services.controlnet.networks import Base, to_pixels
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.shared.arrays import Bytes, Mask
from roomlight.shared.errors import RoomlightError

# One painting fills a device. Tokenizers and CUDA graphs also hold state while they run.
_one_at_a_time = threading.Lock()


class Painter(ABC):
    def __init__(self, base: Base, controlnets: Mapping[Control, Any], options: ControlNetOptions) -> None:
        self.base, self.controlnets, self.options = base, controlnets, options

    @torch.inference_mode()
    def __call__(self, painting: Painting) -> Bytes:
        with _one_at_a_time:
            decoded = self.decode(self.denoise(painting.resized(self.base.height)))
        if not decoded.isfinite().all():
            raise RoomlightError("the diffusion model's output is not finite; try ROOMLIGHT_CONTROLNET__HALF=false")
        return to_pixels(decoded)

    def canvas(self, painting: Painting) -> tuple[Bytes, Mask]:
        """The picture to paint into and the pixels of it to keep, each as a batch of one."""
        if painting.seen is not None:
            return painting.conditions["rgb"], painting.seen[None]
        shape = 1, self.base.height, 2 * self.base.height
        return np.zeros((*shape, 3), np.uint8), np.zeros(shape, bool)

    @abstractmethod
    def denoise(self, painting: Painting) -> Tensor:
        """The candidates' latents, for a painting of the base model's size."""

    @abstractmethod
    def decode(self, latents: Tensor) -> Tensor:
        """Images from -1 to 1."""
