import hashlib
from datetime import UTC, timedelta
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.db import transaction

from apps.accounts.models import Person, Visibility
from apps.library import events
from apps.library.imaging.formats import UnreadablePhoto
from apps.library.models import MAX_CAPTION_LENGTH, Original, Resource
from apps.library.originals import end_claims, store_original
from apps.library.renditions import Developed, develop
from apps.library.tasks import discard_original


def upload_photo(
    *, owner: Person, file: IO[bytes], filename: str, visibility: Visibility, **words: str
) -> tuple[Resource, bool]:
    """Add one photo at once. Return it, and whether it is new to its owner."""
    try:
        developed = _develop_or_discard(store_original(file))
    except UnreadablePhoto as cause:
        raise ValidationError({"file": f"{filename}: {cause}"}) from cause
    with transaction.atomic():
        photo, is_new = add_photo(
            owner=owner, developed=developed, filename=filename, visibility=visibility, **words
        )
        end_claims([developed.original])
        events.photos_added.send(Resource, resource_ids=[photo.id])
    return photo, is_new


def add_photo(
    *,
    owner: Person,
    developed: Developed,
    filename: str,
    visibility: Visibility,
    title: str = "",
    caption: str = "",
) -> tuple[Resource, bool]:
    """Make a photo's row. The caller sends `photos_added`, once for all that it adds."""
    facts = developed.facts
    offset = facts.taken_at.utcoffset() if facts.taken_at else None
    latitude, longitude = facts.position or (None, None)
    return Resource.objects.get_or_create(
        owner=owner,
        kind=Resource.Kind.PHOTO,
        digest=developed.original.digest,
        defaults={
            "original": developed.original,
            "visibility": visibility,
            "filename": filename,
            "title": title,
            "caption": caption or facts.caption[:MAX_CAPTION_LENGTH],
            "width": developed.size[0],
            "height": developed.size[1],
            "wall_clock": facts.taken_at and facts.taken_at.replace(tzinfo=UTC),
            "utc_offset_minutes": None if offset is None else offset // timedelta(minutes=1),
            "latitude": latitude,
            "longitude": longitude,
        },
    )


@transaction.atomic
def save_link(
    *, owner: Person, url: str, visibility: Visibility, title: str = "", caption: str = ""
) -> tuple[Resource, bool]:
    link, is_new = Resource.objects.get_or_create(
        owner=owner,
        kind=Resource.Kind.LINK,
        digest=hashlib.sha256(url.encode()).hexdigest(),
        defaults={"url": url, "visibility": visibility, "title": title, "caption": caption},
    )
    events.words_changed.send(Resource, resource_ids=[link.id])
    return link, is_new


@transaction.atomic
def update_resource(resource: Resource, **changes: Any) -> None:
    Resource.objects.filter(id=resource.id).update(**changes)
    resource.refresh_from_db()
    events.words_changed.send(Resource, resource_ids=[resource.id])
    if "visibility" in changes:
        events.visibility_changed.send(Resource, resource=resource)


@transaction.atomic
def delete_resource(resource: Resource) -> None:
    events.about_to_delete.send(Resource, resource=resource)
    resource.delete()
    if resource.original_id is not None:
        discard_original.enqueue(original_id=resource.original_id)


def _develop_or_discard(original: Original) -> Developed:
    try:
        return develop(original)
    except UnreadablePhoto:
        with transaction.atomic():
            end_claims([original])
            discard_original.enqueue(original_id=original.id)
        raise
