"""The "For you" feed. A worker picks the resources; what may be shown is decided at each look."""

from dataclasses import dataclass

import numpy as np
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils import timezone

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.profiles.interests import hidden_tags, in_days
from apps.profiles.methods.feed import Community, Pick
from apps.profiles.models import FeedItem, Profile, Seen
from apps.profiles.refreshing import locked_profile
from apps.tagging.models import Assignment, Weight
from apps.tagging.selectors import visible_assignments

SHOWN = 60
_KEPT = 200
# The latest uses of tags are enough to go by, and bound the work in a library of any size.
_GROUP_USES, _OWN_USES = 250_000, 20_000


@dataclass(frozen=True)
class Offer:
    resource: Resource
    tags: list[str]
    like: Resource | None


def feed_of(person: Person) -> list[Offer]:
    """The picks that still hold, and then the newest of the rest, which may have no tags yet."""
    unseen = _unseen(person)
    still_unseen = person.feed.filter(Exists(unseen.filter(id=OuterRef("resource"))))
    items = list(still_unseen.select_related("resource__owner").order_by("rank")[:SHOWN])
    picked = [item.resource_id for item in items]
    likes = Resource.objects.visible_to(person).in_bulk([item.like_id for item in items])
    reasons = {tag for item in items for tag in item.tags}
    interests = person.interests.filter(seen_by_others=False, tag__in=reasons)
    spellings = dict(interests.values_list("tag", "spelling"))
    weights = Weight.objects.filter(resource__in=picked, tag__in=spellings)
    carried = set(weights.values_list("resource", "tag"))
    offers = [
        Offer(
            item.resource,
            [spellings[tag] for tag in item.tags if (item.resource_id, tag) in carried],
            likes.get(item.like_id),
        )
        for item in items
    ]
    newest = unseen.exclude(id__in=picked).order_by("-id")[: SHOWN - len(offers)]
    return offers + [Offer(resource, [], None) for resource in newest]


def is_outdated(person: Person) -> bool:
    """Every change of tags or visibility refreshes somebody's profile."""
    changed_at = Profile.objects.aggregate(latest=Max("refreshed_at"))["latest"]
    current = Profile.objects.filter(person=person, feed_made_at__gte=changed_at or timezone.now())
    return changed_at is not None and not current.exists()


def make_feed(person: Person) -> None:
    started_at = timezone.now()
    picks = [pick for pick in _picks(person) if pick.tags or pick.like]
    with transaction.atomic():
        locked_profile(person)
        # Some may have been deleted meanwhile.
        mentioned = {id for pick in picks for id in (pick.resource, pick.like) if id}
        present = set(Resource.objects.filter(id__in=mentioned).values_list("id", flat=True))
        person.feed.all().delete()
        FeedItem.objects.bulk_create(
            FeedItem(
                person=person,
                resource_id=pick.resource,
                rank=rank,
                tags=pick.tags,
                like_id=pick.like if pick.like in present else None,
            )
            for rank, pick in enumerate(picks)
            if pick.resource in present
        )
        Profile.objects.filter(person=person).update(feed_made_at=started_at)


def _picks(person: Person) -> list[Pick]:
    latest = visible_assignments(person).order_by("-id")
    own = list(
        latest.filter(person=person).values_list("person", "resource", "tag", "created_at")[
            :_OWN_USES
        ]
    )
    if not own:
        return []
    others = latest.exclude(person=person).values_list("person", "resource", "tag")[:_GROUP_USES]
    people, resources, tags = np.array([*(row[:3] for row in own), *others]).T
    days = np.zeros(len(people))  # Only the person's own are looked at.
    days[: len(own)] = in_days([row[3] for row in own])
    seen = [
        *Seen.objects.filter(person=person).values_list("resource", flat=True),
        *Resource.objects.filter(owner=person).values_list("id", flat=True),
    ]
    community = Community(people, resources, tags, days)
    return community.picks(person.id, _KEPT, seen=seen, muted=hidden_tags(person))


def _unseen(person: Person) -> QuerySet[Resource]:
    theirs = {"person": person, "resource": OuterRef("id")}
    return (
        Resource.objects.filter(visible_to(None))
        .select_related("owner")
        .exclude(owner=person)
        .filter(
            ~Exists(Seen.objects.filter(**theirs)), ~Exists(Assignment.objects.filter(**theirs))
        )
    )
