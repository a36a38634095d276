"""Between the tags in the database and the formulas."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

import numpy as np
from django.db.models import OuterRef, Subquery

from apps.accounts.models import Person
from apps.profiles.methods import strength
from apps.profiles.methods.strength import RANKINGS, Floats, Uses
from apps.profiles.methods.trends import courses
from apps.profiles.models import HiddenInterest, Interest
from apps.tagging.methods.weights import MAX_RATING, commonest, contributions, order_factors
from apps.tagging.models import Weight
from apps.tagging.selectors import expertise_of, usual_senses, visible_assignments
from apps.tagging.spelling import canonical

EXHIBITS = 30
_SECONDS_A_DAY = 86_400


def compute_interests(person: Person, *, seen_by_others: bool) -> list[Interest]:
    viewer = None if seen_by_others else person
    weight = Weight.objects.filter(resource=OuterRef("resource"), tag=OuterRef("tag"))
    own = visible_assignments(viewer).filter(person=person).order_by("id")
    columns = ("tag", "resource", "position", "confidence", "created_at", "typed")
    rows = list(own.values_list(*columns, Subquery(weight.values("value"))))
    if not rows:
        return []
    tags, resources, positions, confidences, times, typed, weights = zip(*rows, strict=True)
    senses, expertise = usual_senses(person, viewer=viewer), expertise_of(person)
    uses = Uses(
        np.array(tags),
        np.array(resources),
        contributions=contributions(positions, confidences, expertise),
        weights=np.array(weights, float),
        depths=np.array([senses[tag].depth if tag in senses else None for tag in tags], float),
        days=in_days(times),
    )
    spellings = defaultdict(list)
    for tag, spelling in zip(tags, typed, strict=True):
        spellings[tag].append(canonical(spelling))
    course = courses(uses)
    evidence = _evidence(
        uses, order_factors(positions), contributions(positions, MAX_RATING, expertise)
    )

    distinct = np.unique(uses.tags)
    shown = ~np.isin(distinct, hidden_tags(person))
    values = {name: strength.strengths(uses, each)[1][shown] for name, each in RANKINGS.items()}
    values["prominence"] = strength.portrait(values["strength"])
    return [
        Interest(
            person=person,
            seen_by_others=seen_by_others,
            tag_id=tag,
            spelling=commonest(spellings[tag]),
            sense=senses.get(tag),
            trend=course[tag].trend,
            course={start.isoformat(): share for start, share in course[tag].shares.items()},
            evidence=evidence[tag],
            **{name: float(column[row]) for name, column in values.items()},
        )
        for row, tag in enumerate(distinct[shown].tolist())
    ]


def hidden_tags(person: Person) -> list[int]:
    return list(HiddenInterest.objects.filter(person=person).values_list("tag", flat=True))


def in_days(times: Iterable[datetime]) -> Floats:
    return np.array([time.timestamp() / _SECONDS_A_DAY for time in times], float)


def _evidence(uses: Uses, orders: Floats, if_certain: Floats) -> dict[int, dict[str, Any]]:
    """By tag and ranking. Kept with the interest, so that showing it costs the same for anyone."""
    found: dict[int, dict[str, Any]] = {tag: {} for tag in np.unique(uses.tags).tolist()}
    for name, ranking in RANKINGS.items():
        factors = strength.factors(uses, ranking, orders, if_certain)
        for row, of_tag in enumerate(found.values()):
            own = {factor: round(float(values[row]), 8) for factor, values in factors.items()}
            of_tag[name] = {"factors": own, "heaviest": []}
        added = strength.evidence(uses, ranking).round(8)
        order = np.argsort(-added, kind="stable")
        columns = (column[order].tolist() for column in (uses.tags, uses.resources, added))
        for tag, resource, value in zip(*columns, strict=True):
            if len(heaviest := found[tag][name]["heaviest"]) < EXHIBITS:
                heaviest.append([resource, value])
    return found
