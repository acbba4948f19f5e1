"""What runs networks: eager torch, ONNX Runtime on a CPU, or CUDA graphs on a GPU. Importing this imports no torch."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.errors import UnavailableError

# Every input and output is float32, and its first axis is the batch. Any number of threads may call it.
Network = Callable[..., Sequence[Floats]]

_GPU_DRIVERS = ("/dev/nvidiactl", "/dev/dxg", "/dev/kfd")  # NVIDIA's, WSL's and AMD's


def has_gpu() -> bool:
    """Only a process that may have one pays for importing torch to ask."""
    driver = sys.platform == "win32" or any(Path(each).exists() for each in _GPU_DRIVERS)
    if not driver or os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        return False
    import torch

    return torch.cuda.is_available()


def device_name() -> str:
    """Where this process runs its networks: "cpu", or such as "cuda: NVIDIA L4"."""
    if not has_gpu():
        return "cpu"
    import torch

    return f"cuda: {torch.cuda.get_device_name()}"


def require_gpu() -> None:
    """For a process that was given a GPU: raise with the cause, unless a kernel runs on it."""
    import torch

    try:
        torch.ones(1, device="cuda").sum().item()
    except (AssertionError, RuntimeError) as error:  # A build without CUDA raises the first.
        build = f"torch {torch.__version__}, built for CUDA {torch.version.cuda}"
        raise UnavailableError(f"the GPU cannot be used ({build}): {' '.join(str(error).split())}") from error
    if not has_gpu():
        raise UnavailableError(f"the GPU cannot be used: none of {', '.join(_GPU_DRIVERS)} exists")


def answers(calls: Sequence[tuple[Network, Sequence[Floats]]]) -> list[Sequence[Floats]]:
    """Each call's outputs. Its arrays have no batch axis; calls to one network with the same shapes share a batch."""
    groups: dict[object, list[int]] = {}
    for index, (network, inputs) in enumerate(calls):
        groups.setdefault((id(network), *(each.shape for each in inputs)), []).append(index)
    found: dict[int, Sequence[Floats]] = {}
    for indices in groups.values():
        columns = zip(*(calls[index][1] for index in indices), strict=True)
        outputs = calls[indices[0]][0](*(np.stack(rows) if len(rows) > 1 else rows[0][None] for rows in columns))
        found.update(zip(indices, zip(*outputs, strict=True), strict=True))
    return [found[index] for index in range(len(calls))]
