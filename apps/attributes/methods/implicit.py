"""Labels that a search gives unasked (Kovashka and Grauman, ICCV 2013, and "found it")."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from apps.attributes.methods.model import Model
from apps.attributes.methods.spread import Spread
from apps.vision.encoder import Vectors

STRONG_CORRELATION = 0.7
# Two statements clash when no more than this share of the library meets both.
HARDLY_ANY = 0.005


@dataclass(frozen=True)
class Said:
    """Mine is more, or less, `models[attribute]` than `photos[reference]`."""

    attribute: int
    reference: int
    more: bool


@dataclass(frozen=True)
class Implied:
    attribute: int
    more: int
    less: int
    source: Literal["transitivity", "contradiction", "found"]


def implied_labels(
    said: Sequence[Said],
    models: Sequence[Model],
    photos: Vectors,
    library: Vectors,
    *,
    found: int | None = None,
) -> list[Implied]:
    """What one search's statements imply: at most one label per attribute and pair of photos."""
    direct = [*_from_found(said, found), *_from_transitivity(said, models, photos)]
    # What follows from the statements alone outranks what also rests on a correlation.
    settled = {(label.attribute, frozenset((label.more, label.less))) for label in direct}
    indirect = [
        label
        for label in _from_related_attributes(said, models, photos, library)
        if (label.attribute, frozenset((label.more, label.less))) not in settled
    ]
    claims: dict[tuple[int, int, int], Implied] = {}
    for label in direct + indirect:
        claims.setdefault((label.attribute, label.more, label.less), label)
    # A claim that is also made the other way round, or is about one photo, teaches nothing.
    return [label for (on, more, less), label in claims.items() if (on, less, more) not in claims]


def _from_found(said: Sequence[Said], found: int | None) -> Iterator[Implied]:
    if found is None:
        return
    for one in said:
        more, less = (found, one.reference) if one.more else (one.reference, found)
        yield Implied(one.attribute, more, less, "found")


def _from_transitivity(
    said: Sequence[Said], models: Sequence[Model], photos: Vectors
) -> Iterator[Implied]:
    for one, other in combinations(said, 2):
        if one.attribute == other.attribute and one.more != other.more:
            more, less = _across(one, other)
            agrees = _agrees(models[one.attribute], photos, more, less)
            yield Implied(one.attribute, more, less, "transitivity" if agrees else "contradiction")


def _from_related_attributes(
    said: Sequence[Said], models: Sequence[Model], photos: Vectors, library: Vectors
) -> Iterator[Implied]:
    """Two statements that pull opposite ways along nearly one axis, and leave nothing between."""
    if len({one.attribute for one in said}) < 2:
        return
    pulls = np.array([models[s.attribute].direction * (1 if s.more else -1) for s in said])
    correlation = Spread(library, photos.shape[1]).correlation(pulls)
    thresholds = np.einsum("sd,sd->s", photos[[s.reference for s in said]], pulls)
    meets = library.reshape(-1, photos.shape[1]) @ pulls.T > thresholds
    for (row, one), (column, other) in combinations(enumerate(said), 2):
        opposed = correlation[row, column] < -STRONG_CORRELATION
        room = np.sum(meets[:, row] & meets[:, column]) > HARDLY_ANY * len(library)
        if one.attribute == other.attribute or not opposed or room:
            continue
        for statement, opponent in ((one, other), (other, one)):
            more, less = _across(statement, opponent)
            if not _agrees(models[statement.attribute], photos, more, less):
                yield Implied(statement.attribute, more, less, "contradiction")


def _across(statement: Said, opponent: Said) -> tuple[int, int]:
    """(more, less) on the statement's attribute, if the target is between the two references."""
    if statement.more:
        return opponent.reference, statement.reference
    return statement.reference, opponent.reference


def _agrees(model: Model, photos: Vectors, more: int, less: int) -> bool:
    higher, lower = model.scores(photos[[more, less]])
    return bool(higher > lower)
