"""How strong an interest is: one formula, of which each ranking is a setting.

`classic` is that of Kichou, Mellah and Lasbeur (2013), and `popularity` their baseline. See
docs/interests.md.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from apps.tagging.methods.meanings import NEUTRAL_DEPTH

Floats = NDArray[np.float64]
Ids = NDArray[np.int64]

# Raise this when the same tags would give other strengths, and every profile is made again.
FORMULA_VERSION = 1
# Somebody who has tagged only a few things has not moved on from any of them.
_SHORTEST_HALF_LIFE_POSTS = 5


@dataclass(frozen=True)
class Ranking:
    own: float
    """The power of what the person's own use adds to a tag's weight."""
    crowd: float
    """The power of the factor by which other people's uses raise that weight."""
    specificity: float = 0
    """The power of the tag's own depth."""
    half_life: float = math.inf
    """A use counts half once this share of the person's posts came after it."""


RANKINGS = {
    "strength": Ranking(own=1, crowd=0.1, specificity=2, half_life=0.2),
    "classic": Ranking(own=1, crowd=1),
    "popularity": Ranking(own=0, crowd=0),
}


@dataclass(frozen=True)
class Uses:
    """One person's uses of tags, an entry for each."""

    tags: Ids
    resources: Ids
    contributions: Floats
    weights: Floats
    """The contribution, plus those of everyone else who put the tag on the resource."""
    depths: Floats
    """NaN where a tag has none."""
    days: Floats
    """Since 1970."""


def strengths(uses: Uses, ranking: Ranking) -> tuple[Ids, Floats]:
    """Return the distinct tags, ascending, and the strength of each."""
    tags, group = np.unique(uses.tags, return_inverse=True)
    return tags, np.asarray(np.bincount(group, evidence(uses, ranking)), float)


def evidence(uses: Uses, ranking: Ranking) -> Floats:
    """What each use adds to its tag's strength."""
    return np.asarray(
        uses.contributions**ranking.own
        * (uses.weights / uses.contributions) ** ranking.crowd
        * _specificity(uses, ranking)
        * recency(uses.resources, uses.days, ranking)
    )


def factors(uses: Uses, ranking: Ranking, orders: Floats, if_certain: Floats) -> dict[str, Floats]:
    """For each distinct tag, the factors that lead from its number of uses to its strength.

    `if_certain` is what each use would contribute at full confidence.
    """
    full, specific = evidence(uses, ranking), _specificity(uses, ranking)
    # Each stage takes one more ingredient into account than the one before.
    stages = {
        "order": orders**ranking.own,
        "expertise": if_certain**ranking.own,
        "confidence": uses.contributions**ranking.own,
        "others": full / specific / recency(uses.resources, uses.days, ranking),
        "recency": full / specific,
        "specificity": full,
    }
    _, group = np.unique(uses.tags, return_inverse=True)
    totals = np.array([np.bincount(group), *(np.bincount(group, each) for each in stages.values())])
    return dict(zip(stages, totals[1:] / totals[:-1], strict=True))


def _specificity(uses: Uses, ranking: Ranking) -> Floats:
    depths = np.nan_to_num(uses.depths, nan=NEUTRAL_DEPTH)
    return np.asarray((depths / NEUTRAL_DEPTH) ** ranking.specificity)


def recency(resources: Ids, days: Floats, ranking: Ranking) -> Floats:
    """Age is counted in posts, so a profile changes only when tags do, at any pace of tagging.

    A day's posts are equally old, since an import comes in no meaningful order.
    """
    posted, _ = post_days(resources, days)
    later = len(posted) - np.searchsorted(np.sort(posted), np.floor(days), side="right")
    half_life = max(ranking.half_life * (len(posted) or 1), _SHORTEST_HALF_LIFE_POSTS)
    return np.asarray(0.5 ** (later / half_life))


def post_days(resources: Ids, days: Floats) -> tuple[Floats, Ids]:
    """The whole day on which each post got its latest tag, and the post of each use."""
    distinct, post = np.unique(resources, return_inverse=True)
    latest = np.full(len(distinct), -np.inf)
    np.maximum.at(latest, post, np.floor(days))
    return latest, post


def portrait(values: Floats) -> Floats:
    """Strengths on a scale where the dot product of two people's is how alike they are, 0 to 1."""
    return np.asarray(np.sqrt(values / (values.sum() or 1)))
