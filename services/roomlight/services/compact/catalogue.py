"""The family's networks by name, and loading each onto the best backend. Importing this imports no torch."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from roomlight.services.backends import Network, has_gpu
from roomlight.services.compact.inference.layout import CHANNELS, CONTEXT_COLUMNS, ENCODED_COLUMNS, TOKEN_COLUMNS
from roomlight.services.compact.weight_files import Weights

GRAPHS = Path(__file__).with_name("graphs")

# By name, since importing their libraries takes seconds.
_MODULES = {
    "camera": "camera:CameraNetwork",
    "completion": "completion:CompletionNetwork",
    "encoder": "encoder:EncoderNetwork",
    "glance": "glance:GlanceNetwork",
    "intensity": "intensity:IntensityNetwork",
    "pointconv": "pointconv:PointConvRegressor",
    "regression": "regression:AnchorRegressor",
    "segmentation": "segmentation:SegmentationHead",
}
# The inputs of each network that has a graph. A named size may vary, and is traced at its example.
INPUTS: dict[str, dict[str, tuple[int | str, ...]]] = {
    "camera": {"tokens": (1, "count", ENCODED_COLUMNS), "aspect": (1,)},
    "completion": {"stitched": (1, CHANNELS, 32, 64)},
    "encoder": {"srgb": (1, 3, "height", "width")},
    "glance": {
        "tokens": (1, "count", TOKEN_COLUMNS),
        "stitched": (1, CHANNELS, 32, 64),
        "context": (1, CONTEXT_COLUMNS),
    },
    "intensity": {"stitched": (1, CHANNELS, 64, 128)},
    "regression": {"points": (1, "count", 11)},
    "segmentation": {"patches": (1, 384, "rows", "columns")},
}
EXAMPLE_SIZES = {"height": 98, "width": 140, "count": 200, "rows": 7, "columns": 10}


def module(weights: Weights, name: str) -> Any:
    """A network as a torch module, on the best device."""
    return weights.load(name, resolve_name(f"roomlight.services.compact.networks.{_MODULES[name]}")())


def session(weights: Weights, name: str) -> Network:
    """A network in ONNX Runtime."""
    from roomlight.services.backends import cpu

    try:
        arrays = dict(cpu.as_graphs_take(weights.parameters(name)))
        return cpu.Session(GRAPHS / f"{name}.onnx", arrays, shared_out=name == "encoder")
    except cpu.MISFITS as error:
        raise weights.misfit(name) from error


def network(weights: Weights, name: str) -> Network:
    """PointAR's network is there for comparison. It has no graph, and always runs plain."""
    if not weights.tuned or name not in INPUTS:
        from roomlight.services.backends.plain import Plain

        return Plain(module(weights, name))
    if has_gpu():
        from roomlight.services.backends.gpu import Graphed, halved

        return Graphed(halved(module(weights, name)))
    return session(weights, name)
