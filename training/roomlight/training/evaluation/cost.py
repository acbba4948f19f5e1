"""The cost of the SH regressors, side by side."""

import time
from collections.abc import Mapping

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from roomlight.services.compact.inference.regression import RegressionModel
from roomlight.services.runtime.tensors import device_of, to_batch
from roomlight.services.scene.cloud import Cloud
from roomlight.training.evaluation.scores import Table

_REPEATS = 20


def multiply_accumulates(model: RegressionModel, cloud: Cloud) -> int:
    """Of the matrix products. Fused inference kernels hide theirs, so they are turned off for the count."""
    points = to_batch([model.network.points(cloud)], device_of(model.network)).requires_grad_()
    with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        model.network(points)
    return counter.get_total_flops() // 2


def regression_costs(models: Mapping[str, RegressionModel], cloud: Cloud) -> Table:
    """Size, work, and the median time for one probe, with the models taking turns."""
    seconds: dict[str, list[float]] = {name: [] for name in models}
    for _ in range(_REPEATS):
        for name, model in models.items():
            start = time.perf_counter()
            model([cloud])
            seconds[name].append(time.perf_counter() - start)
    return {
        name: {
            "million parameters": sum(p.numel() for p in model.network.parameters()) / 1e6,
            "million multiply-accumulates": multiply_accumulates(model, cloud) / 1e6,
            "milliseconds": float(np.median(seconds[name])) * 1e3,
        }
        for name, model in models.items()
    }
