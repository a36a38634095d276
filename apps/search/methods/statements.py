"""What "more open than this" says about the wanted picture. Arrays in, arrays out."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Model
from apps.vision.encoder import Vectors

Floats = NDArray[np.float64]

SLIP = 0.002
GAP = 3.0
NOISE = 1.3


class Statements:
    """`prompted` marks the statements that answer a question of ours; by default none does."""

    def __init__(
        self,
        models: Sequence[Model],
        said: Sequence[Said],
        references: Vectors,
        library: Vectors,
        prompted: Sequence[bool] = (),
    ) -> None:
        self._axes = np.zeros((len(said), library.shape[1]), np.float32)
        self._thresholds = np.zeros(len(said))
        for row, statement in enumerate(said):
            direction = models[statement.attribute].direction
            spread = max(float(np.std(library @ direction)), 0.01)
            self._axes[row] = direction / (spread if statement.more else -spread)
            self._thresholds[row] = references[statement.reference] @ self._axes[row]
        self._gaps = np.where(prompted or [False] * len(said), 0.0, GAP)
        self.pull: Vectors = self._axes.sum(axis=0)

    def log_likelihood(self, photos: Vectors) -> Floats:
        met = ndtr((photos @ self._axes.T - self._thresholds - self._gaps) / NOISE)
        return np.asarray(np.log(SLIP + (1 - SLIP) * met).sum(axis=1))

    def agreement(self, photos: Vectors) -> Floats:
        """The chance that each photo (row) meets each statement (column)."""
        return np.asarray(ndtr((photos @ self._axes.T - self._thresholds) / NOISE))
