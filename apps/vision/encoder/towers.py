"""SigLIP's two transformers as ONNX graphs, each for a single picture or text."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from .checkpoint import Checkpoint, Linear
from .graph import Graph
from .merging import merge_tokens
from .runtime import INPUT
from .store import Tower

# Writes one of a block's four large layers: (graph, layer's name, input, layer) -> output.
LayerWriter = Callable[[Graph, str, str, Linear], str]


def write_tower(
    checkpoint: Checkpoint, tower: Tower, path: Path, layers: LayerWriter, *, merge: bool = False
) -> None:
    """`merge` lets the image tower drop a third of its tokens halfway up."""
    if tower == "image":
        _ImageTower(checkpoint, Graph(path), layers).write(merge=merge)
    else:
        _TextTower(checkpoint, Graph(path), layers).write()


class _Transformer:
    tower: Tower
    prefix: str

    def __init__(self, checkpoint: Checkpoint, graph: Graph, layers: LayerWriter) -> None:
        self.checkpoint = checkpoint
        self.graph = graph
        self.layers = layers
        self.architecture = checkpoint.architectures[self.tower]
        self.positions = checkpoint.tensor(f"{self.prefix}.embeddings.position_embedding.weight")
        self.width = self.positions.shape[1]

    def linear(self, name: str) -> Linear:
        return self.checkpoint.linear(f"{self.prefix}.{name}")

    def norm(self, tokens: str, name: str) -> str:
        layer = self.linear(name)
        return self.graph.add(
            "LayerNormalization",
            tokens,
            layer.weight,
            layer.bias,
            epsilon=self.architecture.epsilon,
        )

    def gelu(self, tokens: str) -> str:
        return self.graph.add("FastGelu", tokens, domain="com.microsoft")

    def attend(self, queries: str, keys: str, values: str, score_bias: str | None) -> str:
        operands = [self.graph.reshape(each, 1, -1, self.width) for each in (queries, keys, values)]
        if score_bias:
            operands += ["", "", score_bias]  # Skips the projections' bias and the padding mask.
        mixed = self.graph.add(
            "MultiHeadAttention",
            *operands,
            num_heads=self.architecture.heads,
            domain="com.microsoft",
        )
        return self.graph.reshape(mixed, -1, self.width)

    def last_token(self, tokens: str) -> str:
        return self.graph.add("Gather", tokens, np.array([-1], dtype=np.int64))

    def attention_step(
        self,
        tokens: str,
        index: int,
        score_bias: str | None = None,
        *,
        last_token_only: bool = False,
    ) -> str:
        graph, block = self.graph, f"encoder.layers.{index}"
        parts = [self.linear(f"{block}.self_attn.{part}_proj") for part in "qkv"]
        qkv = Linear(np.hstack([p.weight for p in parts]), np.hstack([p.bias for p in parts]))
        normed = self.norm(tokens, f"{block}.layer_norm1")
        projected = self.layers(graph, f"{index}.qkv", normed, qkv)
        queries, keys, values = graph.add_many("Split", 3, projected, axis=1, num_outputs=3)
        if last_token_only:
            tokens, queries = self.last_token(tokens), self.last_token(queries)
        mixed = self.attend(queries, keys, values, score_bias)
        out = self.layers(graph, f"{index}.out", mixed, self.linear(f"{block}.self_attn.out_proj"))
        return graph.add("Add", tokens, out)

    def mlp_step(self, tokens: str, index: int) -> str:
        graph, block = self.graph, f"encoder.layers.{index}"
        normed = self.norm(tokens, f"{block}.layer_norm2")
        wide = self.layers(graph, f"{index}.fc1", normed, self.linear(f"{block}.mlp.fc1"))
        out = self.layers(graph, f"{index}.fc2", self.gelu(wide), self.linear(f"{block}.mlp.fc2"))
        return graph.add("Add", tokens, out)


class _TextTower(_Transformer):
    tower = "text"
    prefix = "text_model"

    def write(self) -> None:
        tokens = self.graph.add("Add", INPUT, self.positions)
        blocks = self.architecture.blocks
        for index in range(blocks):
            # The head reads the last token alone, so the last block need not finish the others.
            tokens = self.attention_step(tokens, index, last_token_only=index == blocks - 1)
            tokens = self.mlp_step(tokens, index)
        vector = self.graph.linear(self.norm(tokens, "final_layer_norm"), self.linear("head"))
        self.graph.save(self.positions.shape, vector)


class _ImageTower(_Transformer):
    tower = "image"
    prefix = "vision_model"

    def write(self, *, merge: bool) -> None:
        graph, patches = self.graph, len(self.positions)
        tokens = graph.add("Add", self.embed_patches(), self.positions)
        log_sizes = score_bias = None
        for index in range(self.architecture.blocks):
            tokens = self.attention_step(tokens, index, score_bias)
            if merge and index == self.architecture.blocks // 2:
                looks = self.norm(tokens, f"encoder.layers.{index}.layer_norm2")
                count = patches // 3
                tokens, log_sizes = merge_tokens(
                    graph, tokens, looks, side=math.isqrt(patches), count=count
                )
                left = patches - count
                score_bias = graph.add("Expand", log_sizes, np.array([1, 1, left, left]))
            tokens = self.mlp_step(tokens, index)
        size = self.checkpoint.image_size
        graph.save((size, size, 3), self.pool(self.norm(tokens, "post_layernorm"), log_sizes))

    def embed_patches(self) -> str:
        """Patches do not overlap, so the publisher's convolution is a matrix product."""
        name = f"{self.prefix}.embeddings.patch_embedding"
        kernel = self.checkpoint.tensor(f"{name}.weight")
        patch = kernel.shape[-1]
        across = self.checkpoint.image_size // patch
        grid = self.graph.reshape(INPUT, across, patch, across, patch * 3)
        patches = self.graph.add("Transpose", grid, perm=[0, 2, 1, 3])
        weight = kernel.transpose(2, 3, 1, 0).reshape(-1, self.width)
        return self.graph.linear(
            self.graph.reshape(patches, across * across, -1),
            Linear(weight, self.checkpoint.tensor(f"{name}.bias")),
        )

    def pool(self, tokens: str, log_sizes: str | None) -> str:
        """Attention from one learned query, then an MLP.

        The query is constant, so it folds into the key weights, and tokens can be averaged
        before the value projection. That is the same sum at a fiftieth of the work.
        """
        graph, heads, head = self.graph, self.architecture.heads, f"{self.prefix}.head"
        weights = self.checkpoint.tensor(f"{head}.attention.in_proj_weight")
        query_weight, key_weight, value_weight = weights.reshape(3, heads, -1, self.width)
        biases = self.checkpoint.tensor(f"{head}.attention.in_proj_bias")
        # The key bias moves all of a head's scores alike, which softmax ignores.
        query_bias, _, value_bias = biases.reshape(3, heads, -1)
        query = query_weight @ self.checkpoint.tensor(f"{head}.probe").ravel() + query_bias
        scoring = np.einsum("hd,hdw->hw", query, key_weight) / query.shape[1] ** 0.5

        scores = graph.add("Gemm", scoring, tokens, transB=1)
        shares = graph.add("Softmax", graph.add("Add", scores, log_sizes) if log_sizes else scores)
        averages = graph.reshape(graph.add("MatMul", shares, tokens), heads, 1, self.width)
        values = graph.add("MatMul", averages, value_weight.transpose(0, 2, 1))
        mixed = graph.add("Add", graph.reshape(values, 1, self.width), value_bias.ravel())
        pooled = graph.linear(mixed, self.linear("head.attention.out_proj"))

        wide = graph.linear(self.norm(pooled, "head.layernorm"), self.linear("head.mlp.fc1"))
        return graph.add("Add", pooled, graph.linear(self.gelu(wide), self.linear("head.mlp.fc2")))
