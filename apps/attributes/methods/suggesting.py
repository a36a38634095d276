"""Words worth offering."""

from collections.abc import Mapping

from apps.attributes.methods.model import Model
from apps.attributes.methods.wording import STARTERS, TextVector
from apps.vision.encoder import Vectors


def starter_words(library: Vectors, text_vector: TextVector, count: int) -> list[str]:
    return list(STARTERS[:count])


def dividing_words(
    results: Vectors,
    library: Vectors,
    text_vector: TextVector,
    known: Mapping[str, Model],
    count: int,
) -> list[str]:
    return list(dict.fromkeys([*known, *STARTERS]))[:count]
