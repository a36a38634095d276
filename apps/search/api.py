from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.views import ApiView
from apps.library.access import get_visible
from apps.library.models import Resource
from apps.search import services
from apps.search.models import Search
from apps.search.rounds import play_round
from apps.search.serializers import (
    FeedbackSerializer,
    NewSearchSerializer,
    ResultsQuerySerializer,
    SearchSerializer,
)


class RoundView(ApiView):
    """Every search route answers with the search as it now stands."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Read now, so that a bad page is refused before the search is changed.
        self.page = self.query(ResultsQuerySerializer)

    @cached_property
    def search(self) -> Search:
        return get_object_or_404(self.person.searches, id=self.kwargs["id"])

    def show_round(self, search: Search, code: int = status.HTTP_200_OK) -> Response:
        return self.show(SearchSerializer, play_round(search, **self.page), code)


class SearchesView(RoundView):
    @extend_schema(request=NewSearchSerializer, responses={201: SearchSerializer})
    def post(self, request: Request) -> Response:
        """Start a search from words, from an example, from both or from nothing."""
        given = self.body(NewSearchSerializer)
        example_id = given["example"]
        example = None if example_id is None else get_visible(Resource, self.person, example_id)
        search = services.start_search(owner=self.person, text=given["text"], example=example)
        return self.show_round(search, status.HTTP_201_CREATED)


class SearchView(RoundView):
    @extend_schema(parameters=[ResultsQuerySerializer], responses=SearchSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show_round(self.search)


class FeedbackView(RoundView):
    @extend_schema(request=FeedbackSerializer, responses=SearchSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Say that the wanted picture is more, or less, of something than a given one."""
        given = self.body(FeedbackSerializer)
        services.add_statement(
            self.search,
            word=given["attribute"],
            direction=given["direction"],
            reference=get_visible(Resource, self.person, given["resource"]),
        )
        return self.show_round(self.search)


class StatementView(RoundView):
    @extend_schema(responses={200: SearchSerializer})
    def delete(self, request: Request, id: int, statement_id: int) -> Response:
        """Take a statement back."""
        get_object_or_404(self.search.statements, id=statement_id).delete()
        return self.show_round(self.search)
