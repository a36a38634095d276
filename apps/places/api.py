from django.core.exceptions import ValidationError
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.pagination import SinglePage
from apps.api.parsers import BoundedMultiPartParser
from apps.api.views import ApiView
from apps.library.access import get_own, get_visible
from apps.library.models import Resource
from apps.places import selectors, services
from apps.places.geojson import UnreadablePlaces
from apps.places.models import Place, Placement
from apps.places.serializers import (
    ChosenPlaceSerializer,
    PlaceChangesSerializer,
    PlaceFieldsSerializer,
    PlacementSerializer,
    PlaceSerializer,
    PlacesFileSerializer,
    PlacesQuerySerializer,
    PlacesReportSerializer,
    SuggestionSerializer,
)
from apps.places.suggestions import suggest_places


class PlacesView(ApiView):
    @extend_schema(parameters=[PlacesQuerySerializer], responses=PlaceSerializer(many=True))
    def get(self, request: Request) -> Response:
        places = selectors.places_matching(self.person, self.query(PlacesQuerySerializer)["q"])
        return self.show_list(PlaceSerializer, places)

    @extend_schema(request=PlaceFieldsSerializer, responses={201: PlaceSerializer})
    def post(self, request: Request) -> Response:
        place = services.create_place(owner=self.person, **self.body(PlaceFieldsSerializer))
        return self.show(PlaceSerializer, place, status.HTTP_201_CREATED)


class PlaceView(ApiView):
    @extend_schema(responses=PlaceSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show(PlaceSerializer, get_visible(Place, self.person, id))

    @extend_schema(request=PlaceChangesSerializer, responses=PlaceSerializer)
    def patch(self, request: Request, id: int) -> Response:
        place = get_own(Place, self.person, id)
        services.update_place(place, **self.body(PlaceChangesSerializer))
        return self.show(PlaceSerializer, place)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        services.delete_place(get_own(Place, self.person, id))
        return Response(status=status.HTTP_204_NO_CONTENT)


class PlacesImportView(ApiView):
    parser_classes = [BoundedMultiPartParser]

    @extend_schema(request=PlacesFileSerializer, responses=PlacesReportSerializer)
    def post(self, request: Request) -> Response:
        """Import a GeoJSON file. Importing it again updates its places."""
        given = self.body(PlacesFileSerializer)
        try:
            report = services.import_places(owner=self.person, **given)
        except UnreadablePlaces as cause:
            raise ValidationError({"file": f"{given['file'].name}: {cause}"}) from cause
        return self.show(PlacesReportSerializer, report)


class SuggestionsView(ApiView):
    pagination_class = SinglePage

    @extend_schema(responses=SuggestionSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Where a photo may have been taken, likeliest first."""
        photo = get_visible(Resource, self.person, id)
        return self.show_list(SuggestionSerializer, suggest_places(photo, self.person))


class PlacementView(ApiView):
    @extend_schema(responses=PlacementSerializer)
    def get(self, request: Request, id: int) -> Response:
        photo = get_visible(Resource, self.person, id)
        return self.show(PlacementSerializer, {"place": selectors.place_of(photo, self.person)})

    @extend_schema(request=ChosenPlaceSerializer, responses=PlacementSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Accept a suggestion, or choose any other place."""
        photo = get_own(Resource, self.person, id)
        place = get_visible(Place, self.person, self.body(ChosenPlaceSerializer)["place"])
        services.place_photo(photo, place)
        return self.show(PlacementSerializer, {"place": place})

    @extend_schema(responses={200: PlacementSerializer})
    def delete(self, request: Request, id: int) -> Response:
        Placement.objects.filter(resource=get_own(Resource, self.person, id)).delete()
        return self.show(PlacementSerializer, {"place": None})
