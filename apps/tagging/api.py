from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.pagination import SinglePage
from apps.api.views import ApiView
from apps.library.access import get_visible
from apps.library.models import Resource
from apps.tagging import selectors, services
from apps.tagging.serializers import (
    CompletionQuerySerializer,
    CompletionSerializer,
    NewPostSerializer,
    PostSerializer,
    WeightedTagSerializer,
)


class MyTagsView(ApiView):
    @extend_schema(responses=PostSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Your tags on a resource, in the order typed."""
        resource = get_visible(Resource, self.person, id)
        return self.show(PostSerializer, selectors.post_of(self.person, resource))

    @extend_schema(request=NewPostSerializer, responses=PostSerializer)
    def put(self, request: Request, id: int) -> Response:
        resource = get_visible(Resource, self.person, id)
        services.set_tags(person=self.person, resource=resource, **self.body(NewPostSerializer))
        return self.show(PostSerializer, selectors.post_of(self.person, resource))


class ResourceTagsView(ApiView):
    pagination_class = SinglePage

    @extend_schema(responses=WeightedTagSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Everyone's tags on a resource, heaviest first."""
        resource = get_visible(Resource, self.person, id)
        return self.show_list(WeightedTagSerializer, selectors.weighted_tags(resource))


class CompletionsView(ApiView):
    pagination_class = SinglePage

    @extend_schema(
        parameters=[CompletionQuerySerializer], responses=CompletionSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The most used tags that start with `q`."""
        names = selectors.completions(self.person, self.query(CompletionQuerySerializer)["q"])
        return self.show_list(CompletionSerializer, [{"name": name} for name in names])
