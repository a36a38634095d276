"""Between the tags in the database and the formulas."""

from typing import Any

import numpy as np
from django.db.models import F

from apps.accounts.models import Person
from apps.profiles.models import Interest
from apps.profiles.strength import RANKINGS, Uses, strengths
from apps.tagging.selectors import AUTHOR_EXPERTISE, agreeing_with
from apps.tagging.weights import tag_weights

_SECONDS_A_DAY = 86_400


def compute_interests(person: Person, *, seen_by_others: bool) -> list[Interest]:
    uses = _uses(person, viewer=None if seen_by_others else person)
    interests: dict[int, Interest] = {}
    for name, ranking in RANKINGS.items():
        tags, values = strengths(uses, ranking)
        for tag_id, value in zip(tags.tolist(), values.tolist(), strict=True):
            if tag_id not in interests:
                interests[tag_id] = Interest(
                    person=person, seen_by_others=seen_by_others, tag_id=tag_id
                )
            setattr(interests[tag_id], name, value)
    return list(interests.values())


def top_interests(person: Person, *, viewer: Person, rank: str, limit: int) -> list[dict[str, Any]]:
    interests = person.interests.filter(seen_by_others=viewer != person)
    ranked = interests.order_by(F(rank).desc(), "tag__name").values_list("tag__name", rank)
    return [{"tag": tag, "strength": strength} for tag, strength in ranked[:limit]]


def _uses(person: Person, viewer: Person | None) -> Uses:
    rows = agreeing_with(person, viewer).values_list(
        "tag", "resource", "person", "position", "confidence", AUTHOR_EXPERTISE, "tag__depth",
        "created_at",
    )  # fmt: skip
    table = np.array([(*row[:-1], row[-1].timestamp()) for row in rows], float).reshape(-1, 8)
    tags, _, authors, positions, ratings, expertises, depths, seconds = table.T
    weights = tag_weights(table[:, :2], positions, ratings, expertises)
    own = authors == person.id
    return Uses(
        tags[own].astype(np.int64), weights[own], depths[own], seconds[own] / _SECONDS_A_DAY
    )
