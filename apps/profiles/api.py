from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Person
from apps.accounts.selectors import members
from apps.api.pagination import SinglePage
from apps.api.views import ApiView
from apps.library.access import get_visible
from apps.library.models import Resource
from apps.profiles import feed, selectors, services
from apps.profiles.evidence import evidence_for
from apps.profiles.serializers import (
    EvidenceQuerySerializer,
    EvidenceSerializer,
    FeedSerializer,
    InterestsQuerySerializer,
    InterestsSerializer,
    ProfileChangesSerializer,
    ProfileSerializer,
    SimilarPersonSerializer,
    StrongPersonSerializer,
    TrendsSerializer,
)
from apps.profiles.tasks import refresh_feed
from apps.tagging.serializers import TagNameSerializer


def _member(username: str) -> Person:
    return get_object_or_404(members(), username=username)


class ProfileView(ApiView):
    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A person's details."""
        return self.show(ProfileSerializer, selectors.details_of(_member(username), self.person))


class MyProfileView(ApiView):
    @extend_schema(request=ProfileChangesSerializer, responses=ProfileSerializer)
    def patch(self, request: Request) -> Response:
        services.update_profile(self.person, **self.body(ProfileChangesSerializer))
        return self.show(ProfileSerializer, selectors.details_of(self.person, self.person))


class HiddenInterestsView(ApiView):
    @extend_schema(request=TagNameSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Leave an interest out of your profile."""
        services.hide_interest(person=self.person, **self.body(TagNameSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[TagNameSerializer], responses={204: None})
    def delete(self, request: Request) -> Response:
        services.show_interest(person=self.person, **self.query(TagNameSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)


class InterestsView(ApiView):
    @extend_schema(parameters=[InterestsQuerySerializer], responses=InterestsSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A person's interests. Others see those that rest on shared resources only."""
        ranked = selectors.ranked_interests(
            _member(username), viewer=self.person, **self.query(InterestsQuerySerializer)
        )
        return self.show(InterestsSerializer, ranked)


class EvidenceView(ApiView):
    @extend_schema(parameters=[EvidenceQuerySerializer], responses=EvidenceSerializer)
    def get(self, request: Request, username: str) -> Response:
        """What one interest rests on."""
        asked = self.query(EvidenceQuerySerializer)
        found = evidence_for(_member(username), viewer=self.person, **asked)
        return self.show(EvidenceSerializer, found)


class TrendsView(ApiView):
    @extend_schema(responses=TrendsSerializer)
    def get(self, request: Request, username: str) -> Response:
        """The interests that are rising and fading most clearly."""
        return self.show(TrendsSerializer, selectors.trends_of(_member(username), self.person))


class SimilarPeopleView(ApiView):
    pagination_class = SinglePage

    @extend_schema(responses=SimilarPersonSerializer(many=True))
    def get(self, request: Request, username: str) -> Response:
        """The people whose interests are most like this person's."""
        people = selectors.similar_people(_member(username), self.person)
        return self.show_list(SimilarPersonSerializer, people)


class StrongestPeopleView(ApiView):
    pagination_class = SinglePage

    @extend_schema(parameters=[TagNameSerializer], responses=StrongPersonSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The people whose interest in a tag is strongest."""
        interests = selectors.strongest_in(self.person, **self.query(TagNameSerializer))
        return self.show_list(StrongPersonSerializer, interests)


class FeedView(ApiView):
    @extend_schema(responses=FeedSerializer)
    def get(self, request: Request) -> Response:
        """Shared resources that you have not opened or tagged, each with its reason."""
        if updating := feed.is_outdated(self.person):
            refresh_feed.enqueue(person_id=self.person.id)
        shown = {"results": feed.feed_of(self.person), "updating": updating}
        return self.show(FeedSerializer, shown)


class SeenView(ApiView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, id: int) -> Response:
        """Take a resource out of your feed. Nobody else is told."""
        services.mark_seen(person=self.person, resource=get_visible(Resource, self.person, id))
        return Response(status=status.HTTP_204_NO_CONTENT)
