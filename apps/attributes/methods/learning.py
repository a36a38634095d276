"""Generic and personal models (Kovashka and Grauman, ICCV 2013), with a logistic loss."""

import numpy as np

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Model, sigmoid, unit
from apps.vision.encoder import Vectors


def train_generic(prior: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    return adapt(prior, photos, labels, library)


def adapt(generic: Model, photos: Vectors, labels: Labels, library: Vectors) -> Model:
    if not len(labels):
        return generic
    alone = labels.second == NO_PHOTO
    centre = np.vstack([library, photos]).mean(0)
    rows = photos[labels.first] - np.where(alone[:, None], centre, photos[labels.second])
    start = generic.scale * generic.direction.astype(float)
    offset = rows @ start + alone * (centre @ start - generic.threshold)
    features = np.column_stack([3 * rows, rows @ start, 2.0 * alone])
    weight = np.where(labels.inferred, 0.4, 1.0)
    change = np.zeros(features.shape[1])
    for _ in range(30):
        chance = sigmoid(offset + features @ change)
        gradient = features.T @ (weight * ((labels.answer + 1) / 2 - chance)) - change
        bound = (features.T * weight / 4) @ features + np.eye(len(change))
        change += np.linalg.solve(bound, gradient)
    weights = start * (1 + change[-2]) + 3 * change[:-2]
    threshold = generic.threshold + centre @ (weights - start) - 2 * change[-1]
    reliability = 0.9 - (0.9 - generic.reliability) * 30 / (30 + len(labels))
    return Model(unit(weights), reliability, float(np.linalg.norm(weights)), float(threshold))
