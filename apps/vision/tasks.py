from datetime import timedelta

from django.db import transaction

from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.library.models import Resource
from apps.library.renditions import small_picture
from apps.vision.index import record_changes
from apps.vision.methods.looks import describe
from apps.vision.model import current_encoder, embedding_version, model_is_ready
from apps.vision.models import Embedding
from apps.vision.packing import pack
from apps.vision.selectors import unindexed_photos

BATCH = 16


@task(Queue.BULK)
def embed_photos(*, resource_ids: list[int]) -> None:
    if not model_is_ready():
        return  # `embed_missing_photos` follows the installation.
    encoder = current_encoder()
    photos = unindexed_photos().filter(id__in=resource_ids).select_related("original")
    pictures = {
        photo.id: small_picture(photo.original, encoder.image_size)
        for photo in photos
        if photo.original
    }
    if not pictures:
        return
    vectors = dict(zip(pictures, encoder.encode_images(list(pictures.values())), strict=True))
    looks = {id: describe(picture) for id, picture in pictures.items()}

    with transaction.atomic():
        # A photo may have been deleted while the model ran.
        still_here = list(Resource.objects.filter(id__in=vectors).values_list("id", flat=True))
        Embedding.objects.bulk_create(
            [
                Embedding(
                    pk=id,
                    model_version=embedding_version(),
                    vector=pack(vectors[id]),
                    look=pack(looks[id]),
                )
                for id in still_here
            ],
            update_conflicts=True,
            unique_fields=["resource"],
            update_fields=["model_version", "vector", "look"],
        )
        record_changes(still_here)


@task(Queue.BULK, every=timedelta(hours=6))
def embed_missing_photos() -> None:
    """Catch up on photos that came before the model did, or under another model."""
    if not model_is_ready():
        return
    missing = list(unindexed_photos().order_by("-id").values_list("id", flat=True))
    for start in range(0, len(missing), BATCH):
        embed_photos.enqueue(resource_ids=missing[start : start + BATCH])
