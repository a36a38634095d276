"""Generic and personal models (Kovashka and Grauman, ICCV 2013), with a logistic loss.

Each is the most probable model given the labels and the model that it starts from. A photo's true
level is its score plus a quirk of its own that no direction explains. The quirk is the same in all
its labels, so fifty comparisons with one photo do not count as fifty photos.
"""

from dataclasses import dataclass

import numpy as np

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Floats, Model, sigmoid, unit
from apps.attributes.methods.spread import Spread
from apps.vision.encoder import Vectors


@dataclass(frozen=True)
class Doubt:
    """How far the truth may be from the starting model, as standard deviations in log-odds."""

    change: float  # Of the scores, through a change of direction.
    quirk: float  # Of one photo's level.
    strength: float = 0.4  # Of a factor on the starting model, whose mean is 1.
    threshold: float = 1.5


ABOUT_WORD = Doubt(change=2.0, quirk=1.0)
ABOUT_PERSON = Doubt(change=1.8, quirk=1.8)

CHANCE_OF_OPPOSITE = 0.05  # That the word is meant the other way round.
INFERRED_WEIGHT = 0.5
HALF_TAUGHT = 60  # Labelled photos that halve what is left to learn.


def train_generic(prior: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    """The group's model, from the word's own and the members' majority vote."""
    return _learn(prior, photos, labels, library, ABOUT_WORD)


def adapt(generic: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    """One person's model, from the group's and their own labels."""
    return _learn(generic, photos, labels, library, ABOUT_PERSON)


def _learn(start: Model, photos: Vectors, labels: Labels, library: Vectors, doubt: Doubt) -> Model:
    if not len(labels):
        return start
    spread = Spread(library if len(library) else photos, photos.shape[1])
    fit = _Fit(start, photos, labels, spread, doubt)
    cost, weights, threshold = fit.solve(+1)
    # One bell-shaped prior would meet contrary answers by flattening the word, not by turning it.
    if fit.agreement < 0:
        opposite_cost, opposite_weights, opposite_threshold = fit.solve(-1)
        odds = np.log(CHANCE_OF_OPPOSITE / (1 - CHANCE_OF_OPPOSITE)) + cost - opposite_cost
        if odds > 0:
            weights, threshold = opposite_weights, opposite_threshold

    before = start.scale * spread.deviation(start.direction)
    unexplained = before**2 * (1 / max(start.reliability, 0.05) ** 2 - 1)
    lasting = min(unexplained, doubt.quirk**2) if before else doubt.quirk**2
    unexplained = lasting + max(unexplained - lasting, 0) / (1 + fit.evidence / HALF_TAUGHT)
    explained = spread.deviation(weights) ** 2
    return Model(
        direction=unit(weights),
        reliability=float(np.sqrt(explained / (explained + unexplained + 1e-9))),
        scale=float(np.linalg.norm(weights)),
        threshold=float(threshold + spread.centre @ weights),
    )


class _Fit:
    """Logistic regression whose unknowns are scaled to standard normal priors.

    A yes/no label compares a photo with the threshold, which is treated as one more photo.
    """

    def __init__(
        self, start: Model, photos: Vectors, labels: Labels, spread: Spread, doubt: Doubt
    ) -> None:
        self._spread, self._doubt = spread, doubt
        rows, ends = np.unique([labels.first, labels.second], return_inverse=True)
        self._first, self._second = ends.reshape(2, -1)
        self._wanted = (labels.answer + 1) / 2
        self._weight = np.where(labels.inferred, INFERRED_WEIGHT, 1.0)

        self._is_threshold = rows == NO_PHOTO
        centred = photos[rows] - spread.centre
        centred[self._is_threshold] = 0
        self._start = start.scale * start.direction.astype(np.float64)
        self._threshold = start.threshold - spread.centre @ self._start
        self._levels = np.where(self._is_threshold, self._threshold, centred @ self._start)
        self._features = spread.features(doubt.change * centred)
        self._quirks = np.where(self._is_threshold, doubt.threshold, doubt.quirk)

        margins = self._levels[self._first] - self._levels[self._second]
        self.agreement = float(self._weight * labels.answer @ margins)
        self.evidence = min(float(self._weight.sum()), len(rows))

    def solve(self, sign: int) -> tuple[float, Floats, float]:
        """From the starting model or its opposite: cost, weights, and threshold from the centre."""
        from scipy.optimize import minimize  # Slow to import, and only training needs it.

        unknowns = np.zeros(sum(self._features.shape) + 1)
        best = minimize(self._cost, unknowns, (sign,), "L-BFGS-B", jac=True, options={"ftol": 1e-6})
        strength, change, quirks = self._split(best.x, sign)
        weights = strength * self._start + self._doubt.change * self._spread.direction(change)
        return best.fun, weights, strength * self._threshold + quirks[self._is_threshold].sum()

    def _split(self, unknowns: Floats, sign: int) -> tuple[float, Floats, Floats]:
        count = len(self._levels)
        strength = sign + self._doubt.strength * unknowns[0]
        return strength, unknowns[1:-count], self._quirks * unknowns[-count:]

    def _cost(self, unknowns: Floats, sign: int) -> tuple[float, Floats]:
        strength, change, quirks = self._split(unknowns, sign)
        levels = strength * self._levels + self._features @ change.astype(np.float32) + quirks
        margins = levels[self._first] - levels[self._second]
        loss = self._weight @ (np.logaddexp(0, margins) - self._wanted * margins)
        errors = self._weight * (sigmoid(margins) - self._wanted)
        count = len(levels)
        pull = np.bincount(self._first, errors, count) - np.bincount(self._second, errors, count)
        gradient = np.concatenate(
            [
                [self._doubt.strength * self._levels @ pull],
                pull.astype(np.float32) @ self._features,
                self._quirks * pull,
            ]
        )
        return float(loss + unknowns @ unknowns / 2), gradient + unknowns
