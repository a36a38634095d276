"""Gathering candidates for a photo, and the clues about each, from what the viewer may see."""

import heapq
from collections import Counter, defaultdict
from datetime import timedelta

import numpy as np
from django.db.models import Count, Q, QuerySet

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.places.geometry import distances
from apps.places.models import MAX_RADIUS, NameEmbedding, NameKey, Place, Placement
from apps.places.names import caption_keys
from apps.places.ranking import Clues
from apps.places.selectors import within
from apps.vision.encoder import Vectors
from apps.vision.index import visible_photos
from apps.vision.model import current_encoder, model_is_ready
from apps.vision.packing import unpack

# How many candidates each source may put forward.
PER_SOURCE = 50
NEARBY_METRES = 1000
NEARBY_TIME = timedelta(hours=6)
LOOK_ALIKES = 200
# The newest places are always candidates, so pixels alone can pick from a small catalogue.
NEWEST_PLACES = 200


def gather_clues(photo: Resource, viewer: Person) -> dict[Place, Clues]:
    places = Place.objects.visible_to(viewer)
    placements = Placement.objects.filter(
        visible_to(viewer, "resource"), visible_to(viewer, "place")
    ).exclude(resource=photo)
    history = placements.filter(resource__owner=photo.owner_id)
    vector, neighbours = _look_alikes(photo, viewer)

    named, rarities = _caption_matches(photo, viewer)
    cosines = _best_cosines(placements, neighbours)
    hours = _hours_since_visits(photo, history)
    visits = dict(history.values_list("place").annotate(visits=Count("*")))
    candidates = places.filter(
        id__in={
            *_nearby(photo, places),
            *named,
            *heapq.nlargest(PER_SOURCE, rarities, key=rarities.__getitem__),
            *cosines,
            *hours,
            *heapq.nlargest(PER_SOURCE, visits, key=visits.__getitem__),
            *places.order_by("-id").values_list("id", flat=True)[:NEWEST_PLACES],
        }
    ).order_by("id")

    clues = {
        place: Clues(
            radius=place.radius,
            metres_away=_metres_between(photo, place),
            named_in_caption=place.id in named,
            word_rarity=rarities.get(place.id, 0),
            look_alike_cosine=cosines.get(place.id, 0),
            visits=visits.get(place.id, 0),
            hours_since_visit=hours.get(place.id, np.inf),
        )
        for place in candidates
    }
    if vector is not None:
        _add_name_logits(clues, vector)
    return clues


def _metres_between(photo: Resource, place: Place) -> float | None:
    if photo.latitude is None or photo.longitude is None:
        return None
    if place.latitude is None or place.longitude is None:
        return None
    return float(distances(photo.latitude, photo.longitude, place.latitude, place.longitude))


def _nearby(photo: Resource, places: QuerySet[Place]) -> list[int]:
    """The places whose edges are nearest, counting wide ones whose centres are far away."""
    latitude, longitude = photo.latitude, photo.longitude
    if latitude is None or longitude is None:
        return []

    close = within(latitude, longitude, 2 * NEARBY_METRES)
    wide = within(latitude, longitude, MAX_RADIUS + NEARBY_METRES) & Q(radius__gt=NEARBY_METRES)
    rows = places.filter(close | wide).values_list("id", "latitude", "longitude", "radius")
    ids, latitudes, longitudes, radii = np.array(rows, float).reshape(-1, 4).T
    beyond_edge = distances(latitude, longitude, latitudes, longitudes) - radii
    return [int(id) for id in ids[np.argsort(beyond_edge)[:PER_SOURCE]]]


def _caption_matches(photo: Resource, viewer: Person) -> tuple[set[int], dict[int, float]]:
    """The places named in full, and the rarity of the rarest caption word in each other's name."""
    keys = caption_keys(f"{photo.title} {photo.caption}")
    hits = NameKey.objects.filter(visible_to(viewer, "place"), key__in=keys).values_list(
        "place", "key", "is_whole_name"
    )
    places_with = Counter(key for _, key, _ in hits)
    rarities: dict[int, float] = defaultdict(float)
    for place_id, key, _ in hits:
        rarities[place_id] = max(rarities[place_id], 1 / places_with[key])
    # "Central Park Zoo" in a caption does not also name "Central Park", nor a bar called "Zoo".
    whole = {key for _, key, is_whole_name in hits if is_whole_name}
    longest = {key for key in whole if not any(key != other and key in other for other in whole)}
    return {id for id, key, is_whole_name in hits if is_whole_name and key in longest}, rarities


def _look_alikes(photo: Resource, viewer: Person) -> tuple[Vectors | None, dict[int, float]]:
    """The photo's vector, if it has one yet, and its cosine with the photos most like it."""
    if not model_is_ready() or photo.id not in (photos := visible_photos(viewer)):
        return None, {}
    vector = photos.vectors([photo.id])[0]
    ids = photos.nearest(vector, LOOK_ALIKES)
    return vector, dict(zip(ids.tolist(), (photos.vectors(ids) @ vector).tolist(), strict=True))


def _best_cosines(
    placements: QuerySet[Placement], neighbours: dict[int, float]
) -> dict[int, float]:
    placed = placements.filter(resource__in=neighbours).values_list("resource", "place")
    # Ascending, so that each place is left with its best.
    return {
        place_id: neighbours[photo_id]
        for photo_id, place_id in sorted(placed, key=lambda pair: neighbours[pair[0]])
    }


def _hours_since_visits(photo: Resource, history: QuerySet[Placement]) -> dict[int, float]:
    now = photo.wall_clock
    if now is None or not 1 < now.year < 9999:
        return {}
    visits = history.filter(resource__wall_clock__range=(now - NEARBY_TIME, now + NEARBY_TIME))
    gaps = [
        (place_id, (now - then) / timedelta(hours=1))
        for place_id, then in visits.values_list("place", "resource__wall_clock")
        if then
    ]
    # Longest first, so that each place is left with its shortest.
    return dict(sorted(gaps, key=lambda gap: -abs(gap[1])))


def _add_name_logits(clues: dict[Place, Clues], photo: Vectors) -> None:
    encoder = current_encoder()
    names = NameEmbedding.objects.filter(place__in=list(clues), model_version=encoder.version)
    packed = dict(names.values_list("place", "vector"))
    for place, known in clues.items():
        if place.id in packed:
            known.name_logit = float(encoder.match_logits(unpack([packed[place.id]]) @ photo)[0])
