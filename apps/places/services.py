from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import transaction
from django.template.defaultfilters import filesizeformat

from apps.accounts.models import Person, Visibility
from apps.library.models import Resource
from apps.places.geojson import FoundPlace, UnreadablePlaces, read_geojson
from apps.places.models import (
    DEFAULT_RADIUS,
    MAX_NAME_LENGTH,
    MAX_RADIUS,
    NameEmbedding,
    NameKey,
    Place,
    Placement,
)
from apps.places.names import name_keys
from apps.places.tasks import embed_place_names

MAX_GEOJSON_BYTES = 100 * 2**20
# Each batch is a transaction, short enough for other people's writes to get in between.
IMPORT_BATCH = 500
PROBLEMS_LISTED = 20


@dataclass
class ImportReport:
    added: int
    updated: int
    skipped: int
    problems: list[str]


@transaction.atomic
def create_place(*, owner: Person, **fields: Any) -> Place:
    place = Place(owner=owner, **fields)
    _save(place)
    return place


@transaction.atomic
def update_place(place: Place, **changes: Any) -> None:
    if changes.get("visibility") == Visibility.PRIVATE:
        _hand_over(place)
    changed = {field for field, value in changes.items() if getattr(place, field) != value}
    place.corrected = sorted({*place.corrected, *changed})
    for field in changed:
        setattr(place, field, changes[field])
    _save(place)


@transaction.atomic
def delete_place(place: Place) -> None:
    _hand_over(place)
    place.delete()


def _hand_over(place: Place) -> None:
    """Anyone else who placed photos here keeps a private copy, so that their answers stand."""
    guests = Person.objects.filter(resources__placement__place=place).exclude(id=place.owner_id)
    kept = ("name", "other_names", "category", "latitude", "longitude", "radius", "credit")
    for guest in guests.distinct():
        copy = create_place(owner=guest, **{field: getattr(place, field) for field in kept})
        place.placements.filter(resource__owner=guest).update(place=copy)


def place_photo(photo: Resource, place: Place) -> None:
    if photo.kind != Resource.Kind.PHOTO:
        raise ValidationError("Only a photo can have a place.")
    Placement.objects.update_or_create(resource=photo, defaults={"place": place})


def import_places(*, owner: Person, file: IO[bytes], visibility: Visibility) -> ImportReport:
    """Add a GeoJSON file's places. Known ones are updated, but keep their owner's corrections."""
    if File(file).size > MAX_GEOJSON_BYTES:
        limit = filesizeformat(MAX_GEOJSON_BYTES)
        raise UnreadablePlaces(f"the file is larger than the limit of {limit}.")
    reading = read_geojson(file)
    found = list({place.source_id: place for place in reading.places}.values())
    added = sum(
        _import_batch(owner, found[start : start + IMPORT_BATCH], visibility)
        for start in range(0, len(found), IMPORT_BATCH)
    )
    return ImportReport(
        added, len(found) - added, len(reading.problems), reading.problems[:PROBLEMS_LISTED]
    )


@transaction.atomic
def _import_batch(owner: Person, found: Sequence[FoundPlace], visibility: Visibility) -> int:
    source_ids = [each.source_id for each in found]
    known = Place.objects.filter(owner=owner, source_id__in=source_ids).exclude(source_id="")
    by_source = {place.source_id: place for place in known}
    new, changed = [], []
    for each in found:
        fields = asdict(each) | {
            "name": each.name[:MAX_NAME_LENGTH],
            "radius": min(max(each.radius, DEFAULT_RADIUS), MAX_RADIUS),
        }
        place = by_source.get(each.source_id)
        if place is None:
            new.append(Place(owner=owner, visibility=visibility, **fields))
            continue
        news = {
            field: value
            for field, value in fields.items()
            if field not in place.corrected and getattr(place, field) != value
        }
        if news:
            Place.objects.filter(id=place.id).update(**news)
            place.refresh_from_db()
            changed.append(place)
    _index_names([*Place.objects.bulk_create(new), *changed])
    return len(new)


def _save(place: Place) -> None:
    if (place.latitude is None) != (place.longitude is None):
        raise ValidationError("Give both latitude and longitude, or neither.")
    place.save()
    _index_names([place])


def _index_names(places: Sequence[Place]) -> None:
    NameKey.objects.filter(place__in=places).delete()
    NameKey.objects.bulk_create(
        NameKey(place=place, key=key, is_whole_name=is_whole_name)
        for place in places
        for key, is_whole_name in name_keys([place.name, *place.other_names]).items()
    )
    NameEmbedding.objects.filter(place__in=places).delete()
    embed_place_names.enqueue()
