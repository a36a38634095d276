"""Which "is yours more or less open than this?" to ask next. Arrays in, arrays out."""

from collections.abc import Collection, Sequence

import numpy as np

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Model
from apps.search.methods.statements import Floats
from apps.vision.encoder import Vectors


def next_question(
    photos: Vectors,
    log_posterior: Floats,
    models: Sequence[Model],
    said: Sequence[Said],
    references: Vectors,
    library: Vectors,
    *,
    excluded: Collection[tuple[int, int]],
    seed: int,
    prompted: Sequence[bool] = (),
) -> tuple[int, int] | None:
    """An attribute and a row of `photos`, or None when nothing is left to ask."""
    if len(photos) < 2:
        return None
    likeliest = np.argsort(-log_posterior)[:100]
    asked = [statement.attribute for statement in said] + [pair[0] for pair in excluded]
    shuffled = np.random.default_rng(seed).permutation(len(models)).tolist()
    for attribute in sorted(shuffled, key=asked.count):
        scores = models[attribute].scores(photos[likeliest])
        for row in likeliest[np.argsort(np.abs(scores - np.median(scores)))].tolist():
            if (attribute, row) not in excluded:
                return attribute, row
    return None
