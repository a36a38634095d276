"""When and where a photo was taken, and its caption, from its EXIF data."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

# What cameras write as the description when the photographer wrote nothing.
_CAMERA_BOILERPLATE = re.compile(r"[A-Z ]*DIGITAL (STILL )?CAMERA|SONY DSC|<.*>|default")


@dataclass(frozen=True)
class Facts:
    taken_at: datetime | None = None
    """The camera's wall clock; aware only if the camera recorded its offset."""
    position: tuple[float, float] | None = None
    caption: str = ""


def read_facts(image: Image.Image) -> Facts:
    try:
        exif = image.getexif()
        details, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    except (SyntaxError, ValueError, OSError):
        return Facts()  # Damaged EXIF is no reason to refuse a good picture.
    taken_at = parse_time(
        details.get(Base.DateTimeOriginal), details.get(Base.OffsetTimeOriginal)
    ) or parse_time(details.get(Base.DateTimeDigitized), details.get(Base.OffsetTimeDigitized))
    return Facts(taken_at, parse_position(gps), _caption(exif))


def parse_time(written: object, offset: object = None) -> datetime | None:
    clock = re.match(r"(\d{4})\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)", _text(written))
    if clock is None:
        return None
    zone = re.fullmatch(r"[+-](0\d|1[0-4]):[0-5]\d", _text(offset))
    try:
        return datetime.fromisoformat(
            "{}-{}-{}T{}:{}:{}".format(*clock.groups()) + (zone.group() if zone else "")
        )
    except ValueError:
        return None


def parse_position(gps: Mapping[int, Any]) -> tuple[float, float] | None:
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef))
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef))
    # A receiver with no fix writes zeros, or 0/0, which reads as NaN and fails the comparisons.
    if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
        return latitude, longitude
    return None


def _degrees(parts: Any, hemisphere: object) -> float:
    try:
        degrees = math.fsum(float(part) / 60**place for place, part in enumerate(parts))
    except (TypeError, ValueError, OverflowError):
        return math.nan
    return -degrees if _text(hemisphere).upper() in ("S", "W") else degrees


def _caption(exif: Image.Exif) -> str:
    caption = _text(exif.get(Base.ImageDescription))
    make, model = _text(exif.get(Base.Make)), _text(exif.get(Base.Model))
    is_camera_name = caption.casefold() in map(str.casefold, (make, model, f"{make} {model}"))
    return "" if is_camera_name or _CAMERA_BOILERPLATE.fullmatch(caption) else caption


def _text(value: object) -> str:
    if not isinstance(value, str):
        return ""
    # Pillow reads EXIF text as Latin-1, and editors write UTF-8.
    written = value.encode("latin-1", "replace").partition(b"\0")[0]
    return written.decode(errors="replace").strip()
