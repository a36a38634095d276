"""One ranking from all the evidence about the wanted picture. Arrays in, arrays out.

Each piece of evidence adds a log-likelihood, so any one can be taken back, and a wrong one lowers
the wanted picture without removing it. See docs/methods.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_ndtr

from apps.vision.encoder import Vectors

Scores = NDArray[np.floating]

TEXT_SHARPNESS = 60.0
EXAMPLE_SHARPNESS = 15.0


class Evidence(Protocol):
    @property
    def pull(self) -> Vectors:
        """The direction in which the likelihood rises, as long as it is steep."""

    def log_likelihood(self, photos: Vectors) -> Scores: ...


@dataclass(frozen=True)
class Likeness:
    """The wanted picture is like these words, or like this example."""

    vector: Vectors
    sharpness: float

    @property
    def pull(self) -> Vectors:
        return self.sharpness * self.vector

    def log_likelihood(self, photos: Vectors) -> Scores:
        return photos @ self.pull


@dataclass(frozen=True)
class Comparison:
    """The wanted picture lies further along a direction than a reference picture does."""

    direction: Vectors
    reference: Vectors
    spread: float
    """The standard deviation of the library along the direction."""

    @property
    def pull(self) -> Vectors:
        return self.direction / self.spread

    def log_likelihood(self, photos: Vectors) -> Scores:
        difference = (photos - self.reference) @ self.direction / self.spread
        return log_ndtr((difference - 4) / 1.3)


def combined_pull(evidence: Sequence[Evidence]) -> Vectors:
    """One direction for the one scan that a round can afford, which picks the shortlist."""
    return np.asarray(np.sum([piece.pull for piece in evidence], axis=0))


def log_likelihood(evidence: Sequence[Evidence], photos: Vectors) -> Scores:
    return np.asarray(np.sum([piece.log_likelihood(photos) for piece in evidence], axis=0))
