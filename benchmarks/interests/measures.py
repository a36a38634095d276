from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import ArrayLike


def best_first(items: ArrayLike, scores: ArrayLike, count: int) -> list[int]:
    """Ties go by the items' numbers, which are random."""
    numbers = np.asarray(items)
    order = np.lexsort((numbers, -np.round(np.asarray(scores, float), 10)))
    return list(numbers[order[:count]].tolist())


def ndcg(ranked: Sequence[int], relevant: Collection[int], count: int) -> float:
    discounts = 1 / np.log2(np.arange(2, count + 2))
    hits = [rank for rank, item in enumerate(ranked[:count]) if item in relevant]
    return float(discounts[hits].sum() / discounts[: len(relevant)].sum())
