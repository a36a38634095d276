"""What the benchmarks of attributes share: tables, unrevealing order, and accuracy on pairs."""

import csv
import hashlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import Labels
from apps.vision.encoder import Vectors
from benchmarks.vectors import photo_vectors

LIBRARY_SAMPLE = 1000


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def shuffled_photos(folder: Path, files: Iterable[str]) -> tuple[dict[str, int], Vectors]:
    """Each file's row, and the vectors, in an order that gives nothing away."""
    names = sorted(set(files), key=lambda name: hashlib.sha256(name.encode()).digest())
    rows = {name: row for row, name in enumerate(names)}
    return rows, photo_vectors([folder / "images" / name for name in names])


def subset(labels: Labels, chosen: NDArray[np.integer] | NDArray[np.bool_]) -> Labels:
    return Labels(
        labels.first[chosen], labels.second[chosen], labels.answer[chosen], labels.inferred[chosen]
    )


def accuracy(scores: NDArray[np.floating], pairs: Labels) -> float:
    """The share of untied pairs in the right order. Equal scores earn what a coin would."""
    untied = subset(pairs, pairs.answer != 0)
    order = np.sign(scores[untied.first] - scores[untied.second])
    return float(np.mean(order * untied.answer + 1) / 2)
