"""How a library's photos vary. It sets the scale of scores and the shape of what is learned."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.model import Floats
from apps.vision.encoder import Vectors

# A tiny library says little, so imaginary photos that vary evenly in all directions join it.
IMAGINED_PHOTOS = 4
IMAGINED_VARIANCE = 0.4
# The share of a change to an attribute that follows the library's main ways of varying.
SHAPED = 0.7
PHOTOS_FOR_HALF_SHAPE = 30
# Enough photos to tell how strong those main ways are.
GAUGING_PHOTOS = 250


class Spread:
    def __init__(self, library: Vectors, dimensions: int) -> None:
        library = library.reshape(-1, dimensions)
        count = len(library) + IMAGINED_PHOTOS
        self.centre: Vectors = library.sum(axis=0) / np.float32(max(len(library), 1))
        self._deviations = (library - self.centre) / np.float32(np.sqrt(count))
        self._even = IMAGINED_VARIANCE * IMAGINED_PHOTOS / count / dimensions

    def covariance_times(self, directions: NDArray[np.floating]) -> Floats:
        """The library's covariance matrix times a vector, or times each row of a matrix."""
        along = directions.astype(np.float32) @ self._deviations.T
        return np.asarray(along @ self._deviations + self._even * directions, np.float64)

    def covariance(self, directions: NDArray[np.floating]) -> Floats:
        """Between the scores that the directions (rows) give."""
        return self.covariance_times(directions) @ directions.T

    def deviation(self, direction: NDArray[np.floating]) -> float:
        return float(np.sqrt(self.covariance_times(direction) @ direction))

    def correlation(self, directions: NDArray[np.floating]) -> Floats:
        covariance = self.covariance(directions)
        deviations = np.sqrt(np.diag(covariance))
        return np.asarray(covariance / np.outer(deviations, deviations))

    def features(self, differences: Vectors) -> Vectors:
        """Coordinates in which a likely change to an attribute has standard normal weights.

        Such a change moves the library's scores with a variance of about 1.
        """
        even, shaped = self._scales
        return np.hstack([even * differences, shaped * (differences @ self._deviations.T)])

    def direction(self, weights: Floats) -> Floats:
        """The vector that scores photos as `weights` score their features."""
        even, shaped = self._scales
        own, borrowed = np.split(weights.astype(np.float32), [len(self.centre)])
        return np.asarray(even * own + shaped * (borrowed @ self._deviations), np.float64)

    def shaped(self, direction: Vectors, share: float) -> Floats:
        """The direction, bent towards what goes with it in this library."""
        even, shaped = self._scales
        if not shaped:
            return direction.astype(np.float64)
        bent = self.covariance_times(direction) * (shaped / even) ** 2
        return np.asarray((1 - share) * direction + share * bent)

    @cached_property
    def _scales(self) -> tuple[float, float]:
        count = len(self._deviations)
        total = float(np.vdot(self._deviations, self._deviations)) + self._even * len(self.centre)
        if count < 2:
            return total**-0.5, 0.0
        sample = self._deviations[:: 1 + count // GAUGING_PHOTOS]
        squares = float(np.square(sample @ sample.T).sum()) * (count / len(sample)) ** 2
        squares += total**2 / len(self.centre)  # Keeps a library of duplicates finite.
        share = SHAPED * count / (count + PHOTOS_FOR_HALF_SHAPE)
        return ((1 - share) / total) ** 0.5, (share / squares) ** 0.5
