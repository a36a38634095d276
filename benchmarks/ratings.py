"""People's ratings as labels, and the ridge regressions that serve as baselines on them."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import Labels
from apps.attributes.methods.model import Floats
from apps.vision.encoder import Vectors

# A person's ratings are a row with a number for each photo, and NaN for those they did not rate.

PENALTIES = (0.03, 0.1, 0.3, 1.0, 3.0)
SHAPES = (0.0, 0.25, 0.5)  # Powers of the library's covariance, as the kernel's metric.
FOLDS = 5
TUNING_PEOPLE = 150


def rated(ratings: Floats) -> NDArray[np.intp]:
    return np.flatnonzero(np.isfinite(ratings))


def all_pairs(photos: NDArray[np.intp]) -> NDArray[np.intp]:
    return photos[np.column_stack(np.triu_indices(len(photos), 1))]


def as_labels(ratings: Floats, pairs: NDArray[np.intp]) -> Labels:
    """The person's answers to those of the pairs that they rated both halves of."""
    answers = np.sign(ratings[pairs[:, 0]] - ratings[pairs[:, 1]])
    known = np.isfinite(answers)
    first, second = pairs[known].T
    return Labels(first, second, answers[known].astype(np.intp), np.zeros(len(first), bool))


def agreement(scores: Floats, ratings: Floats) -> float:
    """Accuracy on the untied pairs; NaN if there are none. Equal scores earn what a coin would."""
    rows = rated(ratings)
    more, less = np.nonzero(ratings[rows, None] > ratings[rows])
    if not len(more):
        return float("nan")
    return float(np.mean(np.sign(scores[rows[more]] - scores[rows[less]]) + 1) / 2)


def crowd_means(ratings: Floats) -> Floats:
    """Each photo's mean over people (rows), less each person's own mean."""
    known = np.ma.masked_invalid(ratings)
    return np.asarray((known - known.mean(axis=1, keepdims=True)).mean(axis=0).filled(np.nan))


class Ridge:
    """Kernel ridge regression on one row of ratings, tuned by cross-validation within such rows."""

    def __init__(self, photos: Vectors, library: Vectors, training: Sequence[Floats]) -> None:
        centre = library.mean(axis=0)
        _, lengths, axes = np.linalg.svd(library - centre, full_matrices=False)
        spaces = [(photos - centre) @ axes.T * lengths**power for power in SHAPES]
        kernels = [space @ space.T * len(space) / np.square(space).sum() for space in spaces]
        self._kernel, self._penalty = max(
            product(kernels, PENALTIES),
            key=lambda setting: _validated(setting[0], setting[1], training[:TUNING_PEOPLE]),
        )

    def scores(self, ratings: Floats) -> Floats:
        return _regress(self._kernel, self._penalty, ratings)


def _regress(kernel: Floats, penalty: float, ratings: Floats) -> Floats:
    rows = rated(ratings)
    if not len(rows):
        return np.zeros(len(kernel))
    # The added constant leaves the person's mean rating free.
    system = kernel[np.ix_(rows, rows)] + 10.0 + penalty * np.eye(len(rows))
    return kernel[:, rows] @ np.linalg.solve(system, ratings[rows] - ratings[rows].mean())


def _validated(kernel: Floats, penalty: float, training: Sequence[Floats]) -> float:
    accuracies = []
    for ratings in training:
        fold = np.cumsum(np.isfinite(ratings)) % FOLDS
        for held in range(FOLDS):
            scores = _regress(kernel, penalty, np.where(fold == held, np.nan, ratings))
            accuracies.append(agreement(scores, np.where(fold == held, ratings, np.nan)))
    return float(np.nansum(accuracies))
