from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from apps.accounts.models import Person
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.tagging.methods.seeing import EVERYDAY_WORDS
from apps.tagging.models import Keyword, Unread, Weight
from apps.tagging.reading import read
from apps.tagging.sights import picture_words, stored_vectors
from apps.vision.model import model_is_ready
from apps.vision.phrases import remember_texts
from apps.vision.selectors import unindexed_photos

# These tasks do a little and then queue again, so that nobody's edit waits behind a backlog.
RESOURCES_AT_A_TIME = 25
WORDS_AT_A_TIME = 32


@transaction.atomic
def read_later(resource_ids: Iterable[int]) -> None:
    Unread.objects.bulk_create(
        [Unread(resource_id=id) for id in set(resource_ids)],
        update_conflicts=True,
        unique_fields=["resource"],
        update_fields=["token", "changed_at", "awaits_picture"],
    )
    read_tags.enqueue()


@task(Queue.INTERACTIVE)
def read_tags() -> None:
    backlog = Unread.objects.filter(awaits_picture=False).select_related("resource")
    read(list(backlog.order_by("-changed_at")[:RESOURCES_AT_A_TIME]))
    if backlog.exists():
        read_tags.enqueue()


@task(Queue.BULK, every=timedelta(minutes=1))
def read_new_pictures() -> None:
    """Look again at photos that were tagged before they had a vector, as imported ones are."""
    has_no_vector = Exists(unindexed_photos().filter(id=OuterRef("pk")))
    ready = Unread.objects.filter(~has_no_vector, awaits_picture=True)
    if ready.update(awaits_picture=False):
        read_tags.enqueue()


@task(Queue.BULK)
def follow_vocabularies() -> None:
    affected = Q(tag__name__in=Keyword.objects.values("key")) | Q(sense__startswith="k")
    read_later(Weight.objects.filter(affected).values_list("resource", flat=True))


@task(Queue.BULK)
def learn_everyday_words() -> None:
    """Ahead of need, so that a new library's first photo already has suggestions."""
    if model_is_ready():
        remember_texts(EVERYDAY_WORDS, are_public=True)


@task(Queue.INTERACTIVE)
def learn_picture_words(*, person_id: int) -> None:
    person = Person.objects.filter(id=person_id).first()
    if person is None or not model_is_ready():
        return
    texts = [word.name for word in picture_words(person)]
    known = stored_vectors(texts)
    if missing := [text for text in texts if text not in known]:
        remember_texts(missing[:WORDS_AT_A_TIME])
        learn_picture_words.enqueue(person_id=person_id)
