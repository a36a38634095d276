"""Which tags a person is likely to give a resource next. See docs/interests.md."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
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
_RIDGE = 0.4
_SITTING_DAYS = 60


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
    """On how many resources a tag is: the group's commonest, this resource's and the person's."""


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
    own = [dict.fromkeys(post.tags, 1.0) for post in history]
    others = [post.others for post in history]
    tags = sorted(set[Tag]().union(clues.here, clues.favourites, *own, *others, *clues.neighbours))
    column = {tag: number for number, tag in enumerate(tags)}
    table = partial(_table, column)
    used, offered, neighbours = table(own), table(others), _unit(table(clues.neighbours))
    here, favourite = table([clues.here, clues.favourites])
    near = (neighbours @ _unit(here)) ** 2 @ neighbours
    wanted = used.any(axis=0) | (here > 0) | (favourite > 0)
    ages = np.array([max(post.days_ago, 0) for post in history])
    # What others say of the kind of thing that the person has been tagging.
    milieu = (1 + ages) ** -0.5 @ _unit(offered)
    for votes in (near, milieu):
        wanted |= votes > np.sort(votes)[-GROUP_FAVOURITES:].min(initial=math.inf)
    # A tag that is never repeated on a resource is one person's private word.
    sightings = np.vstack([offered + used, table(clues.neighbours), here])
    repeated = (sightings > 1).sum(axis=0) / ((sightings > 0).sum(axis=0) + 1)
    columns = _evidence(
        used[:, wanted],
        offered[:, wanted],
        ages,
        subjects=_unit(np.sqrt(np.vstack([offered + used / 4, here]))),
        crowds=[each[wanted] for each in (here, near, milieu, favourite, repeated)],
    )
    return [tags[number] for number in np.flatnonzero(wanted)], columns


def _evidence(
    used: Floats, offered: Floats, ages: Floats, subjects: Floats, crowds: list[Floats]
) -> Floats:
    """Rows of the first three are past posts. `subjects` has one more, for this resource."""
    here = crowds[0]
    later = (ages[:, None] > ages).sum(axis=1) + ((ages[:, None] == ages).sum(axis=1) - 1) / 2
    likeness = subjects @ subjects.T
    alike = likeness[-1, :-1]

    def habit(weights: Floats) -> Floats:
        return np.asarray(weights @ used / (weights.sum() + 1e-9))

    standing, standing_here = _relative(offered), _relative(here)
    # How the person took to each tag when others gave it about the standing that it has here.
    comparable = np.exp(-3 * np.abs(np.sqrt(standing) - np.sqrt(standing_here)))
    comparable *= ((standing > 0) == (here > 0)) / np.sqrt(1 + later[:, None])
    taken = (used * (offered > 0)).sum(axis=0)
    shares = [
        habit(np.ones(len(ages))),
        habit(1 / (1 + later)),
        habit((1 + ages) ** -1.0),
        habit(alike**3),
        habit(alike**8),
        habit(alike**4 / np.sqrt(1 + ages)),
        (used * alike[:, None]).max(axis=0, initial=0),
        (used / (1 + later[:, None])).max(axis=0, initial=0),
        *map(_relative, crowds),
        (taken + 0.2) / ((offered > 0).sum(axis=0) + 1),
        (used * comparable).sum(axis=0) / (comparable.sum(axis=0) + 0.3),
    ]
    overall = [
        math.log1p(len(ages)),
        math.log1p(here.sum()),
        math.log1p(min(ages, default=0)),
        alike.max(initial=0),
        taken.sum() / (used.sum() or 1),
        used.any(axis=0).sum() / (used.sum() or 1),
        math.log1p(used.sum() / (len(ages) or 1)),
    ]
    columns = [
        *np.log1p(np.array(shares) / _SMALLEST) / 2,
        *(3 * forecast for forecast in _forecasts(used, likeness, ages)),
        np.log1p(here),
        np.log1p(crowds[3]) / 2,
        np.log1p(used.sum(axis=0)),
        np.log1p(comparable.sum(axis=0)),
    ]
    return np.column_stack([*columns, np.tile(overall, (len(here), 1))])


def _forecasts(used: Floats, likeness: Floats, ages: Floats) -> list[Floats]:
    """Kernel ridge regressions of the person's tags on a resource's subject, and on time too."""
    times = np.append(ages, 0)
    closeness = np.exp(-np.abs(times[:, None] - times) / _SITTING_DAYS)
    kernels = [likeness**2 + 0.1, (likeness**2 + 0.15) * (0.4 + closeness)]
    ridge = _RIDGE * np.eye(len(ages))
    return [np.linalg.solve(each[:-1, :-1] + ridge, each[-1, :-1]) @ used for each in kernels]


def _table(column: Mapping[Tag, int], rows: Sequence[Mapping[Tag, float]]) -> Floats:
    filled = np.zeros((len(rows), len(column)))
    numbers = [number for number, row in enumerate(rows) for _ in row]
    columns = [column[tag] for row in rows for tag in row]
    filled[numbers, columns] = [value for row in rows for value in row.values()]
    return filled


def _relative(values: Floats) -> Floats:
    return np.asarray(values / (values.max(axis=-1, keepdims=True, initial=0) + 1e-9))


def _unit(values: Floats) -> Floats:
    return np.asarray(values / (np.linalg.norm(values, axis=-1, keepdims=True) + 1e-9))


@cache
def _mixing() -> list[Floats]:
    return [np.array(layer) for layer in json.loads(MIXING_FILE.read_text())]
