"""What runs the compact networks: plain torch, ONNX Runtime on a CPU, or CUDA graphs. See docs/tuning.md."""

import os
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from roomlight.services.compact.inference.arrays import Network
from roomlight.services.engines.weights import Weights

# By name, since importing their libraries takes seconds.
_MODULES = {
    "completion": "completion:CompletionNetwork",
    "encoder": "encoder:EncoderNetwork",
    "glance": "glance:GlanceNetwork",
    "intensity": "intensity:IntensityNetwork",
    "pointconv": "pointconv:PointConvRegressor",
    "regression": "regression:AnchorRegressor",
    "segmentation": "segmentation:SegmentationHead",
}
_GPU_DRIVERS = ("/dev/nvidiactl", "/dev/dxg", "/dev/kfd")  # NVIDIA's, WSL's and AMD's


def _has_gpu() -> bool:
    """Only a process that may have one pays for importing torch to ask."""
    driver = sys.platform == "win32" or any(Path(each).exists() for each in _GPU_DRIVERS)
    if not driver or os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        return False
    from roomlight.services.runtime.tensors import best_device

    return best_device().type == "cuda"


def module(weights: Weights, name: str) -> Any:
    """A network as a torch module, on the best device."""
    return weights.load(name, resolve_name(f"roomlight.services.compact.networks.{_MODULES[name]}")())


def network(weights: Weights, name: str) -> Network:
    """PointAR's network is there for comparison, and always runs plain."""
    if not weights.tuned or name == "pointconv":
        from roomlight.services.engines.plain import Plain

        return Plain(module(weights, name))
    if _has_gpu():
        from roomlight.services.engines.gpu import Graphed, halved

        return Graphed(halved(module(weights, name)))
    from roomlight.services.engines.cpu import Session

    return Session(weights, name)
