from typing import Any

from rest_framework import serializers

from apps.tagging.models import MAX_TAG_LENGTH, MAX_TAGS_PER_POST
from apps.tagging.selectors import WeightedTag
from apps.tagging.spelling import canonical
from apps.tagging.weights import MAX_RATING


def confidence_field(*, required: bool, help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1, max_value=MAX_RATING, required=required, help_text=help_text
    )


class WordField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data)
        if not canonical(typed):
            raise serializers.ValidationError("A # sign alone is not a word.")
        return typed


class TypedTagSerializer(serializers.Serializer[None]):
    name = WordField(max_length=MAX_TAG_LENGTH)
    confidence = confidence_field(required=False, help_text="Overrides the post's.")


class NewPostSerializer(serializers.Serializer[None]):
    confidence = confidence_field(required=False, help_text="For tags that give none; 3 if absent.")
    tags = serializers.ListField(child=TypedTagSerializer(), max_length=MAX_TAGS_PER_POST)


class MyTagSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
    confidence = confidence_field(required=True, help_text="Overrides the post's if it differs.")


class PostSerializer(serializers.Serializer[None]):
    confidence = confidence_field(required=True, help_text="For the post as a whole.")
    tags = MyTagSerializer(many=True)


class WeightedTagSerializer(serializers.Serializer[WeightedTag]):
    name = serializers.CharField()
    weight = serializers.FloatField()
    people = serializers.ListField(child=serializers.CharField())


class CompletionQuerySerializer(serializers.Serializer[None]):
    q = serializers.CharField(max_length=MAX_TAG_LENGTH, allow_blank=True, default="")


class CompletionSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
