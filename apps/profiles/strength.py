"""How strong an interest is: one formula, of which each ranking is a setting.

`classic` is that of Kichou, Mellah and Lasbeur (2013), and `popularity` their baseline. See
docs/methods.md.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Stands in for the depth of a tag that WordNet lacks; about that of an everyday noun.
NEUTRAL_DEPTH = 8.0
# Raise this when the same tags would give other strengths, and every profile is made again.
FORMULA_VERSION = 1


@dataclass(frozen=True)
class Ranking:
    crowd: float
    """The power of a tag's weight: 1 takes the crowd's word in full, 0 only counts uses."""
    specificity: float = 0
    """The power of the tag's own depth."""
    half_life_days: float = math.inf


RANKINGS = {
    "strength": Ranking(crowd=0.5, specificity=0.5, half_life_days=730),
    "classic": Ranking(crowd=1),
    "popularity": Ranking(crowd=0),
}


@dataclass(frozen=True)
class Uses:
    """One person's uses of tags, an entry for each."""

    tags: NDArray[np.int64]
    weights: Floats
    depths: Floats
    """NaN where a tag has none."""
    days: Floats
    """When, from any origin."""


def strengths(uses: Uses, ranking: Ranking) -> tuple[NDArray[np.int64], Floats]:
    """Return the distinct tags, ascending, and the strength of each."""
    # Age counts from the person's latest use, so a profile changes only when tags do.
    age = uses.days.max(initial=-math.inf) - uses.days
    depth = np.nan_to_num(uses.depths, nan=NEUTRAL_DEPTH) / NEUTRAL_DEPTH
    evidence = (
        uses.weights**ranking.crowd
        * depth**ranking.specificity
        * 0.5 ** (age / ranking.half_life_days)
    )
    tags, group = np.unique(uses.tags, return_inverse=True)
    return tags, np.asarray(np.bincount(group, evidence), float)
