"""Learning a query's weights from preferences between its results (Zellhöfer 2010)."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from apps.search.methods.order import Preference, essential
from apps.search.methods.query import Condition, Floats, Pictures, Query

# How much a preference outweighs staying near the starting weights.
_CAUTION = 0.3
_SHARPNESS = 4.0
_TINY = 1e-300


@dataclass(frozen=True)
class Learned:
    weights: Floats
    """One for each condition."""
    useful: list[Preference] = field(default_factory=list)
    """Those that hold for some weights and not for others."""
    impossible: list[Preference] = field(default_factory=list)
    """Those that hold for no weights: the query cannot express them."""


def learn_weights(query: Query, pictures: Pictures, preferences: Sequence[Preference]) -> Learned:
    """The preferences have no cycle, and `pictures` holds every picture that they name."""
    preferences = essential(preferences)
    if not preferences or not query.graded:
        return Learned(query.starting_weights)
    duels = _Duels(query, pictures, preferences)
    least, most = duels.extreme_margins()
    # What an exclusion decides, no weight can change, and nobody needs to be told.
    is_open = duels.both_allowed()
    useful = [preferences[i] for i in np.flatnonzero(is_open & (least < 0) & (most > 0))]
    impossible = [preferences[i] for i in np.flatnonzero(is_open & (most <= 0))]
    weights = _Duels(query, pictures, useful).best_weights() if useful else query.starting_weights
    return Learned(weights, useful, impossible)


def best_addition(
    query: Query, pictures: Pictures, learned: Learned, options: Sequence[Condition]
) -> int | None:
    """The option that, added to the query, lets the most impossible preferences hold."""
    merits = []
    for option in options:
        duels = _Duels(query.and_also([option]), pictures, learned.impossible)
        _, most = duels.extreme_margins()
        merits.append(((most > 0).sum(), most.clip(0).sum()))
    best = max(range(len(options)), key=merits.__getitem__, default=None)
    return best if best is not None and merits[best][0] else None


class _Duels:
    def __init__(self, query: Query, pictures: Pictures, preferences: Sequence[Preference]) -> None:
        ends = np.array([(each.better, each.worse) for each in preferences])
        judged = pictures.only(ends)
        self._query = query
        self._values = query.measure(judged)
        self._better, self._worse = judged.rows(ends).T

    def both_allowed(self) -> Floats:
        allowed = self._query.scores(self._values, self._query.starting_weights) > 0
        return np.asarray(allowed[self._better] & allowed[self._worse])

    def extreme_margins(self) -> tuple[Floats, Floats]:
        """A score is linear in each weight, so the extremes lie where every weight is 0 or 1."""
        corners = np.array(list(itertools.product((0.0, 1.0), repeat=len(self._query.graded))))
        scores = self._query.scores(self._values, self._all_weights(corners))
        margins = scores[:, self._better] - scores[:, self._worse]
        return margins.min(axis=0), margins.max(axis=0)

    def best_weights(self) -> Floats:
        from scipy.optimize import minimize  # Slow to import, and most searches never get here.

        start = self._query.starting_weights[self._query.graded]
        own = np.eye(len(start), dtype=bool)

        def loss(weights: Floats) -> tuple[float, Floats]:
            trials = np.vstack([weights, np.where(own, 1, weights), np.where(own, 0, weights)])
            scores = self._query.scores(self._values, self._all_weights(trials)) + _TINY
            slopes = (scores[1 : len(start) + 1] - scores[len(start) + 1 :]) / scores[0]
            margins = _SHARPNESS * np.log(scores[0, self._better] / scores[0, self._worse])
            regret = np.exp(-np.logaddexp(0, margins))
            gradient = -_SHARPNESS * (slopes[:, self._better] - slopes[:, self._worse]) @ regret
            drift = weights - start
            value = np.logaddexp(0, -margins).sum() + _CAUTION * drift @ drift
            return value, gradient + 2 * _CAUTION * drift

        bounds = [(0.01, 0.999)] * len(start)
        found = minimize(loss, np.full(len(start), 0.5), jac=True, method="L-BFGS-B", bounds=bounds)
        return self._all_weights(found.x)

    def _all_weights(self, graded: Floats) -> Floats:
        weights = np.ones((*graded.shape[:-1], len(self._query.conditions)))
        weights[..., self._query.graded] = graded
        return weights
