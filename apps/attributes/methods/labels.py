"""What people say about photos, and the members' majority vote."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

NO_PHOTO = -1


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

    def __len__(self) -> int:
        return len(self.first)


def majority(people: Sequence[Labels]) -> Labels:
    """One label per question. Each person has one vote on it, and inferred labels have none.

    The answer is the median vote, so a question that splits the members is "about the same".
    """
    votes: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for labels in people:
        own: defaultdict[tuple[int, int], int] = defaultdict(int)
        rows = np.column_stack([labels.first, labels.second, labels.answer, labels.inferred])
        for first, second, answer, inferred in rows.astype(int).tolist():
            if inferred:
                continue
            if first < second:
                own[second, first] -= answer
            else:
                own[first, second] += answer
        for question, balance in own.items():
            votes[question].append(int(np.sign(balance)))
    return Labels.of(
        (*question, int(np.sign(np.median(answers)))) for question, answers in sorted(votes.items())
    )
