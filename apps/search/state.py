"""Everything that a person has said in one search."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from apps.search.methods.judgements import Judgements, Placement
from apps.search.methods.order import Preference


@dataclass(frozen=True)
class Statement:
    """The wanted picture has more, or less, of a word than a given photo."""

    id: int
    word: str
    more: bool
    photo: int
    prompted: bool = False
    """It answers a question of ours."""


@dataclass(frozen=True)
class State:
    text: str = ""
    example: int | None = None
    statements: tuple[Statement, ...] = ()
    skipped: tuple[tuple[str, int], ...] = ()
    """(word, photo) for each question that the person could not answer."""
    judgements: Judgements = field(default_factory=Judgements)
    found: int | None = None

    @property
    def named_photos(self) -> set[int]:
        named = {self.example, self.found, *(each.photo for each in self.statements)}
        return {photo for photo in named if photo is not None} | self.judgements.judged

    def among(self, photos: Collection[int]) -> Self:
        """Without anything that rests on other photos."""
        return replace(
            self,
            example=self.example if self.example in photos else None,
            statements=tuple(each for each in self.statements if each.photo in photos),
            judgements=self.judgements.among(photos),
            found=self.found if self.found in photos else None,
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        judged = stored["judgements"]
        return cls(
            text=stored["text"],
            example=stored["example"],
            statements=tuple(Statement(**each) for each in stored["statements"]),
            skipped=tuple((word, photo) for word, photo in stored["skipped"]),
            judgements=Judgements(
                tuple(
                    Placement(**each | {"shown": tuple(each["shown"])})
                    for each in judged["placements"]
                ),
                tuple(Preference(**each) for each in judged["pairs"]),
                tuple((better, worse) for better, worse in judged["overruled"]),
            ),
            found=stored["found"],
        )
