"""The networks as they were trained: eager torch in float32."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from roomlight.services.runtime.tensors import device_of
from roomlight.shared.arrays import Floats


def outputs(module: nn.Module, inputs: Sequence[Tensor]) -> Sequence[Tensor]:
    answer = module(*inputs)
    return [answer] if isinstance(answer, Tensor) else answer


@dataclass(frozen=True)
class Plain:
    module: nn.Module

    @torch.inference_mode()
    def __call__(self, *inputs: Floats) -> list[Floats]:
        tensors = [torch.from_numpy(each).to(device_of(self.module)) for each in inputs]
        return [each.cpu().numpy() for each in outputs(self.module, tensors)]
