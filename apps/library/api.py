from typing import Any

from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpResponseBase
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import quote_etag
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.parsers import BoundedJSONParser, BoundedMultiPartParser
from apps.api.views import ApiView
from apps.library import selectors, services
from apps.library.access import get_own, get_visible
from apps.library.imaging.pixels import RENDITION_VERSION, Rendition
from apps.library.models import Resource
from apps.library.renditions import open_rendition
from apps.library.serializers import (
    NewResourceSerializer,
    ResourceChangesSerializer,
    ResourceFilterSerializer,
    ResourceSerializer,
)


class ResourcesView(ApiView):
    parser_classes = [BoundedJSONParser, BoundedMultiPartParser]

    @extend_schema(parameters=[ResourceFilterSerializer], responses=ResourceSerializer(many=True))
    def get(self, request: Request) -> Response:
        resources = selectors.timeline(self.person, **self.query(ResourceFilterSerializer))
        return self.show_list(ResourceSerializer, resources)

    @extend_schema(
        request=NewResourceSerializer, responses={200: ResourceSerializer, 201: ResourceSerializer}
    )
    def post(self, request: Request) -> Response:
        """Add a photo or a link. One that you already have comes back unchanged, with a 200."""
        given = {"visibility": self.person.default_visibility, **self.body(NewResourceSerializer)}
        if "file" in given:
            filename = given["file"].name
            resource, is_new = services.upload_photo(owner=self.person, filename=filename, **given)
        else:
            resource, is_new = services.save_link(owner=self.person, **given)
        code = status.HTTP_201_CREATED if is_new else status.HTTP_200_OK
        return self.show(ResourceSerializer, resource, code)


class ResourceView(ApiView):
    @extend_schema(responses=ResourceSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show(ResourceSerializer, get_visible(Resource, self.person, id))

    @extend_schema(request=ResourceChangesSerializer, responses=ResourceSerializer)
    def patch(self, request: Request, id: int) -> Response:
        resource = get_own(Resource, self.person, id)
        services.update_resource(resource, **self.body(ResourceChangesSerializer))
        return self.show(ResourceSerializer, resource)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Delete for good, with everyone's tags on it."""
        services.delete_resource(get_own(Resource, self.person, id))
        return Response(status=status.HTTP_204_NO_CONTENT)


class PictureResponse(FileResponse):
    # Django's 4 KiB would take a thousand trips through Python for one photo.
    block_size = 2**18


class PictureView(ApiView):
    """A photo's original, or with `rendition` a smaller copy."""

    rendition: Rendition | None = None

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # A client that accepts only images is right to, although errors are JSON.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(responses={(200, "image/*"): bytes})
    def get(self, request: Request, id: int) -> HttpResponseBase:
        resource = get_visible(Resource, self.person, id)
        etag = quote_etag(f"{resource.digest}-{RENDITION_VERSION}")
        response = get_conditional_response(request, etag=etag) or self._picture(resource)
        response["ETag"] = etag
        # A browser may keep the picture but must ask each time, so un-sharing hides it at once.
        patch_cache_control(response, private=True, no_cache=True)
        return response

    def _picture(self, photo: Resource) -> FileResponse:
        original = photo.original
        if original is None:
            raise Http404
        if self.rendition is None:
            file = default_storage.open(original.path)
            return PictureResponse(file, content_type=original.media_type, filename=photo.filename)
        return PictureResponse(
            open_rendition(original, self.rendition),
            content_type=self.rendition.media_type,
            filename=f"{photo.id}.{self.rendition.format}",
        )
