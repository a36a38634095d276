from django.db.models import Q, QuerySet

from apps.accounts.models import Person
from apps.library.models import Resource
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


def place_of(photo: Resource, viewer: Person) -> Place | None:
    """A private place stays hidden, even on a shared photo."""
    return Place.objects.visible_to(viewer).filter(placements__resource=photo).first()


def taken_at_place(viewer: Person, place_id: int) -> Q:
    place = Place.objects.visible_to(viewer).filter(id=place_id)
    return Q(id__in=Placement.objects.filter(place__in=place).values("resource"))
