"""Why an interest is as strong as it is."""

from dataclasses import dataclass

from django.shortcuts import get_object_or_404

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.profiles.selectors import interests_of
from apps.tagging.models import Sense, Weight
from apps.tagging.selectors import named, visible_assignments


@dataclass(frozen=True)
class Exhibit:
    resource: Resource
    position: int
    confidence: int
    other_people: int
    strength: float


@dataclass(frozen=True)
class Evidence:
    tag: str
    sense: Sense | None
    uses: int
    strength: float
    factors: dict[str, float]
    exhibits: list[Exhibit]


def evidence_for(person: Person, *, viewer: Person, name: str, rank: str) -> Evidence:
    """The number of uses, times all the factors, is the strength."""
    interest = get_object_or_404(interests_of(person, viewer).filter(named(name)))
    stored = interest.evidence[rank]
    added = dict(stored["heaviest"])
    where = {"tag": interest.tag_id, "resource__in": added}
    people = dict(Weight.objects.filter(**where).values_list("resource", "people"))
    uses = visible_assignments(viewer).filter(person=person, **where)
    exhibits = [
        Exhibit(use.resource, use.position, use.confidence, people[id] - 1, added[id])
        for use in uses.select_related("resource__owner").order_by("id")
        if (id := use.resource_id) in people
    ]
    return Evidence(
        tag=interest.spelling,
        sense=interest.sense,
        uses=int(interest.popularity),
        strength=getattr(interest, rank),
        factors=stored["factors"],
        exhibits=sorted(exhibits, key=lambda exhibit: -exhibit.strength),
    )
