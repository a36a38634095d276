from django.db.models import Case, Q, QuerySet, When

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.places.geometry import window
from apps.places.models import NameKey, Place, Placement
from apps.places.names import words


def places_matching(viewer: Person, typed: str) -> QuerySet[Place]:
    places = Place.objects.visible_to(viewer).order_by("name", "id")
    if not typed:
        return places
    matches = Q(name__icontains=typed) | Q(category__iexact=typed)
    if key := "".join(words(typed)):
        matches |= Q(id__in=NameKey.objects.filter(key__contains=key).values("place"))
    return places.filter(matches)


def places_named(viewer: Person, name: str) -> QuerySet[Place]:
    """Those with this whole name, or else with this word in their name; the viewer's own first."""
    keys = NameKey.objects.filter(visible_to(viewer, "place"), key="".join(words(name)))
    whole = keys.filter(is_whole_name=True)
    places = Place.objects.filter(id__in=(whole if whole.exists() else keys).values("place"))
    return places.order_by(Case(When(owner=viewer, then=0), default=1), "id")


def within(latitude: float, longitude: float, metres: float) -> Q:
    """A box, on any row's latitude and longitude, that holds every point within reach."""
    north, east = window(latitude, metres)
    sides = [
        Q(longitude__range=(longitude + turn - east, longitude + turn + east))
        for turn in (-360, 0, 360)  # The box may cross the date line.
    ]
    return Q(*sides, _connector=Q.OR) & Q(latitude__range=(latitude - north, latitude + north))


def place_of(photo: Resource, viewer: Person) -> Place | None:
    """A private place stays hidden, even on a shared photo."""
    return Place.objects.visible_to(viewer).filter(placements__resource=photo).first()


def taken_at_place(viewer: Person, place_id: int) -> Q:
    place = Place.objects.visible_to(viewer).filter(id=place_id)
    return Q(id__in=Placement.objects.filter(place__in=place).values("resource"))
