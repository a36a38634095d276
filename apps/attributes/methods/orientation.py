"""Whether someone means a word the other way round from a model.

A bell-shaped prior meets contrary answers by flattening the model, and would take dozens of them
to turn it. So the two readings are weighed against each other first.
"""

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Floats, Model, sigmoid
from apps.attributes.methods.spread import Spread
from apps.vision.encoder import Vectors

LOG_ODDS_UNASKED = -4.0
# The chance of a contrary answer to the plainest question. It takes three of those to turn a word.
SLIP = 0.13
# Log-odds per standard deviation of the library. The model's own scale will not do: a group that
# splits evenly leaves the right axis with hardly any.
SHARPNESS = 2.0


def log_odds_of_opposite(model: Model, photos: Vectors, labels: Labels, spread: Spread) -> float:
    if not len(labels):
        return LOG_ODDS_UNASKED
    rows, ends = np.unique([labels.first, labels.second], return_inverse=True)
    scores = SHARPNESS / spread.deviation(model.direction) * (photos[rows] @ model.direction)
    first, second = scores[ends.reshape(2, -1)]
    alone = labels.second == NO_PHOTO
    margins = first - second
    margins[alone] = _from_boundary(first[alone], labels.answer[alone])
    agrees = SLIP + (1 - 2 * SLIP) * sigmoid(labels.answer * margins)
    evidence = labels.independence * labels.weight @ np.log((1 - agrees) / agrees)
    return LOG_ODDS_UNASKED + float(evidence)


def follows_either_way(model: Model, photos: Vectors, labels: Labels, spread: Spread) -> bool:
    """Whether the labels plainly run along the model's axis, with it or against it."""
    evidence = log_odds_of_opposite(model, photos, labels, spread) - LOG_ODDS_UNASKED
    return abs(evidence) > -LOG_ODDS_UNASKED


def _from_boundary(scores: Floats, answers: NDArray[np.integer]) -> Floats:
    """Saying "no" to every photo shows a strict person, not a contrary one."""
    yes, no = scores[answers > 0], scores[answers < 0]
    if not len(yes) or not len(no):
        return np.zeros(len(scores))
    return np.asarray(scores - (yes.mean() + no.mean()) / 2)
