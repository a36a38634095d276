"""Showing a tagger what their tags are taken to mean, and taking their corrections."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging import events
from apps.tagging.methods.meanings import Meaning, meanings_of
from apps.tagging.models import Assignment, Sense, SenseChoice, Unread
from apps.tagging.reading import record_senses
from apps.tagging.selectors import keyword_paths, named
from apps.tagging.spelling import canonical, tag_key
from apps.tagging.weighing import reweigh


@dataclass(frozen=True)
class TagSense:
    name: str
    sense: Sense | None
    corrected: bool
    options: list[Meaning]


def senses_on(person: Person, resource: Resource) -> list[TagSense]:
    own = resource.assignments.filter(person=person).select_related("sense").order_by("position")
    keywords = keyword_paths([tag_key(use.typed) for use in own])
    choices = SenseChoice.objects.filter(Q(resource=resource) | Q(resource=None), person=person)
    corrected = set(choices.values_list("tag", flat=True))
    return [
        TagSense(
            use.typed,
            use.sense,
            use.tag_id in corrected,
            meanings_of(canonical(use.typed), keywords[tag_key(use.typed)]),
        )
        for use in own
    ]


def is_being_read(resource: Resource) -> bool:
    return Unread.objects.filter(resource=resource, awaits_picture=False).exists()


@transaction.atomic
def choose_sense(
    *, person: Person, resource: Resource, name: str, sense: str | None, everywhere: bool = False
) -> None:
    """Say what a tag means here, or wherever the person uses it. None is "none of these"."""
    uses = person.assignments.filter(named(name))
    here = uses.filter(resource=resource).first()
    if here is None:
        raise ValidationError({"name": f"You have not tagged this with “{name}”."})
    if sense is not None and sense != here.sense_id:
        options = meanings_of(canonical(here.typed), keyword_paths([key := tag_key(name)])[key])
        if not (meant := [option for option in options if option.id == sense]):
            raise ValidationError({"sense": f"That is not one of the meanings of “{name}”."})
        record_senses(meant)

    if everywhere:
        SenseChoice.objects.filter(person=person, tag=here.tag).delete()
    else:
        uses = uses.filter(resource=resource)
    SenseChoice.objects.update_or_create(
        person=person,
        tag=here.tag,
        resource=None if everywhere else resource,
        defaults={"sense_id": sense},
    )
    uses.update(sense=sense)
    reweigh(list(uses.values_list("resource", flat=True)), named(name))
    events.person_tagged.send(Assignment, person=person)
