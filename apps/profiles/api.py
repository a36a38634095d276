from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.selectors import members
from apps.api.views import ApiView
from apps.jobs.registry import unfinished_jobs
from apps.profiles.interests import top_interests
from apps.profiles.strength import RANKINGS
from apps.profiles.tasks import refresh_profile
from apps.tagging.selectors import expertise_of


class InterestsQuerySerializer(serializers.Serializer[None]):
    rank = serializers.ChoiceField(list(RANKINGS), default="strength")
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=50)


class InterestSerializer(serializers.Serializer[None]):
    tag = serializers.CharField()
    strength = serializers.FloatField()


class ProfileSerializer(serializers.Serializer[None]):
    expertise = serializers.FloatField()
    interests = InterestSerializer(many=True)
    updating = serializers.BooleanField(help_text="Your latest tags are not counted yet.")


class InterestsView(ApiView):
    @extend_schema(parameters=[InterestsQuerySerializer], responses=ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A person's interests. Others see those that rest on shared resources only."""
        person = get_object_or_404(members(), username=username)
        refreshes = unfinished_jobs(refresh_profile).filter(arguments__person_id=person.id)
        profile = {
            # First, so that "not updating" is never said of interests read before an update.
            "updating": person == self.person and refreshes.exists(),
            "expertise": expertise_of(person),
            "interests": top_interests(
                person, viewer=self.person, **self.query(InterestsQuerySerializer)
            ),
        }
        return self.show(ProfileSerializer, profile)
