"""The networks on a CPU, in ONNX Runtime. The graphs have no weights, so they take anyone's.

Each item of a batch runs alone. That costs little, as the networks are small, and it makes an answer the same to the
last bit whatever the batch and the number of threads.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.shared import parallel
from roomlight.shared.arrays import Floats

# Otherwise ONNX Runtime reports its use to its makers, from the moment that it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, InvalidGraph, RuntimeException

MISFITS = Fail, InvalidArgument, InvalidGraph, RuntimeException
_EIGHT_BIT = re.compile(r"model\.encoder\..*(_proj|fc\d)\.weight")
_FATAL = 4
_MOST_THREADS = 4
_VNNI = 23  # OpenCV's CPU_AVX_512VNNI


def as_graphs_take(parameters: Iterable[tuple[str, NDArray[Any]]]) -> Iterator[tuple[str, NDArray[Any]]]:
    """The encoder's matrices go back to the eight bits that they are stored in, with a scale for each output."""
    for name, array in parameters:
        if _EIGHT_BIT.fullmatch(name):
            scale = abs(array).max(1).clip(min=1e-12) / 127
            yield name, np.rint(array.T / scale).astype(np.int8, order="C")
            yield f"{name}.scale", scale
        elif array.dtype == np.float32 and not name.endswith("mask_token"):  # The others serve only training.
            yield name, np.ascontiguousarray(array)


class Session:
    """Raises one of MISFITS if the arrays are not the graph's. Only the encoder is large enough to share out."""

    def __init__(self, graph: Path, arrays: Mapping[str, NDArray[Any]], *, shared_out: bool = False) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(parallel.cores(), _MOST_THREADS) if shared_out else 1
        options.log_severity_level = _FATAL
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Without VNNI, x86's quickest eight-bit products overflow. The slower ones give the same sums.
        options.add_session_config_entry("session.x64quantprecision", "0" if cv2.checkHardwareSupport(_VNNI) else "1")
        # Kept, because the session may refer to them.
        self._values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, arrays.values()))
        options.add_external_initializers(list(arrays), self._values)
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._names = [each.name for each in self._session.get_inputs()]

    def __call__(self, *inputs: Floats) -> list[Floats]:
        def run(row: int) -> list[Floats]:
            return self._session.run(None, {k: v[row : row + 1] for k, v in zip(self._names, inputs, strict=True)})

        rows = parallel.each(run, range(len(inputs[0])))
        return rows[0] if len(rows) == 1 else [np.concatenate(each) for each in zip(*rows, strict=True)]
