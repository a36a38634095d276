"""What people say about photos, and the members' majority vote."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

NO_PHOTO = -1
INFERRED_WEIGHT = 0.5
_MOST_PHOTOS = 2**31


@dataclass(frozen=True)
class Labels:
    """Parallel arrays. `first` and `second` are rows of a matrix of photos."""

    first: NDArray[np.integer]
    second: NDArray[np.integer]  # NO_PHOTO for a yes/no label.
    answer: NDArray[np.integer]  # +1 first is more, or yes; -1 less, or no; 0 about the same.
    inferred: NDArray[np.bool_]

    @classmethod
    def of(cls, rows: Iterable[Sequence[int]] = (), *, inferred: bool = False) -> Self:
        """From (first, second, answer) rows."""
        first, second, answer = np.array(list(rows), np.intp).reshape(-1, 3).T
        return cls(first, second, answer, np.full(len(first), inferred))

    @property
    def weight(self) -> NDArray[np.float64]:
        return np.where(self.inferred, INFERRED_WEIGHT, 1.0)

    @property
    def independence(self) -> float:
        """What a label is worth as evidence, from 0 to 1: labels that share photos repeat."""
        return min(1.0, self.photo_count / max(len(self), 1))

    @property
    def photo_count(self) -> int:
        return len(np.setdiff1d([self.first, self.second], NO_PHOTO))

    def __len__(self) -> int:
        return len(self.first)


def majority(people: Sequence[Labels]) -> Labels:
    """One label per question. Each person has one vote on it, and inferred labels have none.

    The answer is the median vote, so a question that splits the members is "about the same".
    """
    ballots = [_votes(labels) for labels in people]
    if not ballots:
        return Labels.of()
    asked, votes = (np.concatenate(column) for column in zip(*ballots, strict=True))
    questions, question, turnout = np.unique(asked, return_inverse=True, return_counts=True)
    more, less = (2 * np.bincount(question, votes == side) >= turnout for side in (1, -1))
    first, second = np.divmod(questions, _MOST_PHOTOS)
    answer = more.astype(np.intp) - less
    return Labels(first, second + NO_PHOTO, answer, np.zeros(len(questions), bool))


def question_keys(first: NDArray[np.integer], second: NDArray[np.integer]) -> NDArray[np.int64]:
    """A number for each question, the same whichever of its photos comes first."""
    higher = np.maximum(first, second).astype(np.int64)
    lower = np.minimum(first, second).astype(np.int64)
    return np.asarray(higher * _MOST_PHOTOS + lower - NO_PHOTO)


def _votes(labels: Labels) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """One person's questions, and their vote on each with its higher row put first."""
    explicit = np.logical_not(labels.inferred)
    first, second, answer = labels.first[explicit], labels.second[explicit], labels.answer[explicit]
    questions, question = np.unique(question_keys(first, second), return_inverse=True)
    balance = np.bincount(question, np.where(first < second, -answer, answer))
    return questions, np.sign(balance).astype(np.float64)
