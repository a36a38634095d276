"""Writes a transformer's large layers in 8-bit integers. docs/encoder.md explains the recipe.

Smoothing follows Xiao et al., "SmoothQuant" (2023).
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .checkpoint import Floats, Linear
from .graph import Graph

# Without VNNI, x86 adds two u8 * s8 products in 16 bits, and 2 * 255 * 64 just fits.
WEIGHT_LIMIT = 64

GELU_MINIMUM = -0.17
# Most of GELU's outputs are nearly zero, so zero must have a code of its own.
GELU_ZERO_CODE = 16


@dataclass(frozen=True)
class Channels:
    """What each of a layer's input channels held on the tuning samples."""

    mean: Floats
    low: Floats
    high: Floats


class Observer:
    """Writes float layers whose inputs can be read back, and gathers their statistics."""

    def __init__(self) -> None:
        self._seen: dict[str, list[Floats]] = {}

    def __call__(self, graph: Graph, name: str, values: str, layer: Linear) -> str:
        self._seen[name] = []
        graph.expose(values, name)
        return graph.linear(values, layer)

    def record(self, outputs: dict[str, Floats]) -> None:
        for name, seen in self._seen.items():
            values = outputs[name]
            seen.append(np.stack([values.mean(axis=0), values.min(axis=0), values.max(axis=0)]))

    def channels(self) -> dict[str, Channels]:
        result = {}
        for name, seen in self._seen.items():
            means, lows, highs = np.stack(seen, axis=1)
            result[name] = Channels(means.mean(axis=0), lows.min(axis=0), highs.max(axis=0))
        return result


def float_layer(graph: Graph, name: str, values: str, layer: Linear) -> str:
    return graph.linear(values, layer)


@dataclass(frozen=True)
class Int8Layers:
    channels: dict[str, Channels]
    keep_float: Collection[str]

    def __call__(self, graph: Graph, name: str, values: str, layer: Linear) -> str:
        if name in self.keep_float:
            return graph.linear(values, layer)
        write = _scaled_per_token if name.endswith("fc2") else _scaled_as_a_whole
        return write(graph, values, layer, self.channels[name])


def _scaled_as_a_whole(graph: Graph, values: str, layer: Linear, channels: Channels) -> str:
    """Centres the channels and evens out their ranges, so that one scale suits them all."""
    reach = np.maximum(channels.high - channels.mean, channels.mean - channels.low)
    smoothing = np.sqrt(np.maximum(reach, 1e-3) / np.maximum(abs(layer.weight).max(axis=1), 1e-5))
    codes, steps = _round_weights(layer.weight * smoothing[:, None])
    smoothed = graph.add("Mul", graph.add("Sub", values, channels.mean), 1 / smoothing)
    bias = layer.bias + channels.mean @ layer.weight
    return graph.add(
        "DynamicQuantizeMatMul", smoothed, codes, steps, "", bias, domain="com.microsoft"
    )


def _scaled_per_token(graph: Graph, values: str, layer: Linear, channels: Channels) -> str:
    """After GELU a few tokens are hundreds of times the others, so each gets its own scale."""
    excess = channels.high / max(np.percentile(channels.high, 90), np.float32(1e-3))
    smoothing = np.sqrt(np.maximum(excess, 1)).astype(np.float32)
    weight = layer.weight * smoothing[:, None]
    codes, steps = _round_weights(weight)
    # Gives back what rounding the weights takes from the average token.
    bias = layer.bias + (channels.mean / smoothing) @ (weight - codes * steps)

    smoothed = graph.add("Mul", values, 1 / smoothing)
    peaks = graph.add("ReduceMax", smoothed, np.array([1], dtype=np.int64))
    scales = graph.add(
        "Max",
        graph.add("Div", peaks, np.array(255 - GELU_ZERO_CODE, dtype=np.float32)),
        np.array(-GELU_MINIMUM / GELU_ZERO_CODE, dtype=np.float32),
    )
    zero, one = np.array(GELU_ZERO_CODE, dtype=np.uint8), np.array(1, dtype=np.float32)
    flat_scales = graph.reshape(scales, -1)
    zeros = graph.add("Expand", zero, graph.add("Shape", flat_scales))
    quantized = graph.add("QuantizeLinear", smoothed, flat_scales, zeros, axis=0)
    product = graph.add(
        "MatMulIntegerToFloat", quantized, codes, one, steps, zero, domain="com.microsoft"
    )
    return graph.add("Add", graph.add("Mul", product, scales), bias)


def _round_weights(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers, and the step that turns each output's numbers back into weights."""
    steps = np.maximum(abs(weight).max(axis=0), 1e-12) / WEIGHT_LIMIT
    return np.rint(weight / steps).astype(np.int8), steps
