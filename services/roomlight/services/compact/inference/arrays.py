"""Between images and the batches that networks take."""

from collections.abc import Iterable

import numpy as np

from roomlight.shared.arrays import Floats


def planar(images: Iterable[Floats]) -> Floats:
    """(H, W, C) or (H, W) arrays to (B, C, H, W)."""
    return np.array([np.atleast_3d(image).transpose(2, 0, 1) for image in images], np.float32)


def interleaved(batch: Floats) -> Floats:
    """(B, C, H, W) to (B, H, W, C)."""
    return np.ascontiguousarray(batch.transpose(0, 2, 3, 1))
