"""An attribute's direction among photo vectors, from its word alone. No Django here."""

from collections.abc import Callable

import numpy as np

from apps.vision.encoder import Vectors


def word_direction(word: str, text_vector: Callable[[str], Vectors]) -> Vectors:
    """What the word adds to a description. The bare word would also mean "a picture of text"."""
    direction = text_vector(f"a {word} photo") - text_vector("a photo")
    return np.asarray(direction / np.linalg.norm(direction))
