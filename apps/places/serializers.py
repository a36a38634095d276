from rest_framework import serializers

from apps.accounts.models import Visibility
from apps.places.models import MAX_NAME_LENGTH, MAX_RADIUS, Place
from apps.places.services import ImportReport
from apps.places.suggestions import Suggestion


class PlaceSerializer(serializers.Serializer[Place]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    category = serializers.CharField()
    latitude = serializers.FloatField(allow_null=True)
    longitude = serializers.FloatField(allow_null=True)
    radius = serializers.FloatField(help_text="In metres.")
    visibility = serializers.ChoiceField(Visibility.choices)
    owner = serializers.CharField(source="owner.username")
    credit = serializers.CharField(help_text="To be shown with the place.")


class PlaceFieldsSerializer(serializers.Serializer[None]):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    category = serializers.CharField(max_length=100, allow_blank=True, required=False)
    latitude = serializers.FloatField(min_value=-90, max_value=90, allow_null=True, required=False)
    longitude = serializers.FloatField(
        min_value=-180, max_value=180, allow_null=True, required=False
    )
    radius = serializers.FloatField(min_value=1, max_value=MAX_RADIUS, required=False)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)


class PlaceChangesSerializer(PlaceFieldsSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)


class PlacesQuerySerializer(serializers.Serializer[None]):
    q = serializers.CharField(max_length=MAX_NAME_LENGTH, allow_blank=True, default="")


class PlacesFileSerializer(serializers.Serializer[None]):
    file = serializers.FileField(allow_empty_file=True)
    visibility = serializers.ChoiceField(Visibility.choices, default=Visibility.PRIVATE)


class PlacesReportSerializer(serializers.Serializer[ImportReport]):
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    skipped = serializers.IntegerField()
    problems = serializers.ListField(child=serializers.CharField(), help_text="The first 20.")


class SuggestionSerializer(serializers.Serializer[Suggestion]):
    place = PlaceSerializer()
    probability = serializers.FloatField()
    reasons = serializers.ListField(child=serializers.CharField())


class PlacementSerializer(serializers.Serializer[None]):
    place = PlaceSerializer(allow_null=True)


class ChosenPlaceSerializer(serializers.Serializer[None]):
    place = serializers.IntegerField()
