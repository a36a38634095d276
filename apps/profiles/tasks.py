from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from apps.accounts.models import Person
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.profiles.feed import is_outdated, make_feed
from apps.profiles.methods.strength import FORMULA_VERSION
from apps.profiles.models import Profile
from apps.profiles.refreshing import refresh
from apps.tagging.tasks import read_later
from apps.tagging.weighing import batches, reweigh

# The task then queues again, so that nobody's own edit waits behind a crowd of profiles.
PROFILES_AT_A_TIME = 5


@transaction.atomic
def mark_stale(person_ids: Collection[int]) -> None:
    """One expert's new tag can move a thousand profiles, which is too many for a job each."""
    for batch in batches(sorted(person_ids)):
        Profile.objects.bulk_create([Profile(pk=id) for id in batch], ignore_conflicts=True)
        Profile.objects.filter(pk__in=batch).update(
            stale_since=Coalesce("stale_since", timezone.now())
        )
    if person_ids:
        refresh_stale_profiles.enqueue()


@task(Queue.INTERACTIVE)
def refresh_profile(*, person_id: int) -> None:
    if person := Person.objects.filter(id=person_id).first():
        refresh(person)


@task(Queue.INTERACTIVE)
def refresh_stale_profiles() -> None:
    stale = Profile.objects.filter(stale_since__isnull=False).order_by("stale_since")
    for profile in stale.select_related("person")[:PROFILES_AT_A_TIME]:
        refresh(profile.person)
    if stale.exists():
        refresh_stale_profiles.enqueue()


@task(Queue.BULK, every=timedelta(hours=1))
def refresh_outdated_profiles() -> None:
    """Make senses, weights and interests again where older formulas made them."""
    outdated = Profile.objects.filter(~Q(version=FORMULA_VERSION), version__isnull=False)
    for profile in outdated.select_related("person"):
        tagged = set(profile.person.assignments.values_list("resource", flat=True))
        with transaction.atomic():
            reweigh(tagged)
            read_later(tagged)
            mark_stale([profile.pk])
            outdated.filter(pk=profile.pk).update(version=FORMULA_VERSION)


@task(Queue.INTERACTIVE)
def refresh_feed(*, person_id: int) -> None:
    person = Person.objects.filter(id=person_id).first()
    # A page that is waiting asks again while the first job runs.
    if person and is_outdated(person):
        make_feed(person)
