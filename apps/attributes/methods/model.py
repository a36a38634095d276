"""An attribute: a direction among photo vectors (Kovashka and Grauman, ICCV 2013)."""

import io
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from apps.vision.encoder import Vectors

MODEL_VERSION = 2

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Model:
    direction: Vectors
    reliability: float = 0.5  # The estimated correlation of the scores with what is meant.
    scale: float = 1.0
    threshold: float = 0.0  # The score above which a photo "is" the word.
    labelled_photos: int = 0

    def scores(self, photos: Vectors) -> Floats:
        """Higher is more. A difference is the log-odds that one photo is more than the other."""
        return self.scale * (photos @ self.direction).astype(np.float64)

    def probabilities(self, photos: Vectors) -> Floats:
        return sigmoid(self.scores(photos) - self.threshold)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, **{f.name: getattr(self, f.name) for f in fields(self)})
        return file.getvalue()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        with np.load(io.BytesIO(stored), allow_pickle=False) as arrays:
            return cls(**{name: a if a.ndim else a.item() for name, a in arrays.items()})


def sigmoid(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def unit(vector: NDArray[np.floating]) -> Vectors:
    length = np.linalg.norm(vector)
    return (vector / length if length else np.eye(1, len(vector))[0]).astype(np.float32)
