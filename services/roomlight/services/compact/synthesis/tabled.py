"""What the tensor code shares."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from roomlight.shared.arrays import Floats

TINY = 1e-12
_BLOCK = 32  # columns; every width is a multiple of it


class Tabled(nn.Module):
    """A module with no weights. Its constants come from `tables`, and it reads them as `self["name"]`."""

    def __init__(self, tables: Mapping[str, Floats]) -> None:
        super().__init__()
        for name, array in tables.items():
            self.register_buffer(name, torch.tensor(array))

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def filtered(self, name: str, panoramas: Tensor) -> Tensor:
        """(..., H, 2H) panoramas through one of the separable filters."""
        return self[f"{name}_rows"] @ (panoramas @ self[f"{name}_columns"])


def pooled(panoramas: Tensor, factor: int) -> Tensor:
    """(..., H, W), averaged down. In ONNX Runtime this is several times quicker than its own pooling."""
    *leading, height, width = panoramas.shape
    height, width, cells = int(height), int(width), torch.arange(_BLOCK, device=panoramas.device)
    means = (cells[:, None] // factor == cells[: _BLOCK // factor]).float() / factor**2
    rows = panoramas.reshape(-1, factor, width).sum(1)
    return (rows.reshape(-1, _BLOCK) @ means).reshape(*leading, height // factor, width // factor)


def unit(vectors: Tensor) -> Tensor:
    return vectors / (vectors.square().sum(-1, keepdim=True) + 1e-30).sqrt()


def smooth_step(x: Tensor) -> Tensor:
    """From 0 at x = 0 to 1 at x = 1."""
    x = x.clamp(0, 1)
    return x * x * (3 - 2 * x)
