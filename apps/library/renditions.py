"""Previews and thumbnails: a cache of the originals, refilled whenever a file is missing."""

from dataclasses import dataclass
from typing import IO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage, storages
from PIL import Image

from apps.library.imaging.exif import Facts, read_facts
from apps.library.imaging.formats import open_photo
from apps.library.imaging.pixels import (
    PREVIEW,
    RENDITION_VERSION,
    RENDITIONS,
    Rendition,
    decode,
    decode_small,
)
from apps.library.models import Original


@dataclass(frozen=True)
class Developed:
    original: Original
    size: tuple[int, int]
    facts: Facts


def develop(original: Original) -> Developed:
    """Decode an original once and write every rendition. Needs no database, so threads may."""
    with default_storage.open(original.path) as file, open_photo(file) as image:
        facts = read_facts(image)
        decoded = decode(image)
    for rendition in RENDITIONS:
        encoded = ContentFile(rendition.encode(decoded.picture))
        storages["renditions"].save(rendition_path(original, rendition), encoded)
    return Developed(original, decoded.full_size, facts)


def open_rendition(original: Original, rendition: Rendition) -> IO[bytes]:
    storage, path = storages["renditions"], rendition_path(original, rendition)
    # A power cut can leave a file empty, since a cache is not worth waiting for the disk.
    if not storage.exists(path) or not storage.size(path):
        develop(original)
    return storage.open(path)


def small_picture(original: Original, side: int) -> Image.Image:
    with open_rendition(original, PREVIEW) as file:
        return decode_small(file, side)


def delete_renditions(original: Original) -> None:
    for rendition in RENDITIONS:
        storages["renditions"].delete(rendition_path(original, rendition))


def rendition_path(original: Original, rendition: Rendition) -> str:
    name = f"{original.digest}.{rendition.name}.{rendition.format}"
    return f"renditions/v{RENDITION_VERSION}/{original.digest[:2]}/{name}"
