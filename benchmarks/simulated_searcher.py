"""A simulated searcher, who has a photo in mind and judges by the crowd's scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Floats

PAGE = 12
PAIRS_DRAWN = 4
TARGETS = 300

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Remark:
    said: Said
    # For relevance feedback, which cannot use a statement: the page's best and worst photo.
    closest: int
    furthest: int


# From the remarks so far to a score for each photo.
Ranker = Callable[[Sequence[Remark]], Floats]
# From the photos' scores, the answers and all questions so far to the next (attribute, photo).
Asker = Callable[
    [Floats, Sequence[Said], set[tuple[int, int]], np.random.Generator], tuple[int, int] | None
]


class Searches:
    """The same targets, first pages and draws for every method. Results are targets by rounds."""

    def __init__(self, crowd: Floats, seed: int, targets: int = TARGETS) -> None:
        self._crowd = crowd
        self._seed = seed
        shuffled = np.random.default_rng(seed).permutation(len(crowd))
        self._targets: list[int] = np.resize(shuffled, targets).tolist()

    def ranks_by_remarks(self, ranker: Ranker, rounds: int) -> Rows:
        ranks = np.zeros((len(self._targets), rounds), np.intp)
        for search, target in enumerate(self._targets):
            rng = np.random.default_rng([self._seed, search])
            order = lots = rng.permutation(len(self._crowd))
            remarks: list[Remark] = []
            for round in range(rounds):
                if remark := self._remark(target, order[:PAGE], rng):
                    remarks.append(remark)
                    order = _ordered(ranker(remarks), lots)
                ranks[search, round] = _rank(order, target)
        return ranks

    def ranks_by_answers(
        self, asker: Asker, ranker: Callable[[Sequence[Said]], Floats], rounds: int
    ) -> Rows:
        """A question that has no answer, such as one about the target itself, wastes its round."""
        ranks = np.zeros((len(self._targets), rounds), np.intp)
        for search, target in enumerate(self._targets):
            rng = np.random.default_rng([self._seed, search])
            lots = rng.permutation(len(self._crowd))
            scores = np.zeros(len(self._crowd))
            said: list[Said] = []
            asked: set[tuple[int, int]] = set()
            for round in range(rounds):
                if question := asker(scores, said, asked, rng):
                    asked.add(question)
                    attribute, photo = question
                    difference = self._crowd[target, attribute] - self._crowd[photo, attribute]
                    if abs(difference) > 0:
                        said.append(Said(attribute, photo, bool(difference > 0)))
                        scores = ranker(said)
                ranks[search, round] = _rank(_ordered(scores, lots), target)
        return ranks

    def _remark(self, target: int, page: Rows, rng: np.random.Generator) -> Remark | None:
        differences = np.nan_to_num(self._crowd[target] - self._crowd[page])
        drawn = rng.choice(differences.size, min(PAIRS_DRAWN, differences.size), replace=False)
        largest = drawn[np.abs(differences.flat[drawn]).argmax()]
        row, attribute = np.unravel_index(largest, differences.shape)
        if not differences[row, attribute]:
            return None
        said = Said(int(attribute), int(page[row]), bool(differences[row, attribute] > 0))
        by_distance = page[np.argsort((differences**2).sum(axis=1))]
        # Pointing at the target would end the search, which no statement can do either.
        others = by_distance[by_distance != target]
        return Remark(said, int(others[0]), int(others[-1]))


def _ordered(scores: Floats, lots: Rows) -> Rows:
    """Best first, and ties in the order of `lots`."""
    return lots[np.argsort(-scores[lots], kind="stable")]


def _rank(order: Rows, target: int) -> int:
    return 1 + int(np.argmax(order == target))
