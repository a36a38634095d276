"""Reading places from GeoJSON (RFC 7946), as overpass-turbo, Overture and editors write it."""

import json
from dataclasses import dataclass, field
from typing import IO, Any

import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from apps.places.geometry import distances

_OSM_CREDIT = "© OpenStreetMap contributors"
_NAME_KEYS = ("name", "title", "label")
_OTHER_NAME_KEYS = ("name:", "alt_name", "old_name", "short_name", "official_name", "loc_name")
_CATEGORY_KEYS = ("category", "amenity", "tourism", "leisure", "shop", "historic", "natural")


class UnreadablePlaces(Exception):
    """Its text is the cause, worded to follow the file's name."""


class NotGeoJson(UnreadablePlaces):
    """Good JSON, of some other kind."""


@dataclass(frozen=True)
class FoundPlace:
    source_id: str
    name: str
    other_names: list[str]
    category: str
    latitude: float
    longitude: float
    radius: float
    credit: str


@dataclass
class Reading:
    places: list[FoundPlace] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """One sentence for each feature that was skipped."""


def read_geojson(file: IO[bytes]) -> Reading:
    try:
        document = json.load(file)
    except (ValueError, RecursionError) as error:
        raise UnreadablePlaces(f"it is not valid JSON ({error}).") from None
    match document:
        case {"type": "FeatureCollection", "features": list(features)}:
            is_osm = "openstreetmap" in str(document.get("copyright", "")).lower()
        case {"type": "Feature"}:
            features, is_osm = [document], False
        case _:
            raise NotGeoJson("it is JSON, but not a GeoJSON Feature or FeatureCollection.")

    reading = Reading()
    for number, feature in enumerate(features, start=1):
        try:
            reading.places.append(_read_feature(feature, is_osm=is_osm))
        except UnreadablePlaces as cause:
            reading.problems.append(f"Feature {number} {cause}")
    return reading


def _read_feature(feature: Any, *, is_osm: bool) -> FoundPlace:
    properties = _mapping(_mapping(feature).get("properties"))
    # osmtogeojson can nest OpenStreetMap's tags; Overture nests names and categories.
    properties |= _mapping(properties.get("tags"))
    overture_names = _mapping(properties.get("names"))
    name = _first_text(overture_names.get("primary"), *map(properties.get, _NAME_KEYS))
    if not name:
        raise UnreadablePlaces("has no name.")
    other_names = [
        *(value for key, value in properties.items() if key.startswith(_OTHER_NAME_KEYS)),
        *_mapping(overture_names.get("common")).values(),
    ]
    category = _first_text(
        _mapping(properties.get("categories")).get("primary"), *map(properties.get, _CATEGORY_KEYS)
    )
    latitude, longitude, radius = _extent(feature.get("geometry"), name)
    # A bare number is a row number, which the next file will use for another place.
    source_id = _first_text(properties.get("@id"), feature.get("id"), properties.get("id"))
    if not source_id or source_id.isdigit():
        source_id = f"{name}@{latitude:.4f},{longitude:.4f}"
    return FoundPlace(
        source_id=source_id,
        name=name,
        other_names=sorted({*map(_first_text, other_names)} - {"", name}),
        category=category.replace("_", " "),
        latitude=latitude,
        longitude=longitude,
        radius=radius,
        credit=_OSM_CREDIT if is_osm or "@id" in properties else "",
    )


def _extent(geometry: Any, name: str) -> tuple[float, float, float]:
    """The centre of any geometry, and the metres from there to a typical point of its outline."""
    try:
        outline = shape(geometry)
        longitudes, latitudes = shapely.get_coordinates(outline).T
    except (AttributeError, LookupError, OverflowError, ShapelyError, TypeError, ValueError):
        raise UnreadablePlaces(f"({name}) has no valid geometry.") from None
    if outline.is_empty:
        raise UnreadablePlaces(f"({name}) has no valid geometry.")
    if not ((abs(latitudes) <= 90).all() and (abs(longitudes) <= 180).all()):
        raise UnreadablePlaces(
            f"({name}) is not on the globe. GeoJSON gives longitude, then latitude, in degrees."
        )
    centre = outline.centroid
    return centre.y, centre.x, float(distances(centre.y, centre.x, latitudes, longitudes).mean())


def _mapping(value: Any) -> dict[str, Any]:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _first_text(*values: Any) -> str:
    texts = (" ".join(str(value).split()) for value in values if type(value) in (str, int))
    # JSON can hold lone surrogates and NUL, which databases refuse.
    return next(filter(None, texts), "").encode(errors="replace").decode().replace("\0", "")
