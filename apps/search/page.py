"""A round as the search page shows it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from apps.library.models import Resource
from apps.library.selectors import in_order
from apps.search.lessons import Lesson, lesson_of
from apps.search.methods.judgements import OUTSIDE
from apps.search.methods.order import Preference, shortest_cycle
from apps.search.rounds import Round
from apps.search.syntax import joined


@dataclass(frozen=True)
class ShownStatement:
    id: int
    attribute: str
    direction: str
    resource: Resource


@dataclass(frozen=True)
class ShownPreference:
    better: Resource
    worse: Resource
    stated: bool
    """Said of this very pair, and not only by the rings."""
    overruled: bool


@dataclass(frozen=True)
class ShownPart:
    text: str
    without: str


class Page:
    def __init__(self, round: Round, *, offset: int, limit: int) -> None:
        self.round = round
        self.search, self.state = round.search, round.state
        self._start, self._end = offset, offset + limit

    @cached_property
    def results(self) -> list[Resource]:
        ids = self.round.ranking.order[self._start : self._end]
        return in_order(self.search.owner, ids.tolist())

    @property
    def next_page(self) -> dict[str, int] | None:
        if len(self.round.ranking.order) <= self._end:
            return None
        return {"offset": self._end, "limit": self._end - self._start}

    @property
    def good_matches(self) -> int | None:
        """How many results come before the good matches end, if there is such a point."""
        round = self.round
        if not round.query.decisive:
            return None if len(round.ranking.order) else 0
        matches = round.query.matches(round.ranking.values, round.evidence.learned.weights)
        is_good = matches[round.candidates.rows(round.ranking.order)]
        if not is_good.any():
            return 0
        # Feedback mixes poorer matches in among the good. The mark goes where it errs least.
        balance = np.cumsum(np.where(is_good, 1, -1))
        return int(balance.argmax()) + 1 if balance.max() > 0 else None

    @property
    def parts(self) -> list[ShownPart]:
        parts = self.round.parsed.parts
        return [
            ShownPart(part.text, without=joined(parts[:index] + parts[index + 1 :]))
            for index, part in enumerate(parts)
        ]

    @property
    def example(self) -> Resource | None:
        return self.round.named[self.state.example] if self.state.example else None

    @property
    def found(self) -> Resource | None:
        return self.round.named[self.state.found] if self.state.found else None

    @property
    def statements(self) -> list[ShownStatement]:
        named = self.round.named
        return [
            ShownStatement(each.id, each.word, "more" if each.more else "less", named[each.photo])
            for each in self.state.statements
        ]

    @property
    def rings(self) -> list[list[Resource]]:
        used = {each.ring for each in self.state.judgements.placements} - {OUTSIDE}
        return [self._on_ring(ring) for ring in range(max(used, default=-1) + 1)]

    @property
    def outside(self) -> list[Resource]:
        return self._on_ring(OUTSIDE)

    @property
    def pairs(self) -> list[ShownPreference]:
        return [self.shown(pair) for pair in self.state.judgements.pairs]

    @property
    def conflict(self) -> list[ShownPreference]:
        judgements = self.state.judgements
        return [self.shown(each) for each in shortest_cycle(judgements.standing)]

    @property
    def lesson(self) -> Lesson | None:
        return lesson_of(self.round)

    def shown(self, preference: Preference) -> ShownPreference:
        judgements, pair = self.state.judgements, (preference.better, preference.worse)
        return ShownPreference(
            better=self.round.named[preference.better],
            worse=self.round.named[preference.worse],
            stated=any((each.better, each.worse) == pair for each in judgements.pairs),
            overruled=pair in judgements.overruled,
        )

    def _on_ring(self, ring: int) -> list[Resource]:
        placements = self.state.judgements.placements
        return [self.round.named[each.photo] for each in placements if each.ring == ring]
