"""The next question to ask someone who is teaching an attribute."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.methods.model import Model
from apps.vision.encoder import Vectors


def next_pair(
    model: Model,
    photos: Vectors,
    asked: Labels,
    *,
    seed: int,
    candidates: Sequence[tuple[int, int]] | NDArray[np.integer] | None = None,
) -> tuple[int, int] | None:
    if candidates is None:
        candidates = np.column_stack(np.triu_indices(len(photos), 1))
    done = {frozenset(pair) for pair in zip(asked.first, asked.second, strict=True)}
    for index in np.random.default_rng(seed).permutation(len(candidates)):
        first, second = candidates[index]
        if frozenset((first, second)) not in done:
            return int(first), int(second)
    return None


def next_photo(model: Model, photos: Vectors, asked: Labels, *, seed: int) -> int | None:
    left = np.setdiff1d(np.arange(len(photos)), asked.first[asked.second == NO_PHOTO])
    if not len(left):
        return None
    return int(left[np.abs(model.probabilities(photos[left]) - 0.5).argmin()])
