from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.places.models import NameEmbedding, Place
from apps.vision.model import current_encoder, current_version, model_is_ready
from apps.vision.packing import pack

BATCH = 32


@task(Queue.BULK, every=timedelta(hours=6))
def embed_place_names() -> None:
    """Do one batch and queue the next behind other work, so that photos never wait for long."""
    if not model_is_ready():
        return
    encoder = current_encoder()
    texts = _descriptions(_unembedded().order_by("-id")[:BATCH])
    if not texts:
        return
    vectors = encoder.encode_texts(list(texts.values()))

    with transaction.atomic():
        # A place may have been renamed or deleted while the model ran.
        current = _descriptions(Place.objects.filter(id__in=texts))
        NameEmbedding.objects.filter(place__in=texts).delete()
        NameEmbedding.objects.bulk_create(
            NameEmbedding(place_id=id, model_version=encoder.version, vector=pack(vector))
            for (id, text), vector in zip(texts.items(), vectors, strict=True)
            if current.get(id) == text
        )
        embed_place_names.enqueue()


def _unembedded() -> QuerySet[Place]:
    return Place.objects.exclude(name_embedding__model_version=current_version())


def _descriptions(places: QuerySet[Place]) -> dict[int, str]:
    return {place.id: f"a photo of {place.name} {place.category}".strip() for place in places}
