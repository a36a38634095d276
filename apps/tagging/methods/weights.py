"""Tag weights after Kichou, Mellah and Lasbeur (2013), on arrays. See docs/interests.md."""

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAX_RATING = 5
BEGINNER_EXPERTISE = 1.0
_LAST_DISTINCT_POSITION = 10


def expertise(depths: ArrayLike) -> float:
    """The mean depth of a person's distinct tags. NaN stands for a tag that has none."""
    known = np.asarray(depths, float)
    known = known[~np.isnan(known)]
    return math.fsum(known) / known.size if known.size else BEGINNER_EXPERTISE


def order_factors(positions: ArrayLike) -> NDArray[np.float64]:
    """Positions count from 1."""
    return np.asarray(
        np.exp(-np.minimum(positions, _LAST_DISTINCT_POSITION) / _LAST_DISTINCT_POSITION)
    )


def contributions(
    positions: ArrayLike, ratings: ArrayLike, expertises: ArrayLike
) -> NDArray[np.float64]:
    """What each use of a tag adds to its weight on a resource."""
    trust = np.power(expertises, np.divide(ratings, MAX_RATING))
    return np.asarray(order_factors(positions) * trust)


def tag_weights(
    pairs: ArrayLike, positions: ArrayLike, ratings: ArrayLike, expertises: ArrayLike
) -> NDArray[np.float64]:
    """For each use, the weight of its tag on its resource, summed over everyone who put it there.

    `pairs` has a (tag, resource) row for each use.
    """
    _, group = np.unique(np.reshape(pairs, (-1, 2)), axis=0, return_inverse=True)
    totals = np.bincount(group, contributions(positions, ratings, expertises))
    return np.asarray(totals[group], float)


def commonest(values: Iterable[str] | Counter[str]) -> str:
    """Which spelling or meaning stands for a tag's uses. A blank does only if there is no other."""
    counts = Counter(values)
    return min(filter(None, counts), key=lambda value: (-counts[value], value), default="")
