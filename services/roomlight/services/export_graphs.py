"""Tracing the torch networks into the graphs that ONNX Runtime runs. After changing a network, run this module."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

from onnx import helper

from roomlight.services.backends.cpu import as_graphs_take
from roomlight.services.backends.tracing import traced
from roomlight.services.compact import catalogue
from roomlight.services.compact.catalogue import EXAMPLE_SIZES, GRAPHS, INPUTS
from roomlight.services.compact.synthesis.catalogue import write_graphs
from roomlight.services.compact.weight_files import Weights

_DOMAIN = "com.microsoft"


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
            yield node


def exported(name: str) -> bytes:
    arrays = dict(as_graphs_take(Weights().parameters(name)))
    model = traced(catalogue.module(Weights(), name), INPUTS[name], EXAMPLE_SIZES, arrays)
    nodes = list(_in_eight_bits(model.graph.node, arrays))
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    return model.SerializeToString()


if __name__ == "__main__":
    for each in INPUTS:
        (GRAPHS / f"{each}.onnx").write_bytes(exported(each))
    write_graphs()
