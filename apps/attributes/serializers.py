from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from apps.attributes.models import MAX_WORD_LENGTH, Attribute, Label
from apps.attributes.teaching import Question, Spectra
from apps.library.serializers import ResourceSerializer
from apps.tagging.serializers import WordField

PAIR_ANSWERS = {"more": 1, "same": 0, "less": -1}
SINGLE_ANSWERS = {"yes": 1, "no": -1}
ANSWERS = PAIR_ANSWERS | SINGLE_ANSWERS


class AttributeSerializer(serializers.Serializer[Attribute]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    is_mine = serializers.BooleanField(help_text="You have added, used or taught it.")
    opposite = serializers.CharField()
    label_count = serializers.IntegerField(help_text="Your own labels, inferred ones included.")
    answer_count = serializers.IntegerField(help_text="Those that you gave yourself.")
    teachers = serializers.IntegerField(help_text="People who have taught it on shared photos.")


class OppositeSerializer(serializers.Serializer[None]):
    opposite = WordField(max_length=MAX_WORD_LENGTH, allow_blank=True, required=False)


class NewAttributeSerializer(OppositeSerializer):
    name = WordField(max_length=MAX_WORD_LENGTH, help_text="Any word or phrase.")


class WordSerializer(serializers.Serializer[None]):
    name = serializers.CharField()


class QuestionQuerySerializer(serializers.Serializer[None]):
    kind = serializers.ChoiceField(["pair", "single"], default="pair")
    avoid = serializers.RegexField(
        r"\A\d{1,18}(,\d{1,18}){0,199}\Z",
        allow_blank=True,
        default="",
        help_text="Comma-separated ids of photos whose questions were skipped.",
    )


class QuestionSerializer(serializers.Serializer[Question]):
    first = ResourceSerializer()
    second = ResourceSerializer(allow_null=True)


class NextQuestionSerializer(serializers.Serializer[None]):
    question = QuestionSerializer(allow_null=True)


class NewLabelSerializer(serializers.Serializer[None]):
    first = serializers.IntegerField()
    second = serializers.IntegerField(allow_null=True, default=None)
    answer = serializers.ChoiceField(
        list(ANSWERS), help_text="Of `first`: more, same or less than `second`; alone, yes or no."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        allowed = SINGLE_ANSWERS if attrs["second"] is None else PAIR_ANSWERS
        if attrs["answer"] not in allowed:
            raise serializers.ValidationError({"answer": f"Choose from {', '.join(allowed)}."})
        return attrs


class LabelSerializer(serializers.Serializer[Label]):
    id = serializers.IntegerField()
    first = ResourceSerializer()
    second = ResourceSerializer(allow_null=True)
    answer = serializers.SerializerMethodField()
    inferred = serializers.BooleanField()
    origin = serializers.ChoiceField(Label.Source.choices, source="source")
    created_at = serializers.DateTimeField()

    @extend_schema_field(serializers.ChoiceField(list(ANSWERS)))
    def get_answer(self, label: Label) -> str:
        words = SINGLE_ANSWERS if label.second_id is None else PAIR_ANSWERS
        return next(word for word, value in words.items() if value == label.answer)


class SpectraSerializer(serializers.Serializer[Spectra]):
    group = ResourceSerializer(many=True, help_text="From least to most, as the group sees it.")
    mine = ResourceSerializer(many=True, help_text="From least to most, as you see it.")
    more_to_me = ResourceSerializer(many=True)
    less_to_me = ResourceSerializer(many=True)
    updating = serializers.BooleanField(help_text="The latest answers are not learned yet.")
