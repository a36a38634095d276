from typing import Any

from rest_framework import serializers

from apps.library.serializers import ResourceSerializer
from apps.tagging.methods.weights import MAX_RATING
from apps.tagging.models import MAX_TAGS_PER_POST, Vocabulary, Weight
from apps.tagging.selectors import WeightedTag
from apps.tagging.senses import TagSense
from apps.tagging.spelling import MAX_TAG_LENGTH, canonical
from apps.tagging.suggestions import Reason, Suggestion, Suggestions
from apps.tagging.tag_page import TagPage
from apps.tagging.words import GroupWord

MAX_SELECTION = 5000
MAX_TAGS_PER_SELECTION = 20


def confidence_field(*, required: bool, help_text: str) -> serializers.IntegerField:
    out_of_range = f"A confidence is a whole number from 1 to {MAX_RATING}."
    return serializers.IntegerField(
        min_value=1,
        max_value=MAX_RATING,
        required=required,
        help_text=help_text,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], out_of_range),
    )


class WordField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": MAX_TAG_LENGTH, **kwargs})

    def run_validation(self, data: Any = serializers.empty) -> Any:
        typed = super().run_validation(data)
        if typed and not canonical(typed):
            raise serializers.ValidationError("A # sign or an invisible mark alone is not a word.")
        return typed


class TagNameSerializer(serializers.Serializer[None]):
    name = WordField()


class TypedTagSerializer(TagNameSerializer):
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


class TagChangesSerializer(serializers.Serializer[None]):
    resources = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1),
        min_length=1,
        max_length=MAX_SELECTION,
    )
    add = serializers.ListField(
        child=TypedTagSerializer(), max_length=MAX_TAGS_PER_SELECTION, required=False
    )
    remove = serializers.ListField(
        child=WordField(), max_length=MAX_TAGS_PER_SELECTION, required=False
    )


class AddedTagSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
    resources = serializers.ListField(
        child=serializers.IntegerField(), help_text="Where it is new."
    )


class TagsAddedSerializer(serializers.Serializer[None]):
    added = AddedTagSerializer(many=True)


class RenameSerializer(TagNameSerializer):
    to = WordField(help_text="If this is another tag, the two merge.")
    everyone = serializers.BooleanField(required=False, help_text="For administrators.")


class SenseSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    word = serializers.CharField()
    gloss = serializers.CharField()
    depth = serializers.IntegerField()


class TagSenseSerializer(serializers.Serializer[TagSense]):
    name = serializers.CharField()
    sense = SenseSerializer(allow_null=True)
    corrected = serializers.BooleanField()
    options = SenseSerializer(many=True)


class TagSensesSerializer(serializers.Serializer[None]):
    updating = serializers.BooleanField(help_text="The latest tags have not been read yet.")
    tags = TagSenseSerializer(many=True)


class SenseChoiceSerializer(TagNameSerializer):
    sense = serializers.CharField(allow_null=True, help_text="An option's id; null if none fits.")
    everywhere = serializers.BooleanField(required=False, help_text="Wherever you use the tag.")


class WeightedTagSerializer(serializers.Serializer[WeightedTag]):
    name = serializers.CharField()
    weight = serializers.FloatField()
    people = serializers.ListField(child=serializers.CharField())
    sense = SenseSerializer(allow_null=True)


class TagSuggestionSerializer(serializers.Serializer[Suggestion]):
    name = serializers.CharField()
    reason = serializers.ChoiceField(Reason.choices)


class TagSuggestionsSerializer(serializers.Serializer[Suggestions]):
    suggestions = TagSuggestionSerializer(many=True)
    updating = serializers.BooleanField(help_text="More may come from the picture shortly.")


class CompletionQuerySerializer(serializers.Serializer[None]):
    q = serializers.CharField(
        source="prefix", max_length=MAX_TAG_LENGTH, allow_blank=True, default=""
    )
    limit = serializers.IntegerField(min_value=1, max_value=500, default=10)


class GroupWordSerializer(serializers.Serializer[GroupWord]):
    name = serializers.CharField()
    resources = serializers.IntegerField()


class TagPageSerializer(serializers.Serializer[TagPage]):
    name = serializers.CharField()
    resources = serializers.IntegerField(help_text="Not counting narrower tags.")
    is_mine = serializers.BooleanField(help_text="You use it.")
    sense = SenseSerializer(allow_null=True)
    broader = serializers.ListField(child=serializers.CharField())
    narrower = GroupWordSerializer(many=True)
    related = GroupWordSerializer(many=True)


class TaggedQuerySerializer(TagNameSerializer):
    narrower = serializers.BooleanField(default=False, help_text="Include narrower tags.")


class TaggedResourceSerializer(serializers.Serializer[Weight]):
    resource = ResourceSerializer()
    weight = serializers.FloatField(source="value")


class NewVocabularySerializer(serializers.Serializer[None]):
    file = serializers.FileField(allow_empty_file=True, max_length=255)


class VocabularySerializer(serializers.Serializer[Vocabulary]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    size = serializers.IntegerField(help_text="Keywords and synonyms.")
    loaded_at = serializers.DateTimeField()
