"""A simulated searcher who judges likeness by a catalogue that no method sees."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from apps.search.methods.query import Floats, Ids

TARGETS = 300
PAGE = 24
MOST_ROUNDS = 30
NOISE = 0.3
DOUBLED_FIELDS = ("category", "subcategory")


@dataclass(frozen=True)
class Verdict:
    """All that a method learns from one page."""

    shown: Ids
    first: int
    second: int
    outside: tuple[int, int]


# A method starts a search, which then turns each verdict into a score for every photo.
Search = Callable[[Verdict], NDArray[np.floating]]
Method = Callable[[], Search]


class Catalogue:
    def __init__(self, folder: Path, rng: np.random.Generator) -> None:
        """The rows are shuffled, so that a photo's number gives nothing away."""
        with (folder / "catalogue.csv").open(newline="", encoding="utf-8-sig") as file:
            rows = sorted(csv.DictReader(file), key=lambda row: row["file"])
        rows = [rows[index] for index in rng.permutation(len(rows))]
        self.paths = [folder / "images" / row.pop("file") for row in rows]

        columns: dict[tuple[str, str], int] = {}
        cells = []
        for photo, row in enumerate(rows):
            for field, text in row.items():
                values = sorted({value.strip() for value in (text or "").split(";")} - {""})
                for value in values:
                    size = ((2 if field in DOUBLED_FIELDS else 1) / len(values)) ** 0.5
                    cells.append((size, photo, columns.setdefault((field, value), len(columns))))
        sizes, photos, places = zip(*cells, strict=True)
        self._values = csr_array((sizes, (photos, places)), shape=(len(rows), len(columns)))

    def likeness_to(self, target: int) -> Floats:
        """The sum over fields of the cosine between their values."""
        return np.asarray(self._values @ self._values[[target]].toarray()[0])


class Searches:
    """Every method meets the same targets, first pages and noise."""

    def __init__(self, catalogue: Catalogue, targets: Ids, seed: int) -> None:
        """If there are too few targets, each is sought several times."""
        self._seed, self._size = seed, len(catalogue.paths)
        self._searches = []
        for number, target in enumerate(np.resize(targets, TARGETS).tolist()):
            rng = np.random.default_rng([seed, number])
            likeness = catalogue.likeness_to(target) + NOISE * rng.standard_normal(self._size)
            first_page = rng.choice(self._size, min(PAGE, self._size), replace=False)
            self._searches.append((target, likeness, first_page))

    def rounds(self, method: Method, *, fewest: int = 1, most: int = MOST_ROUNDS) -> Ids:
        """The page on which each target appears, from 1. A miss counts as one more than `most`.

        To save time, the rest are given up once the median is known and `fewest` rounds are played.
        """
        rng = np.random.default_rng(self._seed)
        rounds = np.full(TARGETS, most + 1)
        searches = [self._seek(method(), *each, rng) for each in self._searches]
        for round in range(1, most + 1):
            for number in np.flatnonzero(rounds > most):
                if next(searches[number]):
                    rounds[number] = round
            if round >= fewest and np.mean(rounds <= most) > 0.5:
                break
        return rounds

    def _seek(
        self, search: Search, target: int, likeness: Floats, page: Ids, rng: np.random.Generator
    ) -> Iterator[bool]:
        """Whether each page holds the target."""
        # In random order, so that ties fall at random.
        photos = rng.permutation(self._size)
        is_seen = np.zeros(self._size, bool)
        while target not in page:
            yield False
            first, second, *_, poor, poorest = page[np.argsort(-likeness[page])].tolist()
            scores = search(Verdict(page, first, second, (poor, poorest)))
            is_seen[page] = True
            unseen = photos[~is_seen[photos]]
            page = unseen[np.argpartition(-scores[unseen], min(PAGE, len(unseen)) - 1)[:PAGE]]
        yield True
