"""Tracing the torch networks into the graphs that ONNX Runtime runs. After changing a network, run this module."""

import warnings
from collections.abc import Container, Iterator, Sequence
from io import BytesIO
from typing import Any

import onnx
import torch
from onnx import helper

from roomlight.services.backends.cpu import as_graphs_take
from roomlight.services.compact import catalogue
from roomlight.services.compact.catalogue import EXAMPLE_SIZES, GRAPHS, INPUTS
from roomlight.services.compact.synthesis.catalogue import write_graphs
from roomlight.services.compact.weight_files import Weights

_DOMAIN = "com.microsoft"


def examples(name: str) -> tuple[torch.Tensor, ...]:
    shapes = ([EXAMPLE_SIZES[n] if isinstance(n, str) else n for n in shape] for shape in INPUTS[name].values())
    return tuple(torch.rand(shape, generator=torch.Generator().manual_seed(0)) for shape in shapes)


def _traced(name: str) -> Any:
    varying = {key: {i: n for i, n in enumerate(shape) if isinstance(n, str)} for key, shape in INPUTS[name].items()}
    # With gradients on, torch's transformer layers keep to operations that ONNX has.
    module, stream = catalogue.module(Weights(), name).cpu().requires_grad_(), BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module,
            examples(name),
            stream,  # type: ignore[arg-type]
            input_names=list(INPUTS[name]),
            dynamic_axes=varying,
            opset_version=20,
            export_params=False,
            do_constant_folding=False,
            dynamo=False,
        )
    return onnx.load_from_string(stream.getvalue())


def _in_eight_bits(nodes: Sequence[Any], names: Container[str]) -> Iterator[Any]:
    """A linear layer is traced as a Transpose of its matrix, then a MatMul."""
    matrices = {}
    for node in nodes:
        if node.op_type == "Transpose" and f"{node.input[0]}.scale" in names:
            matrices[node.output[0]] = node.input[0]
        elif node.op_type == "MatMul" and node.input[1] in matrices:
            inputs = [node.input[0], matrices[node.input[1]], f"{matrices[node.input[1]]}.scale"]
            yield helper.make_node("DynamicQuantizeMatMul", inputs, node.output, domain=_DOMAIN)
        else:
            node.ClearField("name")
            yield node


def exported(name: str) -> bytes:
    model, arrays = _traced(name), dict(sorted(as_graphs_take(Weights().parameters(name))))
    graph = model.graph
    nodes = list(_in_eight_bits(graph.node, arrays))
    del graph.node[:]
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    del graph.input[len(INPUTS[name]) :]
    for key, array in arrays.items():
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        absent = graph.initializer.add(name=key, data_type=kind, dims=array.shape)
        absent.data_location = onnx.TensorProto.EXTERNAL
        absent.external_data.add(key="location", value="absent")
    return model.SerializeToString()


if __name__ == "__main__":
    for each in INPUTS:
        (GRAPHS / f"{each}.onnx").write_bytes(exported(each))
    write_graphs()
