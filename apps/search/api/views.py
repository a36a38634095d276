from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.pagination import SinglePage
from apps.api.parsers import BoundedJSONParser, BoundedMultiPartParser
from apps.api.views import ApiView
from apps.attributes.serializers import WordSerializer
from apps.library.access import get_visible
from apps.library.imaging.pixels import THUMBNAIL
from apps.library.models import Resource
from apps.search import advice, services
from apps.search.api import inputs, replies
from apps.search.api.replies import QueryMistakeSerializer, SearchSerializer
from apps.search.models import PastedPicture, Search
from apps.search.page import Page
from apps.search.rounds import Round
from apps.search.syntax import QueryError, Term
from apps.tagging.spelling import canonical


class SearchRoute(ApiView):
    """Every action answers with the search as it now stands."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Read now, so that a bad page is refused before the search is changed.
        self.window = self.query(inputs.ResultsQuerySerializer)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, QueryError):
            mistake = {"detail": str(exc), "spot": exc}
            return self.show(QueryMistakeSerializer, mistake, status.HTTP_400_BAD_REQUEST)
        return super().handle_exception(exc)

    @cached_property
    def search(self) -> Search:
        return get_object_or_404(self.person.searches, id=self.kwargs["id"])

    def photo(self, id: int) -> Resource:
        return get_visible(Resource, self.person, id)

    def show_search(self, code: int = status.HTTP_200_OK) -> Response:
        round = Round(self.search)
        services.remember_shown(round)
        return self.show(SearchSerializer, Page(round, **self.window), code)


class SearchesView(SearchRoute):
    parser_classes = [BoundedJSONParser, BoundedMultiPartParser]

    @extend_schema(responses=replies.SavedSearchSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your saved searches."""
        saved = self.person.searches.exclude(name="").order_by("-updated_at", "-id")
        return self.show_list(replies.SavedSearchSerializer, saved)

    @extend_schema(
        request=inputs.NewSearchSerializer,
        responses={201: SearchSerializer, 400: QueryMistakeSerializer},
    )
    def post(self, request: Request) -> Response:
        """Start a search from words, from an example, from both or from nothing."""
        given = self.body(inputs.NewSearchSerializer)
        if given["example"] is not None:
            given["example"] = self.photo(given["example"])
        self.search = services.start_search(owner=self.person, **given)
        return self.show_search(status.HTTP_201_CREATED)


class SearchView(SearchRoute):
    @extend_schema(parameters=[inputs.ResultsQuerySerializer], responses=SearchSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show_search()

    @extend_schema(
        request=inputs.SearchChangeSerializer,
        responses={200: SearchSerializer, 400: QueryMistakeSerializer},
    )
    def patch(self, request: Request, id: int) -> Response:
        """Change the query, save the search, return to a step, or say that it is found."""
        match self.body(inputs.SearchChangeSerializer):
            case {"text": text}:
                services.set_text(self.search, text)
            case {"name": name}:
                services.rename(self.search, name)
            case {"step": number}:
                services.return_to(self.search, number)
            case {"found": found}:
                services.set_found(self.search, None if found is None else self.photo(found))
        return self.show_search()

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        self.search.delete()
        return Response(status=status.HTTP_204_NO_CONTENT)


class ConditionsView(SearchRoute):
    @extend_schema(request=inputs.NewConditionSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Add a condition to the query, without having to write it."""
        given = self.body(inputs.NewConditionSerializer)
        term = Term(given["field"], given["value"])
        services.add_condition(self.search, term, negated=given["negated"])
        return self.show_search()


class FeedbackView(SearchRoute):
    @extend_schema(request=inputs.FeedbackSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Say that the wanted picture is more, or less, of something than a given one."""
        given = self.body(inputs.FeedbackSerializer)
        services.add_statement(
            self.search,
            word=given["attribute"],
            more=given["direction"] == "more",
            photo=self.photo(given["resource"]),
            prompted=given["prompted"],
        )
        return self.show_search()


class StatementView(SearchRoute):
    @extend_schema(responses={200: SearchSerializer})
    def delete(self, request: Request, id: int, statement_id: int) -> Response:
        """Take a statement back."""
        services.take_back(self.search, statement_id)
        return self.show_search()


class RingsView(SearchRoute):
    @extend_schema(request=inputs.RingsSerializer, responses=SearchSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Place pictures by how close they are to the wanted one. Outside means “not this”."""
        services.set_rings(self.search, **self.body(inputs.RingsSerializer))
        return self.show_search()


class PairsView(SearchRoute):
    @extend_schema(request=inputs.NewPairSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Prefer one picture to another."""
        given = self.body(inputs.NewPairSerializer)
        services.prefer(self.search, **{role: self.photo(id) for role, id in given.items()})
        return self.show_search()


class PairView(SearchRoute):
    @extend_schema(responses={200: SearchSerializer})
    def delete(self, request: Request, id: int, better: int, worse: int) -> Response:
        services.take_back_pair(self.search, better=better, worse=worse)
        return self.show_search()


class ConflictView(SearchRoute):
    @extend_schema(request=inputs.ResolutionSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Resolve preferences that go round in a circle."""
        services.resolve_conflict(self.search, **self.body(inputs.ResolutionSerializer))
        return self.show_search()


class QuestionView(SearchRoute):
    @extend_schema(responses=replies.NextSearchQuestionSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The most useful question: is the wanted picture more or less of this than that?"""
        question = advice.question_to_ask(Round(self.search))
        return self.show(replies.NextSearchQuestionSerializer, {"question": question})


class SkipsView(SearchRoute):
    @extend_schema(request=inputs.SkipSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Pass over a question, so that it is not asked again."""
        given = self.body(inputs.SkipSerializer)
        word, photo = canonical(given["attribute"]), self.photo(given["resource"])
        services.skip_question(self.search, word=word, photo=photo)
        return self.show_search()


class WordsView(SearchRoute):
    pagination_class = SinglePage

    @extend_schema(responses=WordSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The words that best divide the current results."""
        words = advice.words_to_try(Round(self.search))
        return self.show_list(WordSerializer, [{"name": word} for word in words])


class ReasonsView(SearchRoute):
    @extend_schema(responses=replies.ExplanationSerializer)
    def get(self, request: Request, id: int, resource_id: int) -> Response:
        """Why a result ranks where it does."""
        explanation = advice.explain(Round(self.search), self.photo(resource_id))
        return self.show(replies.ExplanationSerializer, explanation)


class PastedPictureView(SearchRoute):
    @extend_schema(responses={(200, THUMBNAIL.media_type): bytes})
    def get(self, request: Request, id: int) -> HttpResponse:
        pasted = get_object_or_404(PastedPicture, search=self.search)
        return HttpResponse(
            pasted.thumbnail, THUMBNAIL.media_type, headers={"Cache-Control": "private, no-cache"}
        )
