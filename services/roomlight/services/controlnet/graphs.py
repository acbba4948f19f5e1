"""CUDA graphs: a step's two thousand kernel launches as one."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from roomlight.services.backends import gpu


class Graphs:
    """Records a function once for each name and set of shapes, then replays it. For one thread at a time."""

    def __init__(self) -> None:
        self._recorded: dict[Hashable, tuple[Any, list[Tensor], Tensor]] = {}
        self._pool = torch.cuda.graph_pool_handle()

    def run(self, name: Hashable, function: Callable[..., Tensor], *inputs: Tensor) -> Tensor:
        key = name, *(x.shape for x in inputs)
        if key not in self._recorded:
            slots = [x.clone() for x in inputs]
            graph, output = gpu.captured(partial(function, *slots), self._pool)
            self._recorded[key] = graph, slots, output
        graph, slots, output = self._recorded[key]
        for slot, x in zip(slots, inputs, strict=True):
            slot.copy_(x)
        graph.replay()
        return output.clone()  # The graphs share their memory, so the next replay may overwrite it.

    def forget(self) -> None:
        """Clear the last inputs and outputs, which come from a user's picture."""
        for _, slots, output in self._recorded.values():
            for tensor in (*slots, output):
                tensor.zero_()
