"""A weighted query: conditions on pictures, joined by a formula."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from apps.search.methods.cqql import And, Formula, Not, Or, evaluate, literals, weighted
from apps.vision.encoder import Vectors
from apps.vision.methods.looks import Looks

Floats = NDArray[np.float64]
Ids = NDArray[np.int64]

GOOD_MATCH = 0.5
# A graded condition is never wholly true or false, so neither it nor its NOT excludes anything.
_GRADED_RANGE = (1e-15, 1 - 1e-6)


@dataclass(frozen=True)
class Pictures:
    """What a round ranks. A link has zeros for its vector and its look."""

    ids: Ids
    """Ascending."""
    vectors: Vectors
    looks: Looks

    @cached_property
    def has_picture(self) -> NDArray[np.bool_]:
        return np.asarray(self.looks.any(axis=1))

    def rows(self, ids: ArrayLike) -> NDArray[np.intp]:
        return np.asarray(np.searchsorted(self.ids, ids))

    def only(self, ids: ArrayLike) -> Self:
        rows = self.rows(np.unique(ids))
        return type(self)(self.ids[rows], self.vectors[rows], self.looks[rows])


@dataclass(frozen=True, eq=False)
class Condition:
    label: str
    """In people's words."""
    scores: Callable[[Pictures], ArrayLike]
    is_graded: bool = True
    """Otherwise it is yes or no, has a fixed weight of 1, and can exclude."""
    is_relative: bool = False
    """It orders pictures, but none can be said to fail it."""
    weight: float = 1
    """Before any preference is known."""
    pull: Vectors | float = 0
    """Where the log of its score rises among vectors, and how steeply."""
    members: Ids | None = None
    """What the database knows to meet it, if it knows."""


@dataclass(frozen=True)
class Query:
    conditions: Sequence[Condition]
    formula: Formula

    @classmethod
    def all_of(cls, conditions: Sequence[Condition]) -> Self:
        return cls(conditions, And(tuple(range(len(conditions)))))

    def and_also(self, conditions: Sequence[Condition]) -> Self:
        added = range(len(self.conditions), len(self.conditions) + len(conditions))
        return type(self)([*self.conditions, *conditions], And((self.formula, *added)))

    @property
    def graded(self) -> list[int]:
        return [index for index, condition in enumerate(self.conditions) if condition.is_graded]

    @property
    def decisive(self) -> list[int]:
        """The graded conditions that tell a good match from a poor one."""
        return [index for index in self.graded if not self.conditions[index].is_relative]

    @property
    def starting_weights(self) -> Floats:
        return np.array([condition.weight for condition in self.conditions], float)

    @property
    def negated(self) -> set[int]:
        return {index for index, is_negated in literals(self.formula) if is_negated}

    def pull(self, weights: Floats) -> Vectors | float:
        signs = [-1 if index in self.negated else 1 for index in range(len(self.conditions))]
        return sum(
            float(sign * weight) * condition.pull
            for sign, weight, condition in zip(signs, weights, self.conditions, strict=True)
        )

    def measure(self, pictures: Pictures) -> Floats:
        """A row for each condition, and a column for each picture."""
        values = np.zeros((len(self.conditions), len(pictures.ids)))
        for row, condition in zip(values, self.conditions, strict=True):
            row[:] = condition.scores(pictures)
        values[self.graded] = np.clip(values[self.graded], *_GRADED_RANGE)
        return values

    def scores(self, values: Floats, weights: Floats) -> Floats:
        """A score for each column of `values`; with several rows of weights, a row for each."""
        columns = np.moveaxis(weights, -1, 0)[..., None]
        result = evaluate(self._weighted_formula, [*values, *columns])
        return np.broadcast_to(result, (*weights.shape[:-1], values.shape[1]))

    def matches(self, values: Floats, weights: Floats) -> NDArray[np.bool_]:
        """Whether each picture meets the query, with every condition read as yes or no."""
        counts = np.isin(range(len(weights)), self.decisive) & (weights >= GOOD_MATCH)
        return self.scores((values >= GOOD_MATCH).astype(float), counts.astype(float)) > 0

    def allows(self, ids: Ids) -> NDArray[np.bool_]:
        """Which ids the database's yes/no conditions leave, before any picture is looked at."""
        known = [
            0.5 if each.is_graded or each.members is None else np.isin(ids, each.members)
            for each in self.conditions
        ]
        return np.broadcast_to(evaluate(self.formula, known) > 0, ids.shape)

    @cached_property
    def _weighted_formula(self) -> Formula:
        return self._weigh(self.formula, And)

    def _weigh(self, formula: Formula, within: type[And] | type[Or]) -> Formula:
        """Give each graded condition, with any NOT before it, the weight at its own position."""
        match formula:
            case int(index) | Not(int(index)):
                if not self.conditions[index].is_graded:
                    return formula
                return weighted(formula, len(self.conditions) + index, within=within)
            case Not(operand):
                return Not(self._weigh(operand, Or if within is And else And))
            case _:
                connective = type(formula)
                return connective(tuple(self._weigh(o, connective) for o in formula.operands))
