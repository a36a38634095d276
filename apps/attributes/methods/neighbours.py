"""Draws a photo's score towards the scores of the library's photos that look most like it.

Part of a direction's error comes from details that have nothing to do with the attribute, and
averages out among look-alikes. A photo that has none keeps its score.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from apps.vision.encoder import Vectors

AXES = 32  # Likeness is judged along the library's main axes only, which leaves out the details.
SHARPNESS = 10.0
MOST_PULL = 0.6
HALF_PULL_AT = 0.2  # The summed likeness that gives half that pull; an identical photo's is 1.
_BATCH = 2048


@dataclass(frozen=True, eq=False)
class Neighbours:
    centre: Vectors
    axes: Vectors
    places: Vectors
    scores: Vectors

    @classmethod
    def among(cls, library: Vectors, scores: NDArray[np.floating]) -> Self:
        centre = library.mean(axis=0)
        axes = _main_axes(library - centre)
        return cls(centre, axes, _places(library, centre, axes), scores.astype(np.float32))

    def smooth(self, photos: Vectors, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        smoothed = scores.copy()
        for start in range(0, len(photos), _BATCH):
            batch = slice(start, start + _BATCH)
            cosines = _places(photos[batch], self.centre, self.axes) @ self.places.T
            likeness = np.exp(SHARPNESS * (cosines - 1))
            company = likeness.sum(axis=1)
            gaps = likeness @ self.scores - company * scores[batch]
            smoothed[batch] += MOST_PULL * gaps / (company + HALF_PULL_AT)
        return smoothed


def _places(photos: Vectors, centre: Vectors, axes: Vectors) -> Vectors:
    along = (photos - centre) @ axes
    return np.asarray(along / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-9))


def _main_axes(deviations: Vectors) -> Vectors:
    """By subspace iteration, which is close enough at a small share of an SVD's cost."""
    axes = deviations[:AXES].T
    for _ in range(5):
        axes = np.linalg.qr(deviations.T @ (deviations @ axes)).Q
    return axes.astype(np.float32)
