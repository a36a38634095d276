from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.profiles.models import FeedItem, HiddenInterest, Interest, Profile, Seen
from apps.profiles.refreshing import locked_profile, refresh
from apps.profiles.tasks import mark_stale
from apps.tagging.models import Tag
from apps.tagging.selectors import named


@transaction.atomic
def update_profile(person: Person, **changes: Any) -> None:
    locked_profile(person)
    Profile.objects.filter(person=person).update(**changes)
    if "is_hidden" in changes:
        refresh(person)


@transaction.atomic
def hide_interest(*, person: Person, name: str) -> None:
    """It leaves the person's profile for every viewer. Their tags stay where they are."""
    if not HiddenInterest.objects.filter(named(name), person=person).exists():
        interest = person.interests.filter(named(name), seen_by_others=False).first()
        if interest is None:
            raise Http404
        HiddenInterest.objects.create(person=person, tag=interest.tag, spelling=interest.spelling)
        refresh(person)


@transaction.atomic
def show_interest(*, person: Person, name: str) -> None:
    HiddenInterest.objects.filter(named(name), person=person).delete()
    refresh(person)


def keep_hidden(people: QuerySet[Person], old: Tag, new: Tag, spelling: str) -> None:
    """A hidden interest stays hidden under its new name."""
    hiding = HiddenInterest.objects.filter(person__in=people, tag=old)
    person_ids = list(hiding.values_list("person", flat=True))
    hiding.delete()
    HiddenInterest.objects.bulk_create(
        [HiddenInterest(person_id=id, tag=new, spelling=spelling) for id in person_ids],
        ignore_conflicts=True,
    )
    Interest.objects.filter(person__in=person_ids, tag=new).delete()
    mark_stale(person_ids)


def mark_seen(*, person: Person, resource: Resource) -> None:
    if resource.owner_id != person.id:
        Seen.objects.bulk_create([Seen(person=person, resource=resource)], ignore_conflicts=True)


def withdraw(resource: Resource, *, from_owner_too: bool) -> None:
    """Take a resource out of profiles now, without waiting for a worker.

    The interests that it touched go, and come back from whatever else supports them.
    """
    uses = resource.assignments
    touched = Interest.objects.filter(
        Exists(uses.filter(person=OuterRef("person"), tag=OuterRef("tag"))),
        person__in=uses.values("person"),
    )
    if not from_owner_too:
        touched = touched.exclude(person=resource.owner_id, seen_by_others=False)
    touched.delete()
    mark_stale(set(uses.values_list("person", flat=True)))
    FeedItem.objects.filter(like=resource).exclude(person=resource.owner_id).delete()
