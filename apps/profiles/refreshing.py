"""Bringing one person's cached interests up to date."""

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import Person
from apps.profiles.interests import compute_interests
from apps.profiles.methods.strength import FORMULA_VERSION
from apps.profiles.models import Interest, Profile
from apps.tagging.weighing import batches, update_expertise

_KEY = ["person", "seen_by_others", "tag"]
_VALUES = [f.attname for f in Interest._meta.concrete_fields if f.name not in ("id", *_KEY)]


@transaction.atomic
def refresh(person: Person) -> None:
    """Reads and writes in one transaction, so that what is hidden meanwhile cannot be put back."""
    profile = locked_profile(person)
    update_expertise(person)
    fresh = compute_interests(person, seen_by_others=False)
    if not profile.is_hidden:
        fresh += compute_interests(person, seen_by_others=True)

    stored = {(each.seen_by_others, each.tag_id): each for each in person.interests.all()}
    changed = [
        each
        for each in fresh
        if _differ(each, stored.pop((each.seen_by_others, each.tag_id), None))
    ]
    for batch in batches([each.id for each in stored.values()]):
        Interest.objects.filter(id__in=batch).delete()
    Interest.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=_KEY, update_fields=_VALUES
    )
    Profile.objects.filter(person=person).update(
        version=profile.version or FORMULA_VERSION, stale_since=None, refreshed_at=timezone.now()
    )


def locked_profile(person: Person) -> Profile:
    return Profile.objects.select_for_update().get_or_create(person=person)[0]


def _differ(new: Interest, old: Interest | None) -> bool:
    return old is None or any(getattr(new, name) != getattr(old, name) for name in _VALUES)
