"""Words worth offering: those that suit the photos, tell them apart, and differ from each other."""

from collections.abc import Mapping

import numpy as np

from apps.attributes.methods.model import Floats, Model, unit
from apps.attributes.methods.spread import Spread
from apps.attributes.methods.vocabulary import (
    ADJECTIVES,
    ADJECTIVES_FOR_ANYTHING,
    ANY_SUBJECT,
    KINDS,
    SUBJECTS,
    TextVector,
    describe,
    subject_matches,
)
from apps.vision.encoder import Vectors

# A word that can be said of anything says less than one that belongs to the subject.
FIT_OF_ANY_WORD = 0.6
# The person's own words are the ones they think in, and are better understood.
FIT_OF_TAUGHT_WORD = 1.3
FIT_OF_UNSUITED_WORD = 0.01
DISLIKE_OF_OVERLAP = 1.5


def starter_words(library: Vectors, text_vector: TextVector, count: int) -> list[str]:
    return dividing_words(library, library, text_vector, {}, count)


def dividing_words(
    results: Vectors,
    library: Vectors,
    text_vector: TextVector,
    known: Mapping[str, Model],
    count: int,
) -> list[str]:
    """The best `count` of the starter vocabulary and `known`, best first."""
    plain = text_vector(describe(ANY_SUBJECT))
    directions = {a: unit(text_vector(describe(ANY_SUBJECT, a)) - plain) for a in ADJECTIVES}
    directions |= {word: model.direction for word, model in known.items()}
    words, axes = list(directions), np.array(list(directions.values()))
    photos = (results if len(results) else library).reshape(-1, len(plain))
    fit = _fit(photos, text_vector) | dict.fromkeys(known, FIT_OF_TAUGHT_WORD)

    covariance = Spread(photos, len(plain)).covariance(axes)
    deviations = np.sqrt(np.diag(covariance))
    # Directions that were learned have another scale than those of words, so they are measured by
    # how much of their range in the library is left in the results.
    taught = np.isin(words, list(known))
    if taught.any():
        usual = np.sqrt(np.diag(Spread(library, len(plain)).covariance(axes)))
        deviations[taught] *= np.median(usual) / usual[taught]
    merit = deviations * [fit[word] for word in words]
    return [words[index] for index in _varied(merit, covariance, count)]


def _fit(photos: Vectors, text_vector: TextVector) -> dict[str, float]:
    """For each adjective, from 0 to 1, by the share of the photos that it can be said of."""
    subjects = np.array(SUBJECTS)[subject_matches(photos, text_vector).argmax(axis=1)]
    shares = dict.fromkeys(ADJECTIVES, 0.0)
    for kind in KINDS:
        share = np.isin(subjects, kind.subjects.split()).sum() / max(len(photos), 1)
        for adjective in kind.adjectives.split():
            shares[adjective] += share
    best = max(shares.values()) or 1
    fit = {word: max((s / best) ** 0.5, FIT_OF_UNSUITED_WORD) for word, s in shares.items()}
    return fit | dict.fromkeys(ADJECTIVES_FOR_ANYTHING, FIT_OF_ANY_WORD)


def _varied(merit: Floats, covariance: Floats, count: int) -> list[int]:
    """Greedily, each by its merit and by the share of it that the earlier ones do not explain."""
    left = covariance.copy()
    chosen: list[int] = []
    for _ in range(min(count, len(merit))):
        novelty = np.maximum(np.diag(left) / np.diag(covariance), 0)
        worth = merit * novelty**DISLIKE_OF_OVERLAP
        worth[chosen] = -1
        best = int(worth.argmax())
        chosen.append(best)
        left -= np.outer(left[best], left[best]) / (left[best, best] + 0.1 * covariance[best, best])
    return chosen
