"""What a painter takes. It needs no torch."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from roomlight.services.controlnet.options import Control
from roomlight.shared.arrays import Bytes, Mask


@dataclass(frozen=True)
class Painting:
    """Panoramas to generate. The answer is (candidates, h, 2h, 3) bytes, at the base model's own size."""

    prompt: str
    conditions: Mapping[Control, Bytes]  # (1 or candidates, H, 2H, 3)
    seen: Mask | None  # the pixels of the RGB condition to paint round; None paints everything afresh
    seed: int
    candidates: int

    def resized(self, height: int) -> Self:
        def fitted(image: Bytes) -> Bytes:
            return np.asarray(cv2.resize(image, (2 * height, height), interpolation=cv2.INTER_AREA), np.uint8)

        conditions = {name: np.stack(list(map(fitted, images))) for name, images in self.conditions.items()}
        seen = None if self.seen is None else fitted(self.seen * np.uint8(255)) == 255
        return replace(self, conditions=conditions, seen=seen)
