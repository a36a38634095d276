"""An attribute from its word alone: what the word adds to a description of the photos in view."""

import numpy as np

from apps.attributes.methods.model import Model, unit
from apps.attributes.methods.spread import Spread
from apps.attributes.methods.vocabulary import (
    ADJECTIVES,
    ANY_SUBJECT,
    SUBJECTS,
    TextVector,
    describe,
    subject_matches,
)
from apps.vision.encoder import Vectors

RELIABILITY = 0.5
DEVIATION = 1.8  # Of the library's scores, in log-odds.
SHAPED = 0.35
# A photo "is" the word when it matches it this much better than it matches the plain subject.
MARGIN = 0.01


def word_model(
    word: str, opposite: str, *, in_view: Vectors, library: Vectors, text_vector: TextVector
) -> Model:
    """Encodes at most three texts beyond STOCK_TEXTS."""
    subject = subject_of(in_view if len(in_view) else library, text_vector)

    def meaning(texts: list[str]) -> Vectors:
        return np.asarray(np.mean([text_vector(text) for text in texts], axis=0))

    if opposite and opposite.casefold() != word.casefold():
        contrast = meaning(_phrasings(word, subject)[:1]) - meaning(
            _phrasings(opposite, subject)[:1]
        )
    else:
        contrast = meaning(_phrasings(word, subject)) - text_vector(describe(subject))
    contrast = unit(contrast)
    spread = Spread(library, len(contrast))
    direction = unit(spread.shaped(contrast, SHAPED))
    scale = DEVIATION / spread.deviation(direction)
    standing = (MARGIN - spread.centre @ contrast) / spread.deviation(contrast)
    threshold = scale * spread.centre @ direction + DEVIATION * standing
    return Model(direction, RELIABILITY, scale, float(threshold))


def subject_of(photos: Vectors, text_vector: TextVector) -> str:
    """The noun that fits the photos best. For a mixture, that is "photo"."""
    if not len(photos):
        return ANY_SUBJECT
    typical = photos.mean(axis=0)
    matches = subject_matches(typical, text_vector)
    if matches.max() <= typical @ text_vector(describe(ANY_SUBJECT)):
        return ANY_SUBJECT
    return SUBJECTS[matches.argmax()]


def _phrasings(word: str, subject: str) -> list[str]:
    """The second also suits nouns and phrases, as in "a street, at night"."""
    return [
        describe(subject, word),
        f"{describe(subject)}, {word}",
        describe(subject, f"very {word}"),
    ]


# With every phrasing of the starter words, so that offering one in a mixed library costs no wait.
STOCK_TEXTS = (
    *(describe(subject) for subject in (ANY_SUBJECT, *SUBJECTS)),
    *(text for adjective in ADJECTIVES for text in _phrasings(adjective, ANY_SUBJECT)),
)
