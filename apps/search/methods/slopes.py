"""A query's scores on a few pictures, and how they change with each weight.

`Query.scores` walks the formula once for each case of its repeated conditions, which suits one
pass over many pictures. Learning makes many passes over few, so here the cases are an axis of the
arrays, and one walk back gives the slopes for all the weights.
"""

import itertools
from collections import Counter
from collections.abc import Callable

import numpy as np

from apps.search.methods.cqql import And, Formula, Not, Or, variables
from apps.search.methods.query import Floats, Query

# Takes how much the score depends on a part of the formula, and hands that on to its weights.
_WalkBack = Callable[[Floats], None]


def work_per_picture(query: Query) -> int:
    """Roughly how many numbers one pass works out for each picture."""
    uses = Counter(variables(query.formula))
    return uses.total() << 2 * sum(uses[index] > 1 for index in query.graded)


def scores_at_corners(query: Query, values: Floats, corners: Floats) -> Floats:
    """As `Query.scores`, for rows of weights that are all 0 or 1."""
    cases = _Cases(query, values[:, None, :], corners.T[:, :, None], split_weights=False)
    degrees, _ = cases.walk(query.formula, And)
    return np.broadcast_to((cases.shares * degrees).sum(axis=0), (len(corners), values.shape[1]))


def scores_and_slopes(query: Query, values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The slopes have the shape of `values`. Graded weights must lie strictly between 0 and 1."""
    cases = _Cases(query, values, weights[:, None], split_weights=True)
    degrees, walk_back = cases.walk(query.formula, And)
    walk_back(cases.shares)
    parts = cases.shares * degrees
    for index in cases.repeated:
        truth, weight = cases.weights[index], weights[index]
        cases.slopes[index] = (parts * (truth / weight - (1 - truth) / (1 - weight))).sum(axis=0)
    return parts.sum(axis=0), cases.slopes


class _Cases:
    """Along a new first axis, every way for the repeated variables to be true or false."""

    def __init__(
        self, query: Query, values: Floats, weights: Floats, *, split_weights: bool
    ) -> None:
        uses = Counter(variables(query.formula))
        self._graded = set(query.graded)
        self.repeated = [index for index in query.graded if uses[index] > 1]
        self.values, self.weights = list(values), list(weights)
        self.slopes = np.zeros_like(values)
        tables = [self.values, self.weights] if split_weights else [self.values]
        split = list(itertools.product(tables, self.repeated))
        truths = np.array(list(itertools.product((0.0, 1.0), repeat=len(split))))
        self.shares: Floats = np.ones((len(truths), *values.shape[1:]))
        for (table, index), column in zip(split, truths.T, strict=True):
            truth = column.reshape(-1, *[1] * (values.ndim - 1))
            self.shares *= np.where(truth, table[index], 1 - table[index])
            table[index] = truth

    def walk(self, formula: Formula, within: type[And] | type[Or]) -> tuple[Floats, _WalkBack]:
        match formula:
            case int(index):
                return self._weigh(index, self.values[index], within)
            case Not(int(index)):
                return self._weigh(index, 1 - self.values[index], within)
            case Not(operand):
                degree, walk_back = self.walk(operand, Or if within is And else And)
                return 1 - degree, lambda effect: walk_back(-effect)
            case _:
                return self._join(formula)

    def _weigh(
        self, index: int, degree: Floats, within: type[And] | type[Or]
    ) -> tuple[Floats, _WalkBack]:
        if index not in self._graded:
            return degree, lambda effect: None
        weight = self.weights[index]

        def walk_back(effect: Floats) -> None:
            if index not in self.repeated:
                self.slopes[index] = (effect * (degree - (within is And))).sum(axis=0)

        return weight * degree + (1 - weight) * (within is And), walk_back

    def _join(self, formula: And | Or) -> tuple[Floats, _WalkBack]:
        is_and = isinstance(formula, And)
        total: Floats = np.full((), float(is_and))
        steps = []
        for operand in formula.operands:
            degree, back = self.walk(operand, type(formula))
            steps.append((total, degree, back))
            total = total * degree if is_and else total + degree - total * degree

        def walk_back(effect: Floats) -> None:
            for before, degree, back in reversed(steps):
                back(effect * (before if is_and else 1 - before))
                effect = effect * (degree if is_and else 1 - degree)

        return total, walk_back
