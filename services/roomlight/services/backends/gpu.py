"""The networks on a GPU: in half precision, and replayed from CUDA graphs, which launch all their kernels at once."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.services.backends.plain import outputs
from roomlight.services.runtime.tensors import device_of
from roomlight.shared.arrays import Floats

BATCH_SIZES = (1, 5, 16, 40)
_WARM_UPS = 3
# A graph has one set of buffers, and only one graph can be captured at a time.
_turn = threading.RLock()


def halved(module: nn.Module) -> nn.Module:
    """With those parts in float16 that have a `halve` method. Logarithms and exponentials stay in float32."""
    for part in module.modules():
        if callable(halve := getattr(part, "halve", None)):
            halve()
    return module


def captured[Result](function: Callable[[], Result], pool: Any) -> tuple[Any, Result]:
    """A CUDA graph of the function, and the tensors that each replay overwrites."""
    side, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):  # Compiling and choosing algorithms cannot be recorded, so they happen here.
        for _ in range(_WARM_UPS):
            function()
    torch.cuda.current_stream().wait_stream(side)
    with _turn, torch.cuda.graph(graph, pool=pool, capture_error_mode="thread_local"):
        return graph, function()


@dataclass(frozen=True)
class Recording:
    """`replay` reads the inputs and overwrites the outputs."""

    replay: Callable[[], None]
    inputs: Sequence[Tensor]
    outputs: Sequence[Tensor]


class Graphed:
    """Pads each batch to one of a few sizes, and captures a graph when it first meets a shape."""

    def __init__(self, module: nn.Module, batch_sizes: Sequence[int] = BATCH_SIZES) -> None:
        self.module, self._batch_sizes = module, batch_sizes
        self._recordings: dict[tuple[tuple[int, ...], ...], Recording] = {}
        self._pool: Any = None  # The graphs share their memory, since each one's outputs are read before the next runs.

    def __call__(self, *inputs: Floats) -> list[Floats]:
        most = self._batch_sizes[-1]
        parts = [self._run([each[at : at + most] for each in inputs]) for at in range(0, len(inputs[0]), most)]
        return parts[0] if len(parts) == 1 else [np.concatenate(each) for each in zip(*parts, strict=True)]

    @torch.inference_mode()
    def _run(self, inputs: Sequence[Floats]) -> list[Floats]:
        count = len(inputs[0])
        size = next(size for size in self._batch_sizes if size >= count)
        shapes = tuple((size, *each.shape[1:]) for each in inputs)
        with _turn:
            if shapes not in self._recordings:
                buffers = [torch.ones(shape, device=device_of(self.module)) for shape in shapes]
                self._recordings[shapes] = self.record(buffers)
            recording = self._recordings[shapes]
            # The spare rows hold whatever was there last. No row's answer depends on another.
            for buffer, each in zip(recording.inputs, inputs, strict=True):
                buffer[:count].copy_(torch.from_numpy(each))
            recording.replay()
            return [each[:count].to("cpu", copy=True).numpy() for each in recording.outputs]

    def record(self, inputs: Sequence[Tensor]) -> Recording:
        graph, results = captured(lambda: outputs(self.module, inputs), self._pool)
        self._pool = graph.pool()
        return Recording(graph.replay, inputs, results)
