"""The baseline ranker: a linear SVM on differences (Joachims 2002; Parikh and Grauman 2011)."""

import numpy as np
from sklearn.svm import LinearSVC

from apps.attributes.methods.labels import Labels
from apps.attributes.methods.model import Floats
from apps.vision.encoder import Vectors
from benchmarks.pairs import accuracy, subset

COSTS = (0.1, 0.3, 1.0, 3.0, 10.0)
FOLDS = 3


def rank_svm_scores(photos: Vectors, pairs: Labels, cost: float) -> Floats:
    untied = subset(pairs, pairs.answer != 0)
    if len(untied) < 2:
        return np.zeros(len(photos))
    # Without an intercept a pair's side is arbitrary, and the solver wants to see both classes.
    sides = np.resize([1, -1], len(untied))
    differences = (photos[untied.first] - photos[untied.second]) * (sides * untied.answer)[:, None]
    svm = LinearSVC(C=cost, fit_intercept=False, dual=True, tol=0.01, random_state=0)
    return np.asarray(photos @ svm.fit(differences, sides).coef_[0])


def tuned_cost(photos: Vectors, training: Labels) -> float:
    untied = subset(training, training.answer != 0)
    fold = np.arange(len(untied)) % FOLDS

    def validated(cost: float) -> float:
        return sum(
            accuracy(
                rank_svm_scores(photos, subset(untied, fold != f), cost), subset(untied, fold == f)
            )
            for f in np.unique(fold)
        )

    return max(COSTS, key=validated)
