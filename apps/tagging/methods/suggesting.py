"""Which tags a person is likely to give a resource next. See docs/interests.md."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Tag = TypeVar("Tag", int, str)
Floats = NDArray[np.float64]

MIXING_FILE = Path(__file__).with_name("mixing.json")
# How much is looked at, which keeps a suggestion's cost the same in a library of any size.
HISTORY_POSTS = 150
GROUP_FAVOURITES = 30
LEADING_TAGS = 3
RESOURCES_PER_LEADING_TAG = 12

_SMALLEST = 0.01


@dataclass(frozen=True)
class PastPost(Generic[Tag]):
    tags: Sequence[Tag]
    days_ago: float
    others: Mapping[Tag, float]
    """How many other people put each tag on the same resource."""


@dataclass(frozen=True)
class Clues(Generic[Tag]):
    history: Sequence[PastPost[Tag]]
    here: Mapping[Tag, float]
    """How many people put each tag on this resource."""
    neighbours: Sequence[Mapping[Tag, float]]
    """The same for resources that carry its leading tags."""
    favourites: Mapping[Tag, float]
    """On how many resources the group's commonest tags are."""


def likelihoods(clues: Clues[Tag]) -> dict[Tag, float]:
    """For every tag that some clue points to, the chance that the person will use it."""
    tags, table = features(clues)
    hidden_weights, hidden_bias, output_weights, output_bias = _mixing()
    odds = np.maximum(table @ hidden_weights + hidden_bias, 0) @ output_weights + output_bias
    return dict(zip(tags, (1 / (1 + np.exp(-odds.ravel()))).tolist(), strict=True))


def leading_tags(here: Mapping[Tag, float]) -> list[Tag]:
    return sorted(here, key=lambda tag: (-here[tag], tag))[:LEADING_TAGS]


def features(clues: Clues[Tag]) -> tuple[list[Tag], Floats]:
    """The candidates, and a row of evidence for each. No column depends on what a tag says."""
    history = clues.history
    nearby = _votes([(_unit(tags), _cosine(tags, clues.here) ** 2) for tags in clues.neighbours])
    tags = sorted(
        {tag for post in history for tag in post.tags}
        | {*clues.here, *clues.favourites, *dict(Counter(nearby).most_common(GROUP_FAVOURITES))}
    )
    column = {tag: number for number, tag in enumerate(tags)}

    def table(rows: Sequence[Mapping[Tag, float]]) -> Floats:
        filled = np.zeros((len(rows), len(tags)))
        for row, values in zip(filled, rows, strict=True):
            known = column.keys() & values.keys()
            row[[column[tag] for tag in known]] = [values[tag] for tag in known]
        return filled

    used = table([dict.fromkeys(post.tags, 1) for post in history])
    offered = table([post.others for post in history]) > 0
    here, near, favourite = table([clues.here, nearby, clues.favourites])
    ages = np.array([max(post.days_ago, 0) for post in history])
    later = (ages[:, None] > ages).sum(axis=1) + ((ages[:, None] == ages).sum(axis=1) - 1) / 2
    alike = np.array([_cosine(_with(post.others, post.tags), clues.here) for post in history])

    def habit(weights: Floats) -> Floats:
        return np.asarray(weights @ used / (weights.sum() + 1e-9))

    taken = (used * offered).sum(axis=0)
    shares = [
        habit(np.ones(len(history))),
        habit(1 / (1 + later)),
        habit(0.5 ** (later / 3)),
        habit((1 + ages) ** -1.0),
        habit(alike**2),
        habit(alike**6),
        habit(alike**3 / np.sqrt(1 + later)),
        (used * alike[:, None]).max(axis=0, initial=0),
        here / (here.max(initial=0) or 1),
        near / (near.max(initial=0) or 1),
        favourite / (favourite.max(initial=0) or 1),
        # Whether the person follows others in this tag, and whether they use it when others don't.
        (taken + 0.2) / (offered.sum(axis=0) + 1),
        (used.sum(axis=0) - taken) / ((~offered).sum(axis=0) + 1),
    ]
    overall = [
        math.log1p(len(history)),
        math.log1p(here.sum()),
        math.log1p(min(ages, default=0)),
        alike.max(initial=0),
        taken.sum() / (used.sum() or 1),
        used.any(axis=0).sum() / (used.sum() or 1),
    ]
    columns = [*np.log1p(np.array(shares) / _SMALLEST), np.log1p(here), np.log1p(used.sum(axis=0))]
    return tags, np.column_stack([*columns, np.tile(overall, (len(tags), 1))])


def _votes(voters: Sequence[tuple[Mapping[Tag, float], float]]) -> dict[Tag, float]:
    totals: dict[Tag, float] = defaultdict(float)
    for tags, say in voters:
        for tag, value in tags.items():
            totals[tag] += say * value
    return dict(sorted(totals.items()))


def _with(others: Mapping[Tag, float], own: Sequence[Tag]) -> dict[Tag, float]:
    return {**others, **{tag: others.get(tag, 0) + 1 for tag in own}}


def _unit(values: Mapping[Tag, float]) -> dict[Tag, float]:
    length = math.hypot(*values.values())
    return {tag: value / length for tag, value in values.items()}


def _cosine(first: Mapping[Tag, float], second: Mapping[Tag, float]) -> float:
    shared = sum(first[tag] * second[tag] for tag in first.keys() & second.keys())
    return shared and shared / math.hypot(*first.values()) / math.hypot(*second.values())


@cache
def _mixing() -> list[Floats]:
    return [np.array(layer) for layer in json.loads(MIXING_FILE.read_text())]
