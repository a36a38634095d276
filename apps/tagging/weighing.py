"""Keeping weights, usage counts and expertise in step with the tags."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.tagging import events
from apps.tagging.methods import weights
from apps.tagging.models import EVERYONE, Assignment, Expertise, Usage, Weight
from apps.tagging.selectors import AUTHOR_EXPERTISE, expertise_of, usual_senses
from apps.tagging.spelling import canonical, joined

T = TypeVar("T")
Pair = tuple[int, int]
"""A resource and a tag."""

_BATCH = 500


class _Counted(NamedTuple):
    tag_id: int
    audience: int
    spelling: str
    sense: str


class _Summary(NamedTuple):
    counted: _Counted
    value: float
    people: int


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Few enough at a time to be the parameters of one query."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


@transaction.atomic
def reweigh(resource_ids: Collection[int], among: Q | None = None) -> None:
    """Bring the weights on resources up to date, writing only those that differ.

    `among` narrows the tags, if only some can have changed.
    """
    affected: set[int] = set()
    for batch in batches(sorted(resource_ids)):
        scope = Q(resource__in=batch) & (among or Q())
        summaries, taggers = _summarise(scope, _locked_audiences(batch))
        for pair in _store(scope, summaries):
            affected.update(taggers.get(pair, ()))
    if affected:
        events.weights_changed.send(Weight, person_ids=affected)


def drop_weights(resource: Resource) -> None:
    """For a resource that is about to be deleted."""
    _locked_audiences([resource.id])
    _store(Q(resource=resource), {})


def update_expertise(person: Person) -> None:
    """Recompute a person's expertise and, if it moved, the weights that it is part of."""
    senses = usual_senses(person, viewer=person)
    value = weights.expertise([sense.depth for sense in senses.values()])
    if value != expertise_of(person):
        Expertise.objects.update_or_create(person=person, defaults={"value": value})
        own = person.assignments
        is_theirs = Exists(own.filter(resource=OuterRef("resource"), tag=OuterRef("tag")))
        reweigh(set(own.values_list("resource", flat=True)), Q(is_theirs))


def _locked_audiences(resource_ids: Sequence[int]) -> dict[int, int]:
    """The lock makes writers take turns, or two would count the same weight."""
    resources = Resource.objects.filter(id__in=resource_ids)
    owners = dict(resources.select_for_update().order_by("id").values_list("id", "owner"))
    shared = resources.filter(visible_to(None)).values_list("id", flat=True)
    return owners | dict.fromkeys(shared, EVERYONE)


def _summarise(
    scope: Q, audiences: dict[int, int]
) -> tuple[dict[Pair, _Summary], dict[Pair, list[int]]]:
    uses = Assignment.objects.filter(scope).order_by("id")
    rows = list(
        uses.values_list(
            "resource",
            "tag",
            "position",
            "confidence",
            AUTHOR_EXPERTISE,
            "person",
            "typed",
            "sense",
        )
    )
    numbers = np.array([row[:5] for row in rows], float).reshape(-1, 5)
    values = weights.tag_weights(numbers[:, :2], *numbers[:, 2:].T)
    grouped = defaultdict(list)
    for row, value in zip(rows, values.tolist(), strict=True):
        grouped[row[0], row[1]].append((value, *row[5:]))

    summaries, taggers = {}, {}
    for (resource, tag), group in grouped.items():
        (value, *_), people, typed, senses = zip(*group, strict=True)
        spelling = weights.commonest(map(canonical, typed))
        counted = _Counted(tag, audiences[resource], spelling, weights.commonest(senses))
        summaries[resource, tag] = _Summary(counted, value, len(people))
        taggers[resource, tag] = list(people)
    return summaries, taggers


def _store(scope: Q, summaries: dict[Pair, _Summary]) -> list[Pair]:
    """Make the weights in scope equal the summaries, and return those that are new or changed."""
    stored, ids = {}, {}
    columns = ("id", "resource", "value", "people", *_Counted._fields)
    for id, resource, value, people, *counted in Weight.objects.filter(scope).values_list(*columns):
        stored[resource, counted[0]] = _Summary(_Counted(*counted), value, people)
        ids[resource, counted[0]] = id
    changed = {pair: new for pair, new in summaries.items() if new != stored.get(pair)}

    for batch in batches([id for pair, id in ids.items() if pair not in summaries]):
        Weight.objects.filter(id__in=batch).delete()
    Weight.objects.bulk_create(
        [
            Weight(resource_id=resource, value=value, people=people, **counted._asdict())
            for (resource, _), (counted, value, people) in changed.items()
        ],
        update_conflicts=True,
        unique_fields=["resource", "tag"],
        update_fields=["value", "people", "audience", "spelling", "sense"],
    )
    steps = Counter(summary.counted for summary in summaries.values())
    steps.subtract(summary.counted for summary in stored.values())
    _count({counted: step for counted, step in sorted(steps.items()) if step})
    return list(changed)


def _count(steps: dict[_Counted, int]) -> None:
    Usage.objects.bulk_create(
        [Usage(joined=joined(each.spelling), **each._asdict()) for each in steps],
        ignore_conflicts=True,
    )
    for batch in batches(sorted({counted.tag_id for counted in steps})):
        usages = Usage.objects.filter(tag__in=batch, audience__in={each.audience for each in steps})
        by_step = defaultdict(list)
        for id, *counted in usages.values_list("id", *_Counted._fields):
            if step := steps.get(_Counted(*counted)):
                by_step[step].append(id)
        for step, ids in by_step.items():
            Usage.objects.filter(id__in=ids).update(resources=F("resources") + step)
        usages.filter(resources=0).delete()
