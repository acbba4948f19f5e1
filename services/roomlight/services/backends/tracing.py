"""Tracing torch modules into the graphs that `cpu` runs. It needs the `dev` extra."""

import warnings
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import onnx
import torch
from numpy.typing import NDArray

# Each input's shape, by name. A named size may vary.
Shapes = Mapping[str, tuple[int | str, ...]]


def examples(inputs: Shapes, sizes: Mapping[str, int]) -> tuple[torch.Tensor, ...]:
    shapes = ([sizes[n] if isinstance(n, str) else n for n in shape] for shape in inputs.values())
    return tuple(torch.rand(shape, generator=torch.Generator().manual_seed(0)) for shape in shapes)


def traced(
    module: torch.nn.Module, inputs: Shapes, sizes: Mapping[str, int], arrays: Mapping[str, NDArray[Any]]
) -> Any:
    """An ONNX model that names the module's `arrays`, but does not hold them."""
    varying = {key: {i: n for i, n in enumerate(shape) if isinstance(n, str)} for key, shape in inputs.items()}
    stream = BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.cpu().requires_grad_(),  # With gradients on, transformer layers keep to operations that ONNX has.
            examples(inputs, sizes),
            stream,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes=varying,
            opset_version=20,
            export_params=False,
            do_constant_folding=False,
            dynamo=False,
        )
    model = onnx.load_from_string(stream.getvalue())
    del model.graph.input[len(inputs) :]
    for node in model.graph.node:
        node.ClearField("name")
    for key, array in sorted(arrays.items()):
        kind = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        absent = model.graph.initializer.add(name=key, data_type=kind, dims=array.shape)
        absent.data_location = onnx.TensorProto.EXTERNAL
        absent.external_data.add(key="location", value="absent")
    return model
