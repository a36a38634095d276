"""Learning a query's weights from preferences between its results (Zellhöfer 2010)."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from apps.search.methods.cqql import literals
from apps.search.methods.likeness import Likeness
from apps.search.methods.order import Preference, essential
from apps.search.methods.query import Condition, Floats, Pictures, Query
from apps.search.methods.slopes import scores_and_slopes, scores_at_corners, work_per_picture

Flags = NDArray[np.bool_]

# The odds of a preference are the ratio of the two scores, to this power.
_SHARPNESS = 4.0
# The cost of moving a weight from where it started.
_CAUTION = 0.3
_WEIGHT_RANGE = (0.01, 0.99)
# Preferences support a condition if the better pictures meet it this much better, on average.
_CLEAR_SUPPORT = 0.05
_NO_CHANGE = 0.005
_TINY = 1e-300

# These bound the work. Only a query that repeats conditions is too costly for every preference.
_MOST_CORNERS = 128
_MOST_PASSES = 25
_WORK_PER_PASS = 400_000
_FEWEST_PICTURES = 8


@dataclass(frozen=True)
class Learned:
    weights: Floats
    """One for each condition."""
    useful: list[Preference] = field(default_factory=list)
    """What was learned from. They hold for some weights only, and none follows from the others."""
    impossible: list[Preference] = field(default_factory=list)
    """Those that provably hold for no weights: the query cannot express them."""
    supported: list[int] = field(default_factory=list)
    """The conditions that the useful preferences speak for."""


def learn_weights(query: Query, pictures: Pictures, preferences: Sequence[Preference]) -> Learned:
    """The preferences have no cycle, and `pictures` holds every picture that they name."""
    if not preferences or not query.graded:
        return Learned(query.starting_weights)
    duels = _Duels(query, pictures, _affordable(query, preferences))
    always, never = duels.foregone()
    # What an exclusion decides, no weight can change, and nobody needs to be told.
    is_open = duels.both_allowed()
    impossible = essential(duels.chosen(is_open & never))
    useful = essential(duels.chosen(is_open & ~always & ~never & ~duels.about_the_example()))
    if not useful:
        return Learned(query.starting_weights, impossible=impossible)
    duels.keep(useful)
    return Learned(duels.best_weights(), useful, impossible, duels.supported())


def best_addition(
    query: Query,
    pictures: Pictures,
    preferences: Sequence[Preference],
    unmet: Preference,
    options: Sequence[Condition],
) -> int | None:
    """Of the options with which the learner meets `unmet`, the one that meets most preferences."""
    merits = {}
    for position, option in enumerate(options):
        extended = query.and_also([option])
        weights = learn_weights(extended, pictures, preferences).weights
        duels = _Duels(extended, pictures, _affordable(extended, preferences))
        margins = duels.margins(weights)
        if unmet in duels.chosen(margins > 0):
            merits[position] = ((margins > 0).sum(), margins.sum())
    return max(merits, key=merits.__getitem__, default=None)


def _affordable(query: Query, preferences: Sequence[Preference]) -> list[Preference]:
    """The newest preferences, on as many pictures as the work allows."""
    room = max(_WORK_PER_PASS // work_per_picture(query), _FEWEST_PICTURES)
    named: set[int] = set()
    kept = []
    for each in sorted(preferences, key=lambda each: -each.time):
        if len(named) + (each.better not in named) + (each.worse not in named) <= room:
            named |= {each.better, each.worse}
            kept.append(each)
    return kept


class _Duels:
    """Preferences, with each condition's scores on their pictures."""

    def __init__(self, query: Query, pictures: Pictures, preferences: Sequence[Preference]) -> None:
        self._query = query
        self._judged = pictures.only([(each.better, each.worse) for each in preferences])
        self._values = query.measure(self._judged)
        self.keep(preferences)

    def keep(self, preferences: Sequence[Preference]) -> None:
        self._preferences = preferences
        ends = [(each.better, each.worse) for each in preferences]
        self._better, self._worse = self._judged.rows(ends).T

    def chosen(self, flags: Flags) -> list[Preference]:
        return list(itertools.compress(self._preferences, flags))

    def margins(self, weights: Floats) -> Floats:
        scores, _ = scores_and_slopes(self._query, self._values, weights.clip(1e-9, 1 - 1e-9))
        return np.asarray(scores[self._better] - scores[self._worse])

    def both_allowed(self) -> Flags:
        halves = np.full(len(self._values), 0.5)
        allowed = scores_and_slopes(self._query, self._values, halves)[0] > 0
        return np.asarray(allowed[self._better] & allowed[self._worse])

    def foregone(self) -> tuple[Flags, Flags]:
        """Which preferences no weights can reverse, and which none can satisfy.

        A score is linear in each weight, so its extremes lie at corners. Where there are too many
        to try, the proof is that one picture is at least as good on every condition. A preference
        that cannot be decided so counts as useful, which does no harm.
        """
        graded = self._query.graded
        if 2 ** len(graded) <= _MOST_CORNERS:
            corners = np.ones((2 ** len(graded), len(self._values)))
            corners[:, graded] = list(itertools.product((0, 1), repeat=len(graded)))
            scores = scores_at_corners(self._query, self._values, corners)
            gaps = scores[:, self._better] - scores[:, self._worse]
        else:
            gaps = np.array([self._gains(*use) for use in set(literals(self._query.formula))])
        return gaps.min(axis=0) >= 0, gaps.max(axis=0) <= 0

    def about_the_example(self) -> Flags:
        """The example is like itself in every way, so preferring it says nothing about which."""
        flags = np.zeros(len(self._better), bool)
        for condition in self._query.conditions:
            if isinstance(condition, Likeness) and not condition.is_typed:
                flags |= self._involve(condition)
        return flags

    def supported(self) -> list[int]:
        supported, negated = [], self._query.negated
        for index in self._query.graded:
            gains, condition = self._gains(index, index in negated), self._query.conditions[index]
            if isinstance(condition, Likeness):
                gains[self._involve(condition)] = 0
            if gains.mean() > _CLEAR_SUPPORT:
                supported.append(index)
        return supported

    def best_weights(self) -> Floats:
        from scipy.optimize import minimize  # Slow to import, and most searches never get here.

        graded, weights = self._query.graded, self._query.starting_weights
        start = weights[graded].clip(*_WEIGHT_RANGE)
        # Two full rings make very many preferences out of few decisions.
        share = min(len(np.union1d(self._better, self._worse)) / len(self._better), 1)

        def loss(trial: Floats) -> tuple[float, Floats]:
            weights[graded] = trial
            scores, slopes = scores_and_slopes(self._query, self._values, weights)
            scores = np.maximum(scores, _TINY)
            margins = _SHARPNESS * (np.log(scores[self._better]) - np.log(scores[self._worse]))
            regrets = _SHARPNESS * share * expit(-margins)
            blame = np.bincount(self._worse, regrets, len(scores))
            blame -= np.bincount(self._better, regrets, len(scores))
            drift = trial - start
            value = share * np.logaddexp(0, -margins).sum() + _CAUTION * drift @ drift
            return value, (slopes[graded] / scores) @ blame + 2 * _CAUTION * drift

        # From the middle, since a weight near 1 hides the others wherever its condition fails.
        found = minimize(
            loss,
            np.full(len(start), 0.5),
            jac=True,
            method="L-BFGS-B",
            bounds=[_WEIGHT_RANGE] * len(start),
            options={"maxfun": _MOST_PASSES, "maxls": 8, "ftol": 1e-5},
        )
        # A weight that nothing has moved keeps its starting value, even one outside the range.
        is_unmoved = np.abs(found.x - start) < _NO_CHANGE
        weights[graded] = np.where(is_unmoved, self._query.starting_weights[graded], found.x)
        return weights

    def _gains(self, index: int, is_negated: bool) -> Floats:
        gains: Floats = self._values[index, self._better] - self._values[index, self._worse]
        return -gains if is_negated else gains

    def _involve(self, likeness: Likeness) -> Flags:
        """Two copies of the example may still differ in their tags, time or place."""
        is_example = likeness.is_example(self._judged.vectors)
        return np.asarray(is_example[self._better] != is_example[self._worse])
