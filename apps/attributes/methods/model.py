"""An attribute: a direction among photo vectors (Kovashka and Grauman, ICCV 2013)."""

import io
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.neighbours import Neighbours
from apps.vision.encoder import Vectors

MODEL_VERSION = 4

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Model:
    direction: Vectors
    reliability: float = 0.5  # The estimated correlation of the scores with what is meant.
    scale: float = 1.0
    threshold: float = 0.0  # The score above which a photo "is" the word.
    labelled_photos: int = 0
    neighbours: Neighbours | None = None  # Refines the scores of a well-taught model.
    origin: "Model | None" = None  # The untaught model that a group's was trained from.

    def scores(self, photos: Vectors) -> Floats:
        """Higher is more. A difference is the log-odds that one photo is more than the other."""
        scores = self.scale * (photos @ self.direction).astype(np.float64)
        return self.neighbours.smooth(photos, scores) if self.neighbours else scores

    def probabilities(self, photos: Vectors) -> Floats:
        return sigmoid(self.scores(photos) - self.threshold)

    def to_bytes(self) -> bytes:
        parts = dict(vars(self))
        if neighbours := parts.pop("neighbours"):
            parts |= vars(neighbours)
        if origin := parts.pop("origin"):
            parts["origin"] = np.frombuffer(origin.to_bytes(), np.uint8)
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, **parts)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        with np.load(io.BytesIO(stored), allow_pickle=False) as arrays:
            parts = {name: array if array.ndim else array.item() for name, array in arrays.items()}
        if "origin" in parts:
            parts["origin"] = cls.from_bytes(parts["origin"].tobytes())
        local = {f.name: parts.pop(f.name) for f in fields(Neighbours) if f.name in parts}
        return cls(**parts, neighbours=Neighbours(**local) if local else None)


def sigmoid(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def unit(vector: NDArray[np.floating]) -> Vectors:
    length = np.linalg.norm(vector)
    return (vector / length if length else np.eye(1, len(vector))[0]).astype(np.float32)
