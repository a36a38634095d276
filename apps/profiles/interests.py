"""Between the tags in the database and the formulas."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from django.db.models import OuterRef, Subquery

from apps.accounts.models import Person
from apps.profiles.methods.strength import RANKINGS, Floats, Ids, Uses, portrait, strengths
from apps.profiles.methods.trends import courses
from apps.profiles.models import HiddenInterest, Interest
from apps.tagging.methods.weights import commonest, contributions
from apps.tagging.models import Weight
from apps.tagging.selectors import expertise_of, usual_senses, visible_assignments
from apps.tagging.spelling import canonical

_SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Record:
    """A person's uses of tags, with what the formulas have no need of."""

    uses: Uses
    positions: Ids
    confidences: Ids
    typed: list[str]


def compute_interests(person: Person, *, seen_by_others: bool) -> list[Interest]:
    record = record_of(person, viewer=None if seen_by_others else person)
    uses = record.uses
    spellings = defaultdict(list)
    for tag, typed in zip(uses.tags.tolist(), record.typed, strict=True):
        spellings[tag].append(canonical(typed))
    depths, course = dict(zip(uses.tags.tolist(), uses.depths, strict=True)), courses(uses)

    tags = np.unique(uses.tags)
    shown = ~np.isin(tags, hidden_tags(person))
    values = {name: strengths(uses, ranking)[1][shown] for name, ranking in RANKINGS.items()}
    values["prominence"] = portrait(values["strength"])
    return [
        Interest(
            person=person,
            seen_by_others=seen_by_others,
            tag_id=tag,
            spelling=commonest(spellings[tag]),
            depth=None if np.isnan(depths[tag]) else int(depths[tag]),
            trend=course[tag].trend,
            course={start.isoformat(): share for start, share in course[tag].shares.items()},
            **{name: float(column[row]) for name, column in values.items()},
        )
        for row, tag in enumerate(tags[shown].tolist())
    ]


def record_of(person: Person, *, viewer: Person | None) -> Record:
    weight = Weight.objects.filter(resource=OuterRef("resource"), tag=OuterRef("tag"))
    own = visible_assignments(viewer).filter(person=person).order_by("id")
    rows = list(
        own.values_list(
            "tag", "resource", "position", "confidence", Subquery(weight.values("value")),
            "created_at", "typed",
        )
    )  # fmt: skip
    tags, resources, positions, confidences = (
        np.array([row[:4] for row in rows], np.int64).reshape(-1, 4).T
    )
    depths = {tag: sense.depth for tag, sense in usual_senses(person, viewer=viewer).items()}
    uses = Uses(
        tags,
        resources,
        contributions=contributions(positions, confidences, expertise_of(person)),
        weights=np.array([row[4] for row in rows], float),
        depths=np.array([depths.get(tag) for tag in tags.tolist()], float),
        days=in_days([row[5] for row in rows]),
    )
    return Record(uses, positions, confidences, [row[6] for row in rows])


def hidden_tags(person: Person) -> list[int]:
    return list(HiddenInterest.objects.filter(person=person).values_list("tag", flat=True))


def in_days(times: list[datetime]) -> Floats:
    return np.array([time.timestamp() / _SECONDS_A_DAY for time in times], float)
