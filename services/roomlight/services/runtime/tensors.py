"""Moving arrays between numpy's (H, W, C) and torch's batches."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.shared.arrays import Floats


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def device_of(network: nn.Module) -> torch.device:
    return next(chain(network.parameters(), network.buffers())).device


def mixed_precision(network: nn.Module) -> AbstractContextManager[object]:
    """bfloat16 while training, on hardware that has it."""
    if not network.training:
        return nullcontext()
    device = device_of(network).type
    native = torch.cuda.is_bf16_supported(False) if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device, torch.bfloat16, enabled=native)


def to_batch(arrays: Iterable[Floats], device: torch.device) -> Tensor:
    return torch.from_numpy(np.stack(list(arrays), dtype=np.float32)).to(device)


def to_images(arrays: Iterable[Floats], device: torch.device) -> Tensor:
    """(H, W, C) or (H, W) arrays to (B, C, H, W)."""
    return to_batch(map(np.atleast_3d, arrays), device).permute(0, 3, 1, 2)


def from_images(images: Tensor) -> Floats:
    """(B, C, H, W) to (B, H, W, C)."""
    return images.permute(0, 2, 3, 1).contiguous().float().cpu().numpy()
