"""Attention between things that have a direction."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.runtime.tensors import mixed_precision

_SHARPNESS = (0.0, 1.0, 4.0, 14.0)  # of each head, before training
_HEADS = len(_SHARPNESS)
_ABSENT = -60.0  # added to the logits of padding


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def zeroed[Layer: nn.Module](layer: Layer) -> Layer:
    """So that it starts by adding nothing."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def _heads(values: Tensor) -> Tensor:
    """(B, N, width) to (B, heads, N, width / heads)."""
    return values.unflatten(2, (_HEADS, -1)).transpose(1, 2)


class DirectedBlock(nn.Module):
    """A transformer block in which logit = q·k / sqrt(d) + sharpness · cos(angle), with a sharpness for each head.

    Four columns of each head's dot product add the cosine and hide the padding, so no Q×N mask is ever made.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        learned = width - 4 * _HEADS
        self.own_norm, self.their_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.query, self.key, self.value = (nn.Linear(width, size) for size in (learned, learned, width))
        self.merge = nn.Linear(width, width)
        self.mix = nn.Sequential(nn.LayerNorm(width), perceptron(width, 2 * width, width))
        self.sharpness = nn.Parameter(torch.tensor(_SHARPNESS))
        self.scale = (learned / _HEADS) ** -0.5

    def forward(
        self, x: Tensor, directions: Tensor, sources: Tensor, their_directions: Tensor, absent: Tensor
    ) -> Tensor:
        """x is (B, Q, width), and the sources are (B, N, width). `absent` is (B, N, 1), and 1 for padding."""
        own = functional.pad(self.sharpness[:, None, None] * directions[:, None], (0, 1), value=_ABSENT)
        theirs = torch.cat([their_directions, absent], -1)[:, None].expand(-1, _HEADS, -1, -1)
        with mixed_precision(self):
            sources = self.their_norm(sources)
            query = torch.cat([self.scale * _heads(self.query(self.own_norm(x))), own], -1)
            key, value = torch.cat([_heads(self.key(sources)), theirs], -1), _heads(self.value(sources))
            attended = (query @ key.transpose(2, 3)).softmax(-1) @ value  # On a CPU, torch's fused one trains slower.
            x = x + self.merge(attended.transpose(1, 2).flatten(2))
            return x + self.mix(x)
