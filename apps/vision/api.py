from typing import get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.views import ApiView
from apps.vision.model import ModelStatus, State, model_status
from apps.vision.selectors import unindexed_photos


class ModelStatusSerializer(serializers.Serializer[ModelStatus]):
    state = serializers.ChoiceField(get_args(State))
    detail = serializers.CharField()
    done = serializers.IntegerField()
    total = serializers.IntegerField()


class StatusSerializer(serializers.Serializer[None]):
    model = ModelStatusSerializer()
    unindexed = serializers.IntegerField(
        help_text="How many of your photos are not searchable yet."
    )


class StatusView(ApiView):
    @extend_schema(responses=StatusSerializer)
    def get(self, request: Request) -> Response:
        unindexed = unindexed_photos().filter(owner=self.person).count()
        return self.show(StatusSerializer, {"model": model_status(), "unindexed": unindexed})
