"""Which files are photos. Content decides, never the name."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from PIL import ExifTags, Image, UnidentifiedImageError
from pillow_heif import register_heif_opener

register_heif_opener()

MAX_PIXELS = 250_000_000
# Pillow's own limit is below a 200 MP phone photo; `open_photo` applies ours.
Image.MAX_IMAGE_PIXELS = None

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP", "AVIF", "HEIF")


class UnreadablePhoto(Exception):
    """Its text is the cause, worded to follow the file's name."""


@contextmanager
def open_photo(file: IO[bytes]) -> Iterator[Image.Image]:
    """Open a photo, reading only its header. Whatever goes wrong is an `UnreadablePhoto`."""
    file.seek(0)
    if not file.read(1):
        raise UnreadablePhoto("the file is empty.")
    try:
        image = Image.open(file, formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise UnreadablePhoto(
                f"its {image.width} x {image.height} pixels are more than the limit of "
                f"{MAX_PIXELS // 10**6} megapixels."
            )
        if _is_raw(image):
            raise UnreadablePhoto("camera RAW files are not supported.")
        yield image
    except (UnreadablePhoto, MemoryError):
        raise
    except UnidentifiedImageError:
        raise UnreadablePhoto(
            "it is not a JPEG, PNG, WebP, GIF, TIFF, BMP, AVIF or HEIC picture, "
            "or its header is damaged."
        ) from None
    except Exception as error:
        # Decoders answer damaged input with almost any exception.
        raise UnreadablePhoto(f"the file is damaged or cut short ({error}).") from error


def media_type(file: IO[bytes]) -> str:
    with open_photo(file) as image:
        # A phone's JPEG with a depth map attached opens as MPO, which browsers know as JPEG.
        return "image/jpeg" if image.format == "MPO" else Image.MIME[str(image.format)]


def _is_raw(image: Image.Image) -> bool:
    """A RAW file is often a TIFF whose first picture, the one Pillow opens, is a small preview."""
    if image.format != "TIFF":
        return False
    tags = image.getexif()
    is_preview = tags.get(ExifTags.Base.NewSubfileType, 0) & 1
    return bool(is_preview) or ExifTags.Base.DNGVersion in tags
