"""Keeping originals, and deleting each with its last reference."""

import hashlib
from datetime import timedelta
from typing import IO, Any, cast

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import ProtectedError, Q
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from apps.library.imaging.formats import UnreadablePhoto, media_type
from apps.library.models import Original
from apps.library.renditions import delete_renditions

# A claim this old was left by a process that died.
CLAIM_LIFETIME = timedelta(hours=1)


def store_original(file: IO[bytes]) -> Original:
    """Store a file whose header is a photo's. The caller refers to it, then ends the claim."""
    content = File(file)
    kind = media_type(file)
    if content.size > settings.MAX_FILE_BYTES:
        limit = filesizeformat(settings.MAX_FILE_BYTES)
        raise UnreadablePhoto(f"the file is larger than the limit of {limit}.")
    digest = hashlib.sha256()
    for chunk in content.chunks():
        digest.update(chunk)
    # The row comes first, so that no crash leaves a file that nothing knows of.
    original, _ = Original.objects.update_or_create(
        digest=digest.hexdigest(), defaults={"media_type": kind, "claimed_at": timezone.now()}
    )
    if not default_storage.exists(original.path):
        default_storage.save(original.path, cast("Any", content))
    return original


def end_claims(originals: list[Original]) -> None:
    Original.objects.filter(id__in=[original.id for original in originals]).update(claimed_at=None)


@transaction.atomic
def discard_if_unused(original_id: int) -> None:
    unclaimed = Q(claimed_at=None) | Q(claimed_at__lt=timezone.now() - CLAIM_LIFETIME)
    original = Original.objects.select_for_update().filter(unclaimed, id=original_id).first()
    if original is None:
        return
    try:
        original.delete()
    except ProtectedError:
        return
    # Inside the transaction, so that whoever stores the same content next finds no file.
    delete_renditions(original)
    default_storage.delete(original.path)
