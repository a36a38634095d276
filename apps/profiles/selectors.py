"""Reading profiles. Others get the one that rests on shared resources."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Case, F, Q, QuerySet, Sum, When

from apps.accounts.models import Person
from apps.jobs.registry import unfinished_jobs
from apps.profiles.methods.trends import NOTABLE
from apps.profiles.models import HiddenInterest, Interest, Profile
from apps.profiles.tasks import refresh_profile
from apps.tagging.models import Unread
from apps.tagging.selectors import expertise_of, named

_TRENDS, _PEOPLE, _COMMON_TAGS = 5, 8, 4
# People are compared on this many of the first one's interests, so a long profile costs no more.
_COMPARED = 15


@dataclass(frozen=True)
class SimilarPerson:
    person: Person
    similarity: float
    common: list[str]


def interests_of(person: Person, viewer: Person) -> QuerySet[Interest]:
    return person.interests.filter(seen_by_others=viewer != person).defer("evidence")


def details_of(person: Person, viewer: Person) -> dict[str, Any]:
    profile = Profile.objects.filter(person=person).first() or Profile()
    hidden = HiddenInterest.objects.filter(person=person).order_by("spelling")
    is_open = person == viewer or not profile.is_hidden
    return {
        "person": person,
        "joined_at": person.date_joined,
        "about": profile.about if is_open else "",
        "is_hidden": profile.is_hidden,
        "hidden_interests": hidden.values_list("spelling", flat=True) if person == viewer else [],
    }


def ranked_interests(person: Person, *, viewer: Person, rank: str, limit: int) -> dict[str, Any]:
    # First, so that "not updating" is never said of interests read before an update.
    updating = person == viewer and _is_updating(person)
    is_closed = person != viewer and Profile.objects.filter(person=person, is_hidden=True).exists()
    ranked = interests_of(person, viewer).order_by(F(rank).desc(), "spelling")
    return {
        "updating": updating,
        "expertise": None if is_closed else expertise_of(person),
        "interests": ranked.values(
            "popularity", "spelling", value=F(rank), depth=F("sense__depth")
        )[:limit],
    }


def trends_of(person: Person, viewer: Person) -> dict[str, QuerySet[Interest]]:
    interests = interests_of(person, viewer)
    return {
        "rising": interests.filter(trend__gte=NOTABLE).order_by("-trend", "spelling")[:_TRENDS],
        "fading": interests.filter(trend__lte=-NOTABLE).order_by("trend", "spelling")[:_TRENDS],
    }


def similar_people(person: Person, viewer: Person) -> list[SimilarPerson]:
    top = list(interests_of(person, viewer).order_by("-strength", "spelling")[:_COMPARED])
    if not top:
        return []
    theirs = _everyones_interests(viewer).filter(tag__in=[each.tag_id for each in top])
    agreement = F("prominence") * Case(*(When(tag=t.tag_id, then=t.prominence) for t in top))
    totals = theirs.exclude(person=person).values_list("person").annotate(total=Sum(agreement))
    nearest = dict(totals.order_by("-total", "person")[:_PEOPLE])

    spellings, common = {each.tag_id: each.spelling for each in top}, defaultdict(list)
    shared = theirs.filter(person__in=nearest).order_by(agreement.desc(), "spelling")
    for id, tag in shared.values_list("person", "tag"):
        common[id].append(spellings[tag])
    people = Person.objects.in_bulk(nearest)
    return [
        SimilarPerson(people[id], total, common[id][:_COMMON_TAGS]) for id, total in nearest.items()
    ]


def strongest_in(viewer: Person, name: str) -> QuerySet[Interest]:
    interests = _everyones_interests(viewer).filter(named(name)).select_related("person")
    return interests.order_by("-strength")[:_PEOPLE]


def _everyones_interests(viewer: Person) -> QuerySet[Interest]:
    seen = Q(seen_by_others=True) ^ Q(person=viewer)
    return Interest.objects.filter(seen, person__is_active=True).defer("evidence", "course")


def _is_updating(person: Person) -> bool:
    # In the order in which the work passes from one to the next.
    unread = Unread.objects.filter(awaits_picture=False, resource__posts__person=person)
    return (
        unread.exists()
        or unfinished_jobs(refresh_profile).filter(arguments__person_id=person.id).exists()
        or Profile.objects.filter(person=person, stale_since__isnull=False).exists()
    )
