"""Generic and personal models (Kovashka and Grauman, ICCV 2013), with a logistic loss.

Each is the most probable model given the labels and the model that it starts from. A photo's true
level is its score plus a quirk of its own that no direction explains. The quirk is the same in all
its labels, so fifty comparisons with one photo do not count as fifty photos.
"""

from dataclasses import dataclass, replace

import numpy as np

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Floats, Model, sigmoid, unit
from apps.attributes.methods.neighbours import Neighbours
from apps.attributes.methods.orientation import follows_either_way, log_odds_of_opposite
from apps.attributes.methods.reliability import left_out_variances, reliability
from apps.attributes.methods.spread import Spread
from apps.vision.encoder import Vectors


@dataclass(frozen=True)
class Doubt:
    """How far the truth may be from the starting model, as standard deviations in log-odds."""

    change: float  # Of the scores, through a change of direction.
    quirk: float  # Of one photo's level.
    strength: float = 1.0  # Of the scores, through more or less of the same direction.
    threshold: float = 1.5


ABOUT_WORD = Doubt(change=3.5, quirk=1.5)
ABOUT_PERSON = Doubt(change=1.6, quirk=1.8)
HALF_TAUGHT = 10  # The group's labelled photos that halve the variance left about a word.

# People answer "about the same" within this margin, so any other answer vouches for a wider one
# (Rao and Kupper, 1967).
INDIFFERENCE = 1.5

# However sure the group is, a person may differ: their scores start with at most this deviation.
MOST_CONVICTION = 3.0
RELIABLE_GROUP = 0.6
# Neighbours mend small errors, and are not worth their storage while large ones remain.
PHOTOS_FOR_NEIGHBOURS = 100


def train_generic(prior: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    """The group's model, from the word's own and the members' majority vote."""
    if not len(labels):
        return prior
    return replace(_learn(prior, photos, labels, library, ABOUT_WORD), origin=prior)


def adapt(generic: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    """One person's model, from the group's and their own labels."""
    if not len(labels):
        return generic
    # People who pull opposite ways erase the word's axis from the group's model, though each of
    # them needs just that axis.
    if generic.origin and generic.reliability < RELIABLE_GROUP:
        spread = Spread(library if len(library) else photos, photos.shape[1])
        if follows_either_way(generic.origin, photos, labels, spread):
            generic = generic.origin
    untaught = ABOUT_WORD.change**2 / (1 + generic.labelled_photos / HALF_TAUGHT)
    doubt = replace(ABOUT_PERSON, change=(ABOUT_PERSON.change**2 + untaught) ** 0.5)
    return _learn(generic, photos, labels, library, doubt)


def _learn(start: Model, photos: Vectors, labels: Labels, library: Vectors, doubt: Doubt) -> Model:
    spread = Spread(library if len(library) else photos, photos.shape[1])
    factor = MOST_CONVICTION / max(start.scale * spread.deviation(start.direction), MOST_CONVICTION)
    start = replace(start, scale=factor * start.scale, threshold=factor * start.threshold)
    if log_odds_of_opposite(start, photos, labels, spread) > 0:
        start = replace(start, direction=-start.direction, threshold=-start.threshold)
    fit = _Fit(start, photos, labels, spread, doubt)
    unknowns = fit.solve()
    weights, threshold = fit.weights_and_threshold(unknowns)
    unseen_margins = fit.unseen_margins(unknowns) / (spread.deviation(weights) or 1)
    model = Model(
        direction=unit(weights),
        reliability=reliability(start.reliability, unseen_margins, labels),
        scale=float(np.linalg.norm(weights)),
        threshold=threshold,
        labelled_photos=start.labelled_photos + labels.photo_count,
    )
    if min(model.labelled_photos, len(library)) < PHOTOS_FOR_NEIGHBOURS:
        return model
    return replace(model, neighbours=Neighbours.among(library, model.scores(library)))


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
        # Rows of (first is not less, first is not more): a tie claims both.
        self._claims = labels.weight * np.array([labels.answer >= 0, labels.answer <= 0])
        self._leads = INDIFFERENCE * np.where(labels.answer, 1, -1) * (labels.second != NO_PHOTO)

        self._is_threshold = rows == NO_PHOTO
        centred = photos[rows] - spread.centre
        centred[self._is_threshold] = 0
        self._start = start.scale * start.direction.astype(np.float64)
        self._threshold = start.threshold - spread.centre @ self._start
        self._levels = np.where(self._is_threshold, self._threshold, centred @ self._start)
        self._features = spread.features(doubt.change * centred)
        self._quirks = np.where(self._is_threshold, doubt.threshold, doubt.quirk)
        before = start.scale * spread.deviation(start.direction)
        self._stretch = doubt.strength / before if before else 0.0

    def solve(self) -> Floats:
        from scipy.optimize import minimize  # Slow to import, and only training needs it.

        unknowns = np.zeros(sum(self._features.shape) + 1)
        return minimize(self._cost, unknowns, method="L-BFGS-B", jac=True, options={"ftol": 1e-6}).x

    def weights_and_threshold(self, unknowns: Floats) -> tuple[Floats, float]:
        strength, change, quirks = self._split(unknowns)
        weights = strength * self._start + self._doubt.change * self._spread.direction(change)
        from_centre = strength * self._threshold + quirks[self._is_threshold].sum()
        return weights, float(from_centre + self._spread.centre @ weights)

    def unseen_margins(self, unknowns: Floats) -> Floats:
        """About what each label's margin would be, had its photos been left out of the training."""
        scores, quirks = self._scores_and_quirks(unknowns)
        misses = sigmoid(self._shortfalls(scores + quirks))
        precision = np.add(*self._per_photo((self._claims * misses * (1 - misses)).sum(axis=0)))
        features = np.column_stack(
            [self._features, (self._stretch * self._levels).astype(np.float32)]
        )
        variances = left_out_variances(features, self._quirks**2 + 1 / (precision + 1e-3))
        # At the optimum, a photo's labels pull on it exactly as hard as its quirk pulls back.
        unseen = scores - variances * quirks / self._quirks**2
        return self._margins(np.where(self._is_threshold, scores + quirks, unseen))

    def _margins(self, levels: Floats) -> Floats:
        return np.asarray(levels[self._first] - levels[self._second])

    def _shortfalls(self, levels: Floats) -> Floats:
        """The log-odds against each claim."""
        margins = self._margins(levels)
        return np.array([self._leads - margins, self._leads + margins])

    def _per_photo(self, per_label: Floats) -> tuple[Floats, Floats]:
        """Sums over the labels in which each photo comes first, and second."""
        as_first = np.bincount(self._first, per_label, len(self._levels))
        as_second = np.bincount(self._second, per_label, len(self._levels))
        return np.asarray(as_first, np.float64), np.asarray(as_second, np.float64)

    def _scores_and_quirks(self, unknowns: Floats) -> tuple[Floats, Floats]:
        strength, change, quirks = self._split(unknowns)
        return strength * self._levels + self._features @ change.astype(np.float32), quirks

    def _split(self, unknowns: Floats) -> tuple[float, Floats, Floats]:
        count = len(self._levels)
        strength = 1 + self._stretch * unknowns[0]
        return strength, unknowns[1:-count], self._quirks * unknowns[-count:]

    def _cost(self, unknowns: Floats) -> tuple[float, Floats]:
        shortfalls = self._shortfalls(np.add(*self._scores_and_quirks(unknowns)))
        loss = np.vdot(self._claims, np.logaddexp(0, shortfalls))
        upwards, downwards = self._claims * sigmoid(shortfalls)
        pull = np.subtract(*self._per_photo(downwards - upwards))
        gradient = np.concatenate(
            [
                [self._stretch * self._levels @ pull],
                pull.astype(np.float32) @ self._features,
                self._quirks * pull,
            ]
        )
        return float(loss + unknowns @ unknowns / 2), gradient + unknowns
