from datetime import timedelta

from django.db import transaction

from apps.accounts.models import Person
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.profiles.interests import compute_interests
from apps.profiles.models import Interest, Profile
from apps.profiles.strength import FORMULA_VERSION
from apps.tagging.selectors import agreeing_with
from apps.tagging.services import look_up_tags, update_expertise


@task(Queue.INTERACTIVE)
def refresh_profile(*, person_id: int) -> None:
    person = Person.objects.filter(id=person_id).first()
    if person is None:
        return
    look_up_tags(person)
    # Read and write in one transaction, so that a resource hidden meanwhile cannot be put back.
    with transaction.atomic():
        Profile.objects.update_or_create(person=person, defaults={"version": FORMULA_VERSION})
        if update_expertise(person):
            others = agreeing_with(person, viewer=person).exclude(person=person)
            for other_id in others.values_list("person", flat=True).distinct():
                refresh_profile.enqueue(person_id=other_id)
        person.interests.all().delete()
        for seen_by_others in (False, True):
            Interest.objects.bulk_create(compute_interests(person, seen_by_others=seen_by_others))


@task(Queue.BULK, every=timedelta(hours=1))
def refresh_outdated_profiles() -> None:
    for person_id in Profile.objects.exclude(version=FORMULA_VERSION).values_list("pk", flat=True):
        refresh_profile.enqueue(person_id=person_id)
