"""Searches by a simulated searcher who answers as a real person's ratings of one attribute do."""

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.implicit import Said, implied_labels
from apps.attributes.methods.labels import Labels
from apps.attributes.methods.model import Floats, Model
from apps.search.methods.statements import Statements
from apps.vision.encoder import Vectors
from benchmarks.ratings import rated

STATEMENTS = 5
PAST_SEARCHES = 5
TEST_SEARCHES = 4


def history_labels(
    model: Model, photos: Vectors, library: Vectors, ratings: Floats, random: np.random.Generator
) -> tuple[Labels, Labels]:
    """What past searches imply: if each ended with "found it", and if none did."""
    ended, abandoned = [], []
    for target in random.permutation(rated(ratings))[:PAST_SEARCHES]:
        said = _statements(target, ratings, random)
        ended += implied_labels(said, [model], photos, library, found=int(target))
        abandoned += implied_labels(said, [model], photos, library)
    with_found, without = (
        Labels.of(((label.more, label.less, 1) for label in implied), inferred=True)
        for implied in (ended, abandoned)
    )
    return with_found, without


def target_percentiles(
    models: list[Model],
    photos: Vectors,
    library: Vectors,
    ratings: Floats,
    random: np.random.Generator,
) -> Floats:
    """For each model, given the same statements, the share of rated photos below the target."""
    pool = rated(ratings)
    percentiles = []
    for place in random.permutation(len(pool))[:TEST_SEARCHES]:
        said = _statements(pool[place], ratings, random)
        rankings = (Statements([model], said, photos, library) for model in models)
        percentiles.append([_percentile(r.log_likelihood(photos[pool]), place) for r in rankings])
    return np.asarray(np.mean(percentiles, axis=0))


def _statements(target: np.integer, ratings: Floats, random: np.random.Generator) -> list[Said]:
    """Against photos drawn at random from those that the person rated otherwise."""
    references: NDArray[np.intp] = np.flatnonzero(np.abs(ratings - ratings[target]) > 0)
    return [
        Said(0, int(reference), bool(ratings[target] > ratings[reference]))
        for reference in random.permutation(references)[:STATEMENTS]
    ]


def _percentile(scores: Floats, place: int) -> float:
    others = np.delete(scores, place)
    return float(np.mean(np.sign(scores[place] - others) + 1) / 2)
