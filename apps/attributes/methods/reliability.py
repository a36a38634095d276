"""How well a model's scores follow what is meant, judged by labels that it had not seen."""

import numpy as np

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Floats, sigmoid
from apps.vision.encoder import Vectors

CORRELATIONS = np.linspace(0.02, 0.98, 25)
DRIFT = 0.35  # How far teaching is expected to move a correlation, in Fisher's z.
LOGISTIC_PER_NORMAL = 1.7
SLIP = 0.01


def reliability(before: float, unseen_margins: Floats, labels: Labels) -> float:
    """The correlation's posterior mean. Margins are in standard deviations of the library.

    A plain share of right answers would not do, because the questions are chosen to be hard.
    """
    correlations = CORRELATIONS[:, None]
    errors = np.sqrt((1 - correlations**2) * np.where(labels.second == NO_PHOTO, 1, 2))
    more = SLIP + (1 - 2 * SLIP) * sigmoid(
        LOGISTIC_PER_NORMAL * correlations * unseen_margins / errors
    )
    wanted = (labels.answer + 1) / 2
    fit = (wanted * np.log(more) + (1 - wanted) * np.log(1 - more)) @ labels.weight
    drift = np.arctanh(CORRELATIONS) - np.arctanh(np.clip(before, *CORRELATIONS[[0, -1]]))
    log_chance = labels.independence * fit - (drift / DRIFT) ** 2 / 2
    # The grid is even in the correlation, and the prior is a bell in Fisher's z.
    chance = np.exp(log_chance - log_chance.max()) / (1 - CORRELATIONS**2)
    return float(chance @ CORRELATIONS / chance.sum())


def left_out_variances(features: Vectors, noise: Floats) -> Floats:
    """In Bayesian linear regression, the variance of each row's score given only the other rows."""
    whitened = features / np.sqrt(noise, dtype=np.float32)[:, None]
    rows, columns = whitened.shape
    if rows <= columns:
        free = np.diag(np.linalg.inv(whitened @ whitened.T + np.eye(rows, dtype=np.float32)))
    else:
        covariance = np.linalg.inv(whitened.T @ whitened + np.eye(columns, dtype=np.float32))
        free = 1 - np.einsum("rc,rc->r", whitened @ covariance, whitened)
    return np.asarray(noise * (1 / free - 1))
