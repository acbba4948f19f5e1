"""The tuned path's attention, and the small operations that are worth fusing on a GPU."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Self

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.controlnet.options import Attention


def _sdpa(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    query, key, value = (x.transpose(1, 2) for x in (query, key, value))
    return functional.scaled_dot_product_attention(query, key, value).transpose(1, 2)


def _norm(x: Tensor, groups: int, weight: Tensor, bias: Tensor, epsilon: float) -> Tensor:
    return functional.group_norm(x, groups, weight, bias, epsilon).contiguous(memory_format=torch.channels_last)


def _activate(x: Tensor, groups: int, weight: Tensor, bias: Tensor, epsilon: float) -> Tensor:
    return functional.silu(_norm(x, groups, weight, bias, epsilon), inplace=True)


def _gate(x: Tensor) -> Tensor:
    value, gate = x.chunk(2, -1)
    return value * functional.gelu(gate)


@dataclass(frozen=True)
class Kernels:
    attend: Callable[[Tensor, Tensor, Tensor], Tensor]  # each (batch, tokens, heads, channels)
    norm: Callable[[Tensor, int, Tensor, Tensor, float], Tensor]
    activate: Callable[[Tensor, int, Tensor, Tensor, float], Tensor]
    gate: Callable[[Tensor], Tensor]

    @classmethod
    def of(cls, attention: Attention, *, compiled: bool) -> Self:
        """Compiling only these, for any shape, takes seconds; whole networks take minutes for each batch size."""
        attend = _sdpa if attention == "sdpa" else import_module("xformers.ops").memory_efficient_attention
        if not compiled:
            return cls(attend, _norm, _activate, _gate)
        fuse = torch.compile(dynamic=True)
        return cls(attend, fuse(_norm), fuse(_activate), fuse(_gate))
