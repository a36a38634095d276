from apps.accounts.models import Person
from apps.library.models import Resource
from apps.profiles.models import Interest
from apps.profiles.tasks import refresh_profile


def refresh_taggers(resource: Resource, *, also: Person | None = None) -> None:
    """Queue the profile of everyone whose interests rest on a resource."""
    people = set(resource.assignments.values_list("person", flat=True))
    for person_id in people | ({also.id} if also else set()):
        refresh_profile.enqueue(person_id=person_id)


def withdraw(resource: Resource) -> None:
    """Take a resource out of profiles now, without waiting for a worker.

    The interests that it touched go, and come back from whatever else supports them.
    """
    for person_id in set(resource.assignments.values_list("person", flat=True)):
        tags = resource.assignments.filter(person=person_id).values("tag")
        Interest.objects.filter(person=person_id, tag__in=tags).exclude(
            person=resource.owner_id, seen_by_others=False
        ).delete()
