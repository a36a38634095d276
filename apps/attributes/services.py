import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from apps.accounts.models import Person
from apps.attributes.models import Attribute, Label, Meaning
from apps.attributes.selectors import group_labels
from apps.attributes.tasks import train_group, train_personal
from apps.library.models import Resource
from apps.tagging.spelling import canonical
from apps.vision.selectors import require_vectors


class Inference(NamedTuple):
    word: str
    more: int
    less: int
    source: str


@transaction.atomic
def use_word(person: Person, word: str, *, opposite: str | None = None) -> Meaning:
    """Make any word or phrase an attribute of this person's."""
    name = canonical(word)
    # A serial number would tell that somebody had used the word before, perhaps in private.
    id = int.from_bytes(hashlib.sha256(name.encode()).digest()[:6])
    attribute, _ = Attribute.objects.get_or_create(id=id, name=name)
    meaning, _ = Meaning.objects.get_or_create(person=person, attribute=attribute)
    if opposite is not None and canonical(opposite) != meaning.opposite:
        if canonical(opposite) == attribute.name:
            raise ValidationError({"opposite": "A word cannot be its own opposite."})
        meaning.opposite = canonical(opposite)
        meaning.save(update_fields=["opposite"])
        _retrain(meaning.labels.all())
    return meaning


@transaction.atomic
def add_label(
    person: Person, attribute: Attribute, *, first: Resource, second: Resource | None, answer: int
) -> Label:
    """Record an answer, in place of any earlier one to the same question."""
    if first == second:
        raise ValidationError("A photo cannot be compared with itself.")
    require_vectors([first, second] if second else [first])
    meaning = use_word(person, attribute.name)
    meaning.labels.filter(_same_question(first.id, second.id if second else None)).delete()
    label = meaning.labels.create(first=first, second=second, answer=answer)
    _retrain(meaning.labels.filter(id=label.id))
    return label


@transaction.atomic
def delete_labels(labels: QuerySet[Label]) -> None:
    _retrain(labels)
    labels.filter(source=Label.Source.EXPLICIT).delete()
    labels.update(dismissed=True)


@transaction.atomic
def reset_meaning(person: Person, attribute: Attribute) -> None:
    """Delete all of a person's labels, which puts them back with the group's model at once."""
    meaning = person.meanings.filter(attribute=attribute)
    delete_labels(Label.objects.filter(meaning__in=meaning))
    meaning.update(model=None)


@transaction.atomic
def forget_word(person: Person, attribute: Attribute) -> None:
    reset_meaning(person, attribute)
    person.meanings.filter(attribute=attribute).delete()


@transaction.atomic
def replace_inferred(person: Person, search_id: int, inferences: Sequence[Inference]) -> None:
    """Make a search's inferred labels these. What the person answered or dismissed comes first.

    Nothing is trained yet: that would move the search's results under the searcher, and count its
    statements twice. See `train_on_inferred`.
    """
    standing = Label.objects.filter(search_id=search_id, dismissed=False)
    changed = [
        label
        for label in standing.select_related("meaning__attribute")
        if (label.meaning.attribute.name, label.first_id, label.second_id, label.source)
        not in inferences
    ]
    standing.filter(id__in=[label.id for label in changed]).delete()
    meanings = {each.attribute.name: each for each in person.meanings.select_related("attribute")}
    for inference in inferences:
        meaning = meanings.get(inference.word)
        question = _same_question(inference.more, inference.less)
        if meaning and not meaning.labels.filter(question).exists():
            changed.append(
                meaning.labels.create(
                    first_id=inference.more,
                    second_id=inference.less,
                    answer=Label.Answer.MORE_OR_YES,
                    source=inference.source,
                    search_id=search_id,
                )
            )
    person.meanings.filter(id__in=[each.meaning_id for each in changed]).update(needs_training=True)


def train_on_inferred(person: Person) -> None:
    """For when the person has finished with a search."""
    for meaning_id in person.meanings.filter(needs_training=True).values_list("id", flat=True):
        train_personal.enqueue(meaning_id=meaning_id)


def retrain_around(photo: Resource) -> None:
    """Queue every model that learns, or has learned, from a photo."""
    labels = Label.objects.filter(Q(first=photo) | Q(second=photo))
    for meaning_id, attribute_id in labels.values_list("meaning", "meaning__attribute").distinct():
        train_group.enqueue(attribute_id=attribute_id)
        train_personal.enqueue(meaning_id=meaning_id)


def _retrain(labels: QuerySet[Label]) -> None:
    shared = group_labels().filter(id__in=labels.values("id"))
    for attribute_id in shared.values_list("meaning__attribute", flat=True).distinct():
        train_group.enqueue(attribute_id=attribute_id)
    for meaning_id in labels.values_list("meaning", flat=True).distinct():
        train_personal.enqueue(meaning_id=meaning_id)


def _same_question(first: int, second: int | None) -> Q:
    if second is None:
        return Q(first=first, second=None)
    return Q(first=first, second=second) | Q(first=second, second=first)
