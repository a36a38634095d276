from typing import Any, get_args

from rest_framework import serializers

from apps.attributes.models import MAX_WORD_LENGTH
from apps.search.services import Resolution
from apps.search.syntax import FIELDS
from apps.tagging.serializers import WordField

DIRECTIONS = ["more", "less"]
MAX_RINGS = 10
MAX_PLACED = 200


def query_field(**options: Any) -> serializers.CharField:
    # Untrimmed, so that a mistake's position is that in the text as it was sent.
    return serializers.CharField(
        allow_blank=True, trim_whitespace=False, help_text="Words, or a query.", **options
    )


def photo_ids_field(**options: Any) -> serializers.ListField:
    one = serializers.IntegerField(min_value=1, max_value=2**63 - 1)
    return serializers.ListField(child=one, max_length=MAX_PLACED, **options)


class NewSearchSerializer(serializers.Serializer[None]):
    text = query_field(default="")
    example = serializers.IntegerField(allow_null=True, default=None)
    file = serializers.FileField(
        required=False, allow_empty_file=True, help_text="An example that is not in the library."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["example"] is not None and "file" in attrs:
            raise serializers.ValidationError("Send either an `example` or a `file`.")
        return attrs


class SearchChangeSerializer(serializers.Serializer[None]):
    text = query_field(required=False)
    name = serializers.CharField(
        max_length=200, allow_blank=True, required=False, help_text="A search with a name is saved."
    )
    step = serializers.IntegerField(required=False, help_text="Return to this step.")
    found = serializers.IntegerField(
        required=False, allow_null=True, help_text="The picture that was being looked for."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError(f"Send exactly one of {', '.join(self.fields)}.")
        return attrs


class ResultsQuerySerializer(serializers.Serializer[None]):
    offset = serializers.IntegerField(min_value=0, max_value=10**6, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=60)


class NewConditionSerializer(serializers.Serializer[None]):
    field = serializers.ChoiceField(FIELDS)
    value = serializers.CharField(max_length=300)
    negated = serializers.BooleanField(default=False)


class SkipSerializer(serializers.Serializer[None]):
    attribute = WordField(max_length=MAX_WORD_LENGTH, help_text="Any word or phrase.")
    resource = serializers.IntegerField()


class FeedbackSerializer(SkipSerializer):
    direction = serializers.ChoiceField(DIRECTIONS)
    prompted = serializers.BooleanField(
        default=False, help_text="It answers the search's question."
    )


class RingsSerializer(serializers.Serializer[None]):
    rings = serializers.ListField(
        child=photo_ids_field(), max_length=MAX_RINGS, help_text="Innermost first."
    )
    outside = photo_ids_field(default=list)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if sum(map(len, [*attrs["rings"], attrs["outside"]])) > MAX_PLACED:
            raise serializers.ValidationError(f"The rings hold at most {MAX_PLACED} pictures.")
        return attrs


class NewPairSerializer(serializers.Serializer[None]):
    better = serializers.IntegerField()
    worse = serializers.IntegerField()


class ResolutionSerializer(serializers.Serializer[None]):
    resolution = serializers.ChoiceField(
        get_args(Resolution),
        help_text="Drop the one named; let the newer or the older win; or let them all cancel.",
    )
    better = serializers.IntegerField(required=False)
    worse = serializers.IntegerField(required=False)
