"""What a person has said by placing pictures on rings and by comparing them in pairs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from apps.search.methods.order import Preference, in_cycles

# The ring of "not this", beyond any other.
OUTSIDE = 99


@dataclass(frozen=True)
class Placement:
    photo: int
    ring: int
    """0 is the innermost."""
    time: int
    shown: tuple[int, ...] = ()
    """The results from which it was picked."""


@dataclass(frozen=True)
class Judgements:
    placements: tuple[Placement, ...] = ()
    pairs: tuple[Preference, ...] = ()
    overruled: tuple[tuple[int, int], ...] = ()
    """(better, worse) for each preference given up to resolve a cycle."""

    def with_rings(
        self,
        rings: Sequence[Sequence[int]],
        outside: Sequence[int],
        *,
        time: int,
        shown: Sequence[int],
    ) -> Self:
        """A picture that stays on its ring keeps the time and the page of its placing."""
        earlier = {(each.photo, each.ring): each for each in self.placements}
        placements = tuple(
            earlier.get((photo, ring)) or Placement(photo, ring, time, tuple(shown))
            for ring, photos in (*enumerate(rings), (OUTSIDE, outside))
            for photo in photos
        )
        moved = {each.photo for each in set(placements) ^ set(self.placements)}
        stated = {(pair.better, pair.worse) for pair in self.pairs}
        overruled = tuple(
            pair for pair in self.overruled if pair in stated or moved.isdisjoint(pair)
        )
        return replace(self, placements=placements, overruled=overruled)

    def with_pair(self, better: int, worse: int, *, time: int) -> Self:
        rest = self.without_pair(better, worse)
        return replace(rest, pairs=(*rest.pairs, Preference(better, worse, time)))

    def without_pair(self, better: int, worse: int) -> Self:
        return replace(
            self,
            pairs=tuple(p for p in self.pairs if (p.better, p.worse) != (better, worse)),
            overruled=tuple(pair for pair in self.overruled if pair != (better, worse)),
        )

    def overruling(self, losers: Sequence[Preference]) -> Self:
        pairs = dict.fromkeys((each.better, each.worse) for each in losers)
        return replace(self, overruled=(*self.overruled, *pairs))

    def among(self, photos: Collection[int]) -> Self:
        """Without anything that rests on other photos."""
        return replace(
            self,
            placements=tuple(
                replace(each, shown=tuple(photo for photo in each.shown if photo in photos))
                for each in self.placements
                if each.photo in photos
            ),
            pairs=tuple(p for p in self.pairs if p.better in photos and p.worse in photos),
            overruled=tuple(pair for pair in self.overruled if all(p in photos for p in pair)),
        )

    @cached_property
    def judged(self) -> set[int]:
        compared = (photo for pair in self.pairs for photo in (pair.better, pair.worse))
        return {*(each.photo for each in self.placements), *compared}

    @cached_property
    def mentioned(self) -> set[int]:
        return self.judged.union(*(each.shown for each in self.placements))

    @cached_property
    def standing(self) -> list[Preference]:
        """Every preference not overruled. An inner picture is preferred to an outer one."""
        from_rings = [
            Preference(inner.photo, outer.photo, max(inner.time, outer.time))
            for inner in self.placements
            for outer in self.placements
            if inner.ring < outer.ring
        ]
        # Something said twice is as new as its latest saying.
        in_order = sorted((*from_rings, *self.pairs), key=lambda each: each.time)
        latest = {(each.better, each.worse): each for each in in_order}
        overruled = set(self.overruled)
        return [each for pair, each in latest.items() if pair not in overruled]

    @cached_property
    def consistent(self) -> list[Preference]:
        """Until the person resolves a cycle, its preferences are set aside."""
        doubtful = set(in_cycles(self.standing)) if self.pairs else set()
        return [each for each in self.standing if each not in doubtful]
