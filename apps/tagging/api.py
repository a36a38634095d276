from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Person
from apps.api.pagination import SinglePage
from apps.api.parsers import BoundedMultiPartParser
from apps.api.views import ApiView
from apps.library.access import get_visible
from apps.library.models import Resource
from apps.tagging import selectors, senses, services, suggestions, tag_page, vocabularies, words
from apps.tagging.models import Vocabulary
from apps.tagging.serializers import (
    CompletionQuerySerializer,
    GroupWordSerializer,
    NewPostSerializer,
    NewVocabularySerializer,
    PostSerializer,
    RenameSerializer,
    SenseChoiceSerializer,
    TagChangesSerializer,
    TaggedQuerySerializer,
    TaggedResourceSerializer,
    TagNameSerializer,
    TagPageSerializer,
    TagsAddedSerializer,
    TagSensesSerializer,
    TagSuggestionsSerializer,
    VocabularySerializer,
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


class MySensesView(ApiView):
    @extend_schema(responses=TagSensesSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What your tags on a resource are taken to mean, and what else they could."""
        resource = get_visible(Resource, self.person, id)
        shown = {
            "updating": senses.is_being_read(resource),
            "tags": senses.senses_on(self.person, resource),
        }
        return self.show(TagSensesSerializer, shown)

    @extend_schema(request=SenseChoiceSerializer, responses=TagSensesSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Correct the meaning of one of your tags."""
        resource = get_visible(Resource, self.person, id)
        senses.choose_sense(
            person=self.person, resource=resource, **self.body(SenseChoiceSerializer)
        )
        return self.get(request, id)


class SuggestionsView(ApiView):
    @extend_schema(responses=TagSuggestionsSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Tags that you might add. Accept one by saving it with your others."""
        resource = get_visible(Resource, self.person, id)
        return self.show(TagSuggestionsSerializer, suggestions.suggest_tags(self.person, resource))


class DismissalsView(ApiView):
    @extend_schema(request=TagNameSerializer, responses={204: None})
    def post(self, request: Request, id: int) -> Response:
        """Never suggest this tag to you for this resource."""
        resource = get_visible(Resource, self.person, id)
        suggestions.dismiss(person=self.person, resource=resource, **self.body(TagNameSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[TagNameSerializer], responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        resource = get_visible(Resource, self.person, id)
        name = self.query(TagNameSerializer)["name"]
        suggestions.undo_dismissal(person=self.person, resource=resource, name=name)
        return Response(status=status.HTTP_204_NO_CONTENT)


class CompletionsView(ApiView):
    pagination_class = SinglePage

    @extend_schema(parameters=[CompletionQuerySerializer], responses=GroupWordSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The most used tags that start with `q`."""
        found = words.completions(self.person, **self.query(CompletionQuerySerializer))
        return self.show_list(GroupWordSerializer, found)


class TagChangesView(ApiView):
    @extend_schema(request=TagChangesSerializer, responses=TagsAddedSerializer)
    def post(self, request: Request) -> Response:
        """Add or remove your tags on many resources: on all of them, or on none."""
        changes = self.body(TagChangesSerializer)
        ids = set(changes.pop("resources"))
        resources = list(Resource.objects.visible_to(self.person).filter(id__in=ids))
        if len(resources) < len(ids):
            raise Http404
        new_on = services.change_tags(person=self.person, resources=resources, **changes)
        added = [{"name": name, "resources": where} for name, where in new_on.items()]
        return self.show(TagsAddedSerializer, {"added": added})


class RenameView(ApiView):
    @extend_schema(request=RenameSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Rename a tag, or merge it into another."""
        given = self.body(RenameSerializer)
        if given.get("everyone"):
            _require_admin(self.person, "rename other people's tags")
        services.rename_tag(person=self.person, **given)
        return Response(status=status.HTTP_204_NO_CONTENT)


class TagPageView(ApiView):
    @extend_schema(parameters=[TagNameSerializer], responses=TagPageSerializer)
    def get(self, request: Request) -> Response:
        """A tag's meaning, and its broader, narrower and related tags."""
        page = tag_page.tag_page(self.person, **self.query(TagNameSerializer))
        return self.show(TagPageSerializer, page)


class TaggedResourcesView(ApiView):
    @extend_schema(
        parameters=[TaggedQuerySerializer], responses=TaggedResourceSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """A tag's resources, heaviest first."""
        weights = tag_page.heaviest_first(self.person, **self.query(TaggedQuerySerializer))
        return self.show_list(TaggedResourceSerializer, weights)


class VocabulariesView(ApiView):
    parser_classes = [BoundedMultiPartParser]

    @extend_schema(responses=VocabularySerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.show_list(VocabularySerializer, Vocabulary.objects.order_by("name", "id"))

    @extend_schema(request=NewVocabularySerializer, responses={201: VocabularySerializer})
    def post(self, request: Request) -> Response:
        """Load a Lightroom keyword list. It replaces one with the same file name."""
        _require_admin(self.person, "load a vocabulary")
        vocabulary = vocabularies.load_vocabulary(**self.body(NewVocabularySerializer))
        return self.show(VocabularySerializer, vocabulary, status.HTTP_201_CREATED)


class VocabularyView(ApiView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        _require_admin(self.person, "remove a vocabulary")
        vocabularies.remove_vocabulary(get_object_or_404(Vocabulary, id=id))
        return Response(status=status.HTTP_204_NO_CONTENT)


def _require_admin(person: Person, action: str) -> None:
    if not person.is_superuser:
        raise PermissionDenied(f"Only an administrator can {action}.")
