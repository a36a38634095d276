from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Visibility
from apps.api.views import ApiView
from apps.library.access import get_own, get_visible
from apps.library.models import Collection, Resource


class CollectionSerializer(serializers.Serializer[Collection]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    visibility = serializers.ChoiceField(Visibility.choices)
    owner = serializers.CharField(source="owner.username")


class NewCollectionSerializer(serializers.Serializer[None]):
    name = serializers.CharField(max_length=200)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)


class CollectionChangesSerializer(NewCollectionSerializer):
    name = serializers.CharField(max_length=200, required=False)


class CollectionsQuerySerializer(serializers.Serializer[None]):
    resource = serializers.IntegerField(required=False, help_text="Only those that hold this.")


class CollectionsView(ApiView):
    @extend_schema(
        parameters=[CollectionsQuerySerializer], responses=CollectionSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        collections = Collection.objects.visible_to(self.person).order_by("name", "id")
        if (id := self.query(CollectionsQuerySerializer).get("resource")) is not None:
            collections = collections.filter(resources=get_visible(Resource, self.person, id))
        return self.show_list(CollectionSerializer, collections)

    @extend_schema(request=NewCollectionSerializer, responses={201: CollectionSerializer})
    def post(self, request: Request) -> Response:
        collection = self.person.collections.create(**self.body(NewCollectionSerializer))
        return self.show(CollectionSerializer, collection, status.HTTP_201_CREATED)


class CollectionView(ApiView):
    @extend_schema(responses=CollectionSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show(CollectionSerializer, get_visible(Collection, self.person, id))

    @extend_schema(request=CollectionChangesSerializer, responses=CollectionSerializer)
    def patch(self, request: Request, id: int) -> Response:
        collection = get_own(Collection, self.person, id)
        Collection.objects.filter(id=id).update(**self.body(CollectionChangesSerializer))
        collection.refresh_from_db()
        return self.show(CollectionSerializer, collection)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Delete the collection. Its resources stay in the library."""
        get_own(Collection, self.person, id).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)


class MemberView(ApiView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, id: int, resource_id: int) -> Response:
        resource = get_visible(Resource, self.person, resource_id)
        get_own(Collection, self.person, id).resources.add(resource)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, resource_id: int) -> Response:
        resource = get_visible(Resource, self.person, resource_id)
        get_own(Collection, self.person, id).resources.remove(resource)
        return Response(status=status.HTTP_204_NO_CONTENT)
