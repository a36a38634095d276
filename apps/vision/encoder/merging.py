"""Averages a picture's most alike tokens, so that later blocks have fewer to work on.

One step of the bipartite matching in Bolya et al., "Token Merging: Your ViT but Faster" (2023).
"""

import numpy as np

from .graph import Graph


def merge_tokens(
    graph: Graph, tokens: str, looks: str, *, side: int, count: int
) -> tuple[str, str]:
    """Removes `count` of the side * side tokens, judging likeness by the rows of `looks`.

    Returns the remaining tokens and the log of how many patches each stands for. Added to
    attention scores, that lets a merged token count as all of its patches.
    """
    # As on a chessboard, so that a patch can join any of its four neighbours.
    is_host = np.indices((side, side)).sum(axis=0).ravel() % 2 == 0
    hosts, guests = np.flatnonzero(is_host), np.flatnonzero(~is_host)
    across = np.array([1], dtype=np.int64)

    distances = _squared_distances(
        graph, graph.add("Gather", looks, guests), graph.add("Gather", looks, hosts)
    )
    nearest_host = graph.add("ArgMin", distances, axis=1, keepdims=0)
    gaps = graph.add("ReduceMin", distances, across, keepdims=0)
    _, closest_first = graph.add_many("TopK", 2, gaps, np.array([len(guests)]), largest=0)
    moving, staying = graph.add_many(
        "Split", 2, closest_first, np.array([count, len(guests) - count])
    )

    destinations = graph.add("Gather", nearest_host, moving)
    joins = graph.add("Equal", np.arange(len(hosts))[:, None], destinations)
    one = np.array(1, dtype=np.float32)
    membership = graph.add("CastLike", joins, one)
    sizes = graph.add("Add", graph.add("ReduceSum", membership, across), one)

    guest_tokens = graph.add("Gather", tokens, guests)
    arrivals = graph.add("MatMul", membership, graph.add("Gather", guest_tokens, moving))
    sums = graph.add("Add", graph.add("Gather", tokens, hosts), arrivals)
    merged = graph.add(
        "Concat", graph.add("Div", sums, sizes), graph.add("Gather", guest_tokens, staying), axis=0
    )
    singles = np.zeros((len(guests) - count, 1), dtype=np.float32)
    log_sizes = graph.add("Concat", graph.add("Log", sizes), singles, axis=0)
    return merged, graph.reshape(log_sizes, -1)


def _squared_distances(graph: Graph, rows: str, columns: str) -> str:
    across = np.array([1], dtype=np.int64)
    lengths = graph.add(
        "Add",
        graph.add("ReduceSumSquare", rows, across),
        graph.add("ReduceSumSquare", columns, across, keepdims=0),
    )
    return graph.add("Gemm", rows, columns, lengths, alpha=-2.0, transB=1)
