from datetime import timedelta
from itertools import groupby
from statistics import mode

from django.db.models import Q, QuerySet

from apps.attributes.arrays import as_arrays, labelled_ids, with_vectors
from apps.attributes.methods.labels import majority
from apps.attributes.methods.learning import adapt, train_generic
from apps.attributes.methods.model import Model
from apps.attributes.models import Attribute, Meaning
from apps.attributes.selectors import group_labels, own_labels
from apps.attributes.senses import model_from_word, stored_model, trained_version
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.vision.index import visible_photos
from apps.vision.model import model_is_ready


@task(Queue.INTERACTIVE)
def train_group(*, attribute_id: int) -> None:
    """Learn the members' majority view, from nothing but what every member may see."""
    row = Attribute.objects.filter(id=attribute_id)
    if not _can_train(row):
        return
    attribute, photos = row.get(), visible_photos(None)
    given = group_labels().filter(meaning__attribute=attribute).order_by("meaning", "id")
    labels, model = with_vectors(given, photos), None
    if labels:
        ids = labelled_ids(labels)
        people = [list(own) for _, own in groupby(labels, key=lambda label: label.meaning_id)]
        teachers = Meaning.objects.filter(id__in=[own[0].meaning_id for own in people])
        opposite = mode(teachers.order_by("id").values_list("opposite", flat=True))
        vectors = photos.vectors(ids)
        prior = model_from_word(attribute.name, opposite, photos, vectors)
        votes = majority([as_arrays(own, ids) for own in people])
        model = train_generic(prior, vectors, votes, photos.sample)
    _store(row, model, is_complete=len(labels) == len(given))

    for meaning_id in attribute.meanings.exclude(labels=None).values_list("id", flat=True):
        train_personal.enqueue(meaning_id=meaning_id)


@task(Queue.INTERACTIVE)
def train_personal(*, meaning_id: int) -> None:
    row = Meaning.objects.filter(id=meaning_id)
    if not _can_train(row):
        return
    meaning = row.select_related("person", "attribute").get()
    photos = visible_photos(meaning.person)
    given = own_labels(meaning.person).filter(meaning=meaning).order_by("id")
    labels, model = with_vectors(given, photos), None
    if labels:
        ids = labelled_ids(labels)
        vectors = photos.vectors(ids)
        generic = stored_model(meaning.attribute) or model_from_word(
            meaning.attribute.name, meaning.opposite, photos, vectors
        )
        model = adapt(generic, vectors, as_arrays(labels, ids), photos.sample)
    _store(row, model, is_complete=len(labels) == len(given))


@task(Queue.BULK, every=timedelta(minutes=15))
def train_outdated() -> None:
    outdated = Q(needs_training=True) | (~Q(model=None) & ~Q(model_version=trained_version()))
    for attribute_id in Attribute.objects.filter(outdated).values_list("id", flat=True):
        train_group.enqueue(attribute_id=attribute_id)
    for meaning_id in Meaning.objects.filter(outdated).values_list("id", flat=True):
        train_personal.enqueue(meaning_id=meaning_id)


def _can_train(row: QuerySet[Attribute] | QuerySet[Meaning]) -> bool:
    """Clears the mark first, so that a label which comes during the training sets it again."""
    is_ready = model_is_ready()
    return bool(row.update(needs_training=not is_ready)) and is_ready


def _store(
    row: QuerySet[Attribute] | QuerySet[Meaning], model: Model | None, *, is_complete: bool
) -> None:
    row.update(model=model and model.to_bytes(), model_version=trained_version())
    if not is_complete:  # Some photos are waiting for vectors from a new encoder.
        row.update(needs_training=True)
