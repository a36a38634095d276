from typing import Any

from rest_framework import serializers

from apps.accounts.serializers import PersonSerializer
from apps.library.serializers import ResourceSerializer
from apps.profiles.evidence import Evidence, Exhibit
from apps.profiles.feed import Offer
from apps.profiles.methods.strength import RANKINGS
from apps.profiles.models import MAX_ABOUT_LENGTH, Interest
from apps.profiles.selectors import SimilarPerson
from apps.tagging.serializers import SenseSerializer, TagNameSerializer


class RankQuerySerializer(serializers.Serializer[None]):
    rank = serializers.ChoiceField(list(RANKINGS), default="strength")


class InterestsQuerySerializer(RankQuerySerializer):
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=50)


class EvidenceQuerySerializer(RankQuerySerializer, TagNameSerializer):
    pass


class InterestSerializer(serializers.Serializer[None]):
    tag = serializers.CharField(source="spelling")
    strength = serializers.FloatField(source="value")
    depth = serializers.IntegerField(allow_null=True, help_text="How specific the tag is.")
    uses = serializers.IntegerField(source="popularity")


class InterestsSerializer(serializers.Serializer[None]):
    expertise = serializers.FloatField(allow_null=True, help_text="Null if the profile is hidden.")
    interests = InterestSerializer(many=True)
    updating = serializers.BooleanField(help_text="Your latest tags are not counted yet.")


class ProfileSerializer(serializers.Serializer[None]):
    person = PersonSerializer()
    joined_at = serializers.DateTimeField()
    about = serializers.CharField()
    is_hidden = serializers.BooleanField()
    hidden_interests = serializers.ListField(child=serializers.CharField(), help_text="If yours.")


class ProfileChangesSerializer(serializers.Serializer[None]):
    about = serializers.CharField(max_length=MAX_ABOUT_LENGTH, allow_blank=True, required=False)
    is_hidden = serializers.BooleanField(required=False)


class CourseSerializer(serializers.Serializer[Interest]):
    tag = serializers.CharField(source="spelling")
    shares = serializers.DictField(
        source="course",
        child=serializers.FloatField(),
        help_text="By the first day of each period of use: the share of posts with the tag.",
    )


class TrendsSerializer(serializers.Serializer[None]):
    rising = CourseSerializer(many=True)
    fading = CourseSerializer(many=True)


class FactorsSerializer(serializers.Serializer[Any]):
    order = serializers.FloatField()
    expertise = serializers.FloatField()
    confidence = serializers.FloatField()
    others = serializers.FloatField()
    recency = serializers.FloatField()
    specificity = serializers.FloatField()


class ExhibitSerializer(serializers.Serializer[Exhibit]):
    resource = ResourceSerializer()
    position = serializers.IntegerField()
    confidence = serializers.IntegerField()
    other_people = serializers.IntegerField()
    strength = serializers.FloatField()


class EvidenceSerializer(serializers.Serializer[Evidence]):
    tag = serializers.CharField()
    sense = SenseSerializer(allow_null=True)
    uses = serializers.IntegerField()
    strength = serializers.FloatField()
    factors = FactorsSerializer(help_text="The uses, times all of these, give the strength.")
    exhibits = ExhibitSerializer(many=True, help_text="The uses that add most.")


class SimilarPersonSerializer(serializers.Serializer[SimilarPerson]):
    person = PersonSerializer()
    similarity = serializers.FloatField(help_text="From 0 to 1.")
    common = serializers.ListField(child=serializers.CharField())


class StrongPersonSerializer(serializers.Serializer[Interest]):
    person = PersonSerializer()
    strength = serializers.FloatField()
    uses = serializers.IntegerField(source="popularity")


class OfferSerializer(serializers.Serializer[Offer]):
    resource = ResourceSerializer()
    tags = serializers.ListField(child=serializers.CharField(), help_text="Interests of yours.")
    like = ResourceSerializer(
        allow_null=True, help_text="Something you tagged. With neither reason, it is simply new."
    )


class FeedSerializer(serializers.Serializer[None]):
    results = OfferSerializer(many=True)
    next = serializers.URLField(allow_null=True, default=None)
    updating = serializers.BooleanField(help_text="Newer picks are on their way.")
