"""An attribute from its word alone."""

from collections.abc import Callable

import numpy as np

from apps.attributes.methods.model import Model, unit
from apps.vision.encoder import Vectors

TextVector = Callable[[str], Vectors]

SUBJECTS = ("photo", "shoe", "street", "landscape", "animal", "person", "room", "building")
STARTERS = ("colourful", "bright", "calm", "natural", "formal", "old", "busy", "cute", "cold")
STOCK_TEXTS = tuple(f"a {s}" for s in SUBJECTS) + tuple(f"a {w} photo" for w in STARTERS)


def word_model(
    word: str, opposite: str, *, in_view: Vectors, library: Vectors, text_vector: TextVector
) -> Model:
    subject = SUBJECTS[0]
    if len(in_view):
        subject = max(SUBJECTS, key=lambda s: float(text_vector(f"a {s}") @ in_view.mean(0)))
    less = f"a {opposite} {subject}" if opposite else f"a {subject}"
    direction = unit(text_vector(f"a {word} {subject}") - text_vector(less))
    scores = library @ direction if len(library) else np.zeros(1)
    return Model(direction, 0.5, 40.0, 40.0 * float(scores.mean() + scores.std() / 2))
