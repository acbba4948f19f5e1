"""CUDA graphs: a step's two thousand kernel launches as one."""

from collections.abc import Callable, Hashable
from typing import Any

import torch
from torch import Tensor

from roomlight.services.engines import gpu


class Graphs:
    """Records a function once for each name and set of shapes, then replays it. For one thread at a time."""

    def __init__(self) -> None:
        self._recorded: dict[Hashable, tuple[Any, list[Tensor], Tensor]] = {}
        self._pool = torch.cuda.graph_pool_handle()

    def run(self, name: Hashable, function: Callable[..., Tensor], *inputs: Tensor) -> Tensor:
        key = name, *(x.shape for x in inputs)
        if key not in self._recorded:
            self._recorded[key] = self._record(function, [x.clone() for x in inputs])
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

    def _record(self, function: Callable[..., Tensor], slots: list[Tensor]) -> tuple[Any, list[Tensor], Tensor]:
        stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):  # Compiling and choosing algorithms cannot be recorded, so they happen here.
            function(*slots)
        torch.cuda.current_stream().wait_stream(stream)
        # Another thread may be answering an SH-only request on the same device, but must not record at the same time.
        with gpu._turn, torch.cuda.graph(graph, self._pool, stream, capture_error_mode="thread_local"):
            return graph, slots, function(*slots)
