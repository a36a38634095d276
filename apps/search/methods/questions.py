"""Which "is yours more or less open than this?" to ask next. Arrays in, arrays out.

The best question is the one whose answer says most about which photo is wanted: hard to guess as
things stand, yet easy to guess for whoever knew the photo. See docs/feedback.md.
"""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
from scipy.special import entr, softmax

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Floats, Model
from apps.search.methods.statements import LEVELS, Statements
from apps.vision.encoder import Vectors

# Of the questions that are nearly the best, ask about the likeliest photo: it is easier to compare
# the wanted dog with a dog than with a sofa.
NEARLY_BEST = 0.97
# Someone who skips a question probably cannot judge that attribute against the next photo either.
WORTH_AFTER_SKIP = 0.3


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
    """An attribute and a row of `photos`, or None when nothing is left to ask.

    `excluded` holds the questions that were answered or skipped, in the same form.
    """
    possible = np.isfinite(log_posterior)
    if not models or possible.sum() < 2:
        return None
    posterior = softmax(np.where(possible, log_posterior, -np.inf))
    statements = Statements(models, said, references, library, prompted)
    worth = np.array(
        [
            _information(levels, posterior, statements.chance_of_more(attribute))
            for attribute, levels in enumerate(statements.levels(photos).T)
        ]
    )
    skips = Counter(attribute for attribute, _ in excluded)
    skips -= Counter(statement.attribute for statement in said)
    for attribute, count in skips.items():
        worth[attribute] *= WORTH_AFTER_SKIP**count
    worth[:, ~possible] = -1
    for question in excluded:
        worth[question] = -1
    if worth.max() < 0:
        return None

    attributes, rows = np.nonzero(worth >= NEARLY_BEST * worth.max())
    lots = np.random.default_rng(seed).random(len(rows))
    chosen = np.lexsort((lots, posterior[rows]))[-1]
    return int(attributes[chosen]), int(rows[chosen])


def _information(levels: Floats, posterior: Floats, chance_of_more: Floats) -> Floats:
    """For each photo that could be shown, the mutual information of answer and wanted photo."""
    step = LEVELS[1] - LEVELS[0]
    nearest = np.rint((np.clip(levels, LEVELS[0], LEVELS[-1]) - LEVELS[0]) / step).astype(np.intp)
    wanted = np.bincount(nearest, posterior, len(LEVELS))
    information = _entropy(wanted @ chance_of_more) - wanted @ _entropy(chance_of_more)
    return np.asarray(np.interp(levels, LEVELS, np.maximum(information, 0)))


def _entropy(chance: Floats) -> Floats:
    chance = np.clip(chance, 0, 1)
    return np.asarray(entr(chance) + entr(1 - chance))
