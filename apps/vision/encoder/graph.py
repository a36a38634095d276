"""Writes an ONNX graph node by node."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from .checkpoint import Linear
from .runtime import INPUT, OUTPUT

# Fixed, so that a newer onnx package cannot write what an older runtime cannot read.
IR_VERSION = 10
OPSETS = {"": 20, "com.microsoft": 1}

INLINE_BYTES = 1024
PAGE_BYTES = 4096

Operand = str | NDArray[Any]


class Graph:
    """Weights go straight to a file beside the graph, so only one layer is ever in memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._weights = path.with_suffix(".weights")
        self._weights.write_bytes(b"")
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._outputs: list[str] = []

    def add(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        """Adds a node and returns the name of its result. Arrays become constants."""
        return self.add_many(operator, 1, *operands, **attributes)[0]

    def add_many(
        self, operator: str, count: int, *operands: Operand, **attributes: Any
    ) -> list[str]:
        """The same, for an operator with several results."""
        results = [f"{operator}_{len(self._nodes)}_{index}" for index in range(count)]
        self._node(operator, operands, results, attributes)
        return results

    def reshape(self, values: str, *shape: int) -> str:
        return self.add("Reshape", values, np.array(shape, dtype=np.int64))

    def linear(self, values: str, layer: Linear) -> str:
        return self.add("Gemm", values, layer.weight, layer.bias)

    def expose(self, values: str, name: str) -> None:
        self._node("Identity", (values,), [name], {})
        self._outputs.append(name)

    def save(self, input_shape: tuple[int, ...], vector: str) -> None:
        self.expose(vector, OUTPUT)
        graph = helper.make_graph(
            self._nodes,
            self._path.stem,
            [helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, input_shape)],
            [helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in self._outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid(domain, version) for domain, version in OPSETS.items()]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION)
        self._path.write_bytes(model.SerializeToString())

    def _node(
        self,
        operator: str,
        operands: tuple[Operand, ...],
        results: list[str],
        attributes: dict[str, Any],
    ) -> None:
        names = [each if isinstance(each, str) else self._constant(each) for each in operands]
        self._nodes.append(helper.make_node(operator, names, results, **attributes))

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        if array.nbytes <= INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        with self._weights.open("ab") as file:
            file.write(bytes(-file.tell() % PAGE_BYTES))  # Lets the runtime map it.
            place = {"location": self._weights.name, "offset": file.tell(), "length": array.nbytes}
            file.write(array.tobytes())
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name
