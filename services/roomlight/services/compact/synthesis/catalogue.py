"""The tensor code's three graphs by name, and loading each onto the best backend. Importing this imports no torch."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from roomlight.services.backends import Network, has_gpu
from roomlight.services.compact.synthesis.tables import tables
from roomlight.services.config import SynthesisConfig

GRAPHS = Path(__file__).with_name("graphs")
_MODULES = {"room": "drafting:RoomDraft", "landscape": "drafting:LandscapeDraft", "fusing": "fusing:Fusing"}
_STITCHED = {"radiance": (1, 3, 256, 512), "seen": (1, 1, 256, 512)}
INPUTS: dict[str, dict[str, tuple[int | str, ...]]] = {
    "room": {**_STITCHED, "walls": (1, 1, 72, 512), "distances": (1, 512)},
    "landscape": {**_STITCHED, "noises": (1, 2, 256, 512)},
    "fusing": {
        **_STITCHED,
        "clipped": (1, 1, 256, 512),
        "draft": (1, 3, 256, 512),
        "gain": (1, 3, 32, 64),
        "surfaces": (1, "candidates", 3, 32, 64),
        "highlights": (1, "candidates", 3, 32, 64),
        "certainty": (1, "candidates", 64, 128),
        "kind": (1, 3),
        "wanted_maps": (1, "maps"),
    },
}
EXAMPLE_SIZES = {"candidates": 2, "maps": 1}
_GPU_BATCH_SIZES = (1, 4)  # Full-size maps fill a GPU soon, and each size keeps buffers for each count of candidates.


def module(name: str, config: SynthesisConfig) -> Any:
    """As a torch module, on the best device."""
    from roomlight.services.runtime.tensors import best_device

    kind = resolve_name(f"roomlight.services.compact.synthesis.{_MODULES[name]}")
    return kind(tables(name, config)).to(best_device())


def network(name: str, config: SynthesisConfig, *, tuned: bool) -> Network:
    if not tuned:
        from roomlight.services.backends.plain import Plain

        return Plain(module(name, config))
    if has_gpu():
        from roomlight.services.backends.gpu import Graphed

        return Graphed(module(name, config), _GPU_BATCH_SIZES)
    from roomlight.services.backends.cpu import Session

    return Session(GRAPHS / f"{name}.onnx", tables(name, config))


def write_graphs() -> None:
    from roomlight.services.backends.tracing import traced

    config = SynthesisConfig()
    for name, inputs in INPUTS.items():
        model = traced(module(name, config), inputs, EXAMPLE_SIZES, tables(name, config))
        (GRAPHS / f"{name}.onnx").write_bytes(model.SerializeToString())
