"""Weight files: safetensors, one a network, each carrying its format version.

A tensor is fp16, or int8 beside NAME.scale, which holds a factor for each row.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from roomlight.shared.errors import InputError

if TYPE_CHECKING:
    from torch import Tensor, nn

FORMAT = "2"
_FORMATS = ("1", FORMAT)
SHIPPED = Path(__file__).with_name("weights")
NAMES = (
    "camera",
    "completion",
    "intensity",
    "regression",
    "pointconv",
    "segmentation",
    "encoder",
    "glance",
    "exemplars",
)


def write_tensors(path: Path, tensors: Mapping[str, Tensor], metadata: Mapping[str, str]) -> None:
    """Write through a temporary file, so that an interruption leaves the old file whole."""
    from safetensors.torch import save

    temporary = path.with_suffix(".partial")
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    temporary.write_bytes(save(plain, {"format": FORMAT, **metadata}))
    temporary.replace(path)


def _read(path: Path, framework: str) -> tuple[dict[str, Any], dict[str, str]]:
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, framework) as file:
            tensors, metadata = {name: file.get_tensor(name) for name in file.keys()}, file.metadata() or {}  # noqa: SIM118
    except (SafetensorError, OSError, TypeError) as error:
        raise InputError(f"cannot read {path}: {error}") from error
    if metadata.get("format") not in _FORMATS:
        raise InputError(f"{path} has weight format {metadata.get('format')}, but this roomlight reads up to {FORMAT}")
    return tensors, metadata


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    return _read(path, "pt")


def from_format_1(name: str, tensors: Mapping[str, Any]) -> dict[str, Any]:
    """A network's tensors, or the optimiser's for them, in today's shapes. They give the same answers.

    The completion network loses what it had for flow steps: its first three inputs and outputs, each folded into four
    channels, which were zero at the step that gave the expected light. The intensity network gains four inputs.
    """
    changes: dict[tuple[str, str], Callable[[Any], Any]] = {
        ("completion", "conv_in.weight"): lambda tensor: tensor[:, 12:],
        ("completion", "conv_out.weight"): lambda tensor: tensor[12:],
        ("completion", "conv_out.bias"): lambda tensor: tensor[12:],
        ("intensity", "conv_in.weight"): lambda tensor: _widened(tensor, 4 * 16),
    }
    own = {f"body.unet.{key}": change for (network, key), change in changes.items() if network == name}
    return {key: own[key](tensor) if key in own and tensor.ndim else tensor for key, tensor in tensors.items()}


def _widened(tensor: Any, inputs: int) -> Any:
    """An array or a tensor of a layer's weights, with zeros for more inputs."""
    wider = tensor[:, [*range(tensor.shape[1]), *[0] * inputs]]
    wider[:, -inputs:] = 0
    return wider


def quantised(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """With eight bits for each number of the matrices."""
    result = {name: tensor.half() for name, tensor in tensors.items()}
    for name, tensor in tensors.items():
        if tensor.ndim > 1:
            scale = tensor.abs().amax(-1, keepdim=True).clamp(min=1e-12) / 127
            result |= {name: (tensor / scale).round().char(), f"{name}.scale": scale}
    return result


@dataclass(frozen=True)
class Weights:
    """A folder from `roomlight train`. The shipped weights stand in for the networks that it lacks."""

    folder: Path | None = None
    tuned: bool = True

    def __post_init__(self) -> None:
        if self.folder and not any((self.folder / f"{name}.safetensors").is_file() for name in NAMES):
            raise InputError(f"{self.folder} holds no roomlight weights, such as completion.safetensors")

    def path(self, name: str) -> Path:
        own = (self.folder or SHIPPED) / f"{name}.safetensors"
        return own if own.is_file() else SHIPPED / own.name

    def stored(self, name: str) -> dict[str, NDArray[Any]]:
        """A file's arrays as they are."""
        return _read(self.path(name), "np")[0]

    def parameters(self, name: str) -> Iterator[tuple[str, NDArray[Any]]]:
        """A network's parameters by name, with all but its counters as float32."""
        arrays, metadata = _read(self.path(name), "np")
        if metadata["format"] == "1":
            arrays = from_format_1(name, arrays)
            if name in ("glance", "intensity"):  # Their newer branches are all zero, which adds nothing.
                arrays = {key: np.zeros_like(array) for key, array in Weights().stored(name).items()} | arrays
        for key in arrays.keys() - {f"{key}.scale" for key in arrays}:
            array = np.multiply(arrays[key], arrays[f"{key}.scale"]) if f"{key}.scale" in arrays else arrays[key]
            yield key, array.astype(np.float32, copy=False) if array.dtype.kind == "f" else array

    def misfit(self, name: str) -> InputError:
        return InputError(f"{self.path(name)} does not fit the {name} network")

    def load[Network: nn.Module](self, name: str, network: Network) -> Network:
        """Fill a network, and make it ready for inference on the best device."""
        import torch

        from roomlight.services.runtime.tensors import best_device

        try:
            network.load_state_dict({key: torch.tensor(array) for key, array in self.parameters(name)}, assign=True)
        except RuntimeError as error:
            raise self.misfit(name) from error
        return network.to(best_device()).eval().requires_grad_(False)

    def digest(self) -> str:
        """Changes whenever any weight does."""
        paths = filter(Path.is_file, map(self.path, NAMES))
        return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()
