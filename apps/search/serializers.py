from django.urls import reverse
from rest_framework import serializers

from apps.attributes.models import MAX_WORD_LENGTH
from apps.library.serializers import ResourceSerializer
from apps.search.models import MAX_TEXT_LENGTH, Statement
from apps.search.rounds import SHORTLIST, Round
from apps.tagging.serializers import WordField


class NewSearchSerializer(serializers.Serializer[None]):
    text = serializers.CharField(max_length=MAX_TEXT_LENGTH, allow_blank=True, default="")
    example = serializers.IntegerField(allow_null=True, default=None)


class FeedbackSerializer(serializers.Serializer[None]):
    attribute = WordField(max_length=MAX_WORD_LENGTH, help_text="Any word or phrase.")
    direction = serializers.ChoiceField(Statement.Direction.choices)
    resource = serializers.IntegerField()


class ResultsQuerySerializer(serializers.Serializer[None]):
    offset = serializers.IntegerField(min_value=0, max_value=SHORTLIST, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=60)


class StatementSerializer(serializers.Serializer[Statement]):
    id = serializers.IntegerField()
    attribute = serializers.CharField(source="attribute.name")
    direction = serializers.ChoiceField(Statement.Direction.choices)
    resource = ResourceSerializer()


class SearchSerializer(serializers.Serializer[Round]):
    id = serializers.IntegerField(source="search.id")
    text = serializers.CharField(source="search.text")
    example = ResourceSerializer(allow_null=True)
    statements = StatementSerializer(many=True)
    results = ResourceSerializer(many=True)
    next = serializers.SerializerMethodField()

    def get_next(self, round: Round) -> str | None:
        if round.next_page is None:
            return None
        path = reverse("search", args=[round.search.id], query=round.next_page)
        return str(self.context["request"].build_absolute_uri(path))
