"""A folder of photos that a crowd scored on some attributes, and models taught from it."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from apps.attributes.methods.labels import Labels
from apps.attributes.methods.learning import train_generic
from apps.attributes.methods.model import Floats, Model
from apps.attributes.methods.wording import word_model
from apps.vision.encoder import Vectors
from benchmarks.vectors import photo_vectors, text_vector

PAIRS_PER_PHOTO = 6


@dataclass(frozen=True)
class Scored:
    words: list[str]
    photos: Vectors
    scores: Floats
    """Photos by attributes, in standard deviations; NaN where the crowd gave none."""


def read_parts(data: Path, rng: np.random.Generator) -> tuple[Scored, Scored]:
    """The `teach` and the `test` photos, shuffled so that row order gives nothing away."""
    given: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for row in _rows(data / "scores.csv"):
        given[row["attribute"]][row["file"]] = float(row["score"])
    words = sorted(given)
    images = sorted(_rows(data / "images.csv"), key=lambda row: row["file"])
    images = [images[row] for row in rng.permutation(len(images))]
    photos = photo_vectors([data / "images" / row["file"] for row in images])
    scores = np.array([[given[word].get(row["file"], np.nan) for word in words] for row in images])
    # The simulated searcher compares differences across attributes, so they need one unit.
    spread = np.nanstd(scores, axis=0)
    scores = (scores - np.nanmean(scores, axis=0)) / np.where(spread > 0, spread, 1)
    parts = np.array([row["part"] for row in images])
    teach, test = (Scored(words, photos[parts == p], scores[parts == p]) for p in ("teach", "test"))
    return teach, test


def word_models(part: Scored) -> list[Model]:
    return [
        word_model(word, "", in_view=part.photos, library=part.photos, text_vector=text_vector)
        for word in part.words
    ]


def taught_models(part: Scored, rng: np.random.Generator) -> list[Model]:
    """The product learns from comparisons, so the scores become random pairs."""
    models = []
    for prior, scores in zip(word_models(part), part.scores.T, strict=True):
        ring = rng.permutation(np.flatnonzero(~np.isnan(scores)))
        pairs = [
            (first, second, int(np.sign(scores[first] - scores[second])))
            for step in range(1, min(PAIRS_PER_PHOTO + 1, len(ring)))
            for first, second in zip(ring, np.roll(ring, step), strict=True)
        ]
        models.append(train_generic(prior, part.photos, Labels.of(pairs), part.photos))
    return models


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))
