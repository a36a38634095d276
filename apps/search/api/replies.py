from typing import Any, get_args

from django.urls import reverse
from rest_framework import serializers

from apps.library.serializers import ResourceSerializer
from apps.search import advice, lessons, page
from apps.search.api.inputs import DIRECTIONS
from apps.search.models import Search


class StatementSerializer(serializers.Serializer[page.ShownStatement]):
    id = serializers.IntegerField()
    attribute = serializers.CharField()
    direction = serializers.ChoiceField(DIRECTIONS)
    resource = ResourceSerializer()


class QueryPartSerializer(serializers.Serializer[page.ShownPart]):
    text = serializers.CharField()
    without = serializers.CharField(help_text="The query with this part taken out.")


class PairSerializer(serializers.Serializer[Any]):
    better = ResourceSerializer()
    worse = ResourceSerializer()


class PreferenceSerializer(PairSerializer):
    stated = serializers.BooleanField(help_text="Said of this pair, and not only by the rings.")
    overruled = serializers.BooleanField(help_text="Given up to resolve a conflict.")


class WeightSerializer(serializers.Serializer[lessons.Weight]):
    name = serializers.CharField()
    weight = serializers.FloatField(help_text="From 0, ignored, to 1, counts fully.")


class ConditionOfferSerializer(serializers.Serializer[lessons.Offer]):
    name = serializers.CharField()
    text = serializers.CharField(help_text="The query with the condition added.")


class LessonSerializer(serializers.Serializer[lessons.Lesson]):
    summary = serializers.CharField()
    weights = WeightSerializer(many=True)
    unmet = PairSerializer(many=True, help_text="Preferences that no weights can satisfy.")
    offer = ConditionOfferSerializer(
        allow_null=True, help_text="A condition that would satisfy them."
    )


class SearchSerializer(serializers.Serializer[page.Page]):
    id = serializers.IntegerField(source="search.id")
    name = serializers.CharField(source="search.name")
    step = serializers.IntegerField(source="search.step_number")
    previous_step = serializers.IntegerField(
        source="search.step.previous", allow_null=True, help_text="Return to it to undo."
    )
    text = serializers.CharField(source="state.text")
    parts = QueryPartSerializer(many=True)
    example = ResourceSerializer(allow_null=True)
    picture_url = serializers.SerializerMethodField(help_text="An example that was pasted in.")
    statements = StatementSerializer(many=True)
    rings = serializers.ListField(child=ResourceSerializer(many=True))
    outside = ResourceSerializer(many=True)
    pairs = PreferenceSerializer(many=True)
    conflict = PreferenceSerializer(many=True, help_text="A cycle of preferences, in order.")
    lesson = LessonSerializer(allow_null=True)
    found = ResourceSerializer(allow_null=True)
    good_matches = serializers.IntegerField(
        allow_null=True,
        help_text="How many results come before the good matches end; 0 if nothing matches.",
    )
    results = ResourceSerializer(many=True)
    next = serializers.SerializerMethodField()

    def get_picture_url(self, shown: page.Page) -> str | None:
        return self._url("search-picture", shown) if shown.round.pasted else None

    def get_next(self, shown: page.Page) -> str | None:
        return self._url("search", shown, shown.next_page) if shown.next_page else None

    def _url(self, name: str, shown: page.Page, query: dict[str, int] | None = None) -> str:
        path = reverse(name, args=[shown.search.id], query=query)
        return str(self.context["request"].build_absolute_uri(path))


class SavedSearchSerializer(serializers.Serializer[Search]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    updated_at = serializers.DateTimeField()


class SpotSerializer(serializers.Serializer[None]):
    start = serializers.IntegerField()
    end = serializers.IntegerField()


class QueryMistakeSerializer(serializers.Serializer[None]):
    detail = serializers.CharField()
    spot = SpotSerializer(required=False, help_text="In Unicode code points, from 0.")


class SearchQuestionSerializer(serializers.Serializer[advice.Question]):
    attribute = serializers.CharField()
    resource = ResourceSerializer()


class NextSearchQuestionSerializer(serializers.Serializer[None]):
    question = SearchQuestionSerializer(allow_null=True)


class ReasonSerializer(serializers.Serializer[advice.Reason]):
    text = serializers.CharField()
    verdict = serializers.ChoiceField(get_args(advice.Verdict))
    resource = ResourceSerializer(allow_null=True, help_text="What “this” is in the text.")


class ExplanationSerializer(serializers.Serializer[advice.Explanation]):
    rank = serializers.IntegerField()
    reasons = ReasonSerializer(many=True)
