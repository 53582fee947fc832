"""Writing an ONNX graph node by node. Weights go straight to disk, so the model is never in memory as a whole."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from dutyline.inference.weights import Tensor

RUNTIME_DOMAIN = "com.microsoft"

_PAGE = 4096

Operand = str | NDArray[Any] | list[int]
"""The name of a value in the graph, a constant tensor, or constant indices."""


class Graph:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._weights = path.with_suffix(".weights")
        self._graph = onnx.GraphProto(name=path.stem)

    def input(self, name: str, shape: Sequence[int | str], kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        return self._node(kind, operands, 1, attributes)[0]

    def split(self, value: str, parts: int) -> list[str]:
        return self._node("Split", [value], parts, {"axis": -1, "num_outputs": parts})

    def linear(self, value: str, weight: Tensor, bias: Tensor | None = None) -> str:
        """`value @ weight.T + bias` in 8-bit integers, with a scale for each output channel."""
        # Weights get 7 bits: without VNNI, x86 adds pairs of products in 16 bits, and full-range ones would saturate.
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / 64
        integers = np.rint(weight / scale[:, None]).astype(np.int8).T
        offset: list[Operand] = [] if bias is None else ["", bias]
        return self.op("DynamicQuantizeMatMul", value, integers, scale, *offset, domain=RUNTIME_DOMAIN)

    def save(self, **outputs: str) -> None:
        for name, value in outputs.items():
            self._graph.node.append(helper.make_node("Identity", [value], [name]))
            self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        self._path.write_bytes(helper.make_model(self._graph, opset_imports=opsets, ir_version=9).SerializeToString())

    def _node(self, kind: str, operands: Sequence[Operand], results: int, attributes: dict[str, Any]) -> list[str]:
        name = f"{kind}_{len(self._graph.node)}"
        inputs = [operand if isinstance(operand, str) else self._constant(np.asarray(operand)) for operand in operands]
        outputs = [f"{name}_{index}" for index in range(results)]
        self._graph.node.append(helper.make_node(kind, inputs, outputs, name, **attributes))
        return outputs

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        if array.nbytes <= _PAGE:
            self._graph.initializer.append(numpy_helper.from_array(array, name))
            return name
        with self._weights.open("ab") as file:
            file.write(bytes(-file.tell() % _PAGE))  # the runtime maps each tensor into memory
            place = {"location": self._weights.name, "offset": file.tell(), "length": array.nbytes}
            file.write(np.ascontiguousarray(array).data)
        self._graph.initializer.add(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
            external_data=[{"key": key, "value": str(value)} for key, value in place.items()],
        )
        return name
