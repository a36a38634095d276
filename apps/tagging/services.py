from collections.abc import Sequence
from typing import NotRequired, TypedDict

import numpy as np
from django.db import transaction

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging import events, lexicon, weights
from apps.tagging.models import DEFAULT_CONFIDENCE, Assignment, Expertise, Post, Tag
from apps.tagging.selectors import expertise_of, tags_used_by
from apps.tagging.spelling import canonical


class TypedTag(TypedDict):
    name: str
    confidence: NotRequired[int]


@transaction.atomic
def set_tags(
    *,
    person: Person,
    resource: Resource,
    tags: Sequence[TypedTag],
    confidence: int = DEFAULT_CONFIDENCE,
) -> None:
    """Replace a person's tags on a resource. A tag typed twice keeps its first place."""
    distinct: dict[str, TypedTag] = {}
    for typed in tags:
        distinct.setdefault(canonical(typed["name"]), typed)
    Tag.objects.bulk_create([Tag(name=name) for name in distinct], ignore_conflicts=True)
    known = Tag.objects.in_bulk(list(distinct), field_name="name")

    Post.objects.update_or_create(
        person=person, resource=resource, defaults={"confidence": confidence}
    )
    resource.assignments.filter(person=person).exclude(tag__in=known.values()).delete()
    Assignment.objects.bulk_create(
        [
            Assignment(
                person=person,
                resource=resource,
                tag=known[name],
                typed=typed["name"],
                position=position,
                confidence=typed.get("confidence", confidence),
            )
            for position, (name, typed) in enumerate(distinct.items(), start=1)
        ],
        # A tag that stays keeps its date.
        update_conflicts=True,
        unique_fields=["resource", "tag", "person"],
        update_fields=["typed", "position", "confidence"],
    )
    events.tags_changed.send(Assignment, person=person, resource=resource)


def look_up_tags(person: Person) -> None:
    """Store what WordNet says of the person's new tags."""
    tags = list(tags_used_by(person).filter(looked_up=False))
    for tag in tags:
        tag.looked_up = True
        if sense := lexicon.first_sense(tag.name):
            tag.sense, tag.depth = sense.name, sense.depth
    Tag.objects.bulk_update(tags, ["looked_up", "sense", "depth"])


def update_expertise(person: Person) -> bool:
    """Recompute a person's expertise, and say whether it moved."""
    depths = np.array(tags_used_by(person).values_list("depth", flat=True), float)
    value = weights.expertise(depths)
    if value == expertise_of(person):
        return False
    Expertise.objects.update_or_create(person=person, defaults={"value": value})
    return True
