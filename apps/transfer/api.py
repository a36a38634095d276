from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.pagination import SinglePage
from apps.api.views import ApiView
from apps.transfer.models import ImportedFile
from apps.transfer.selectors import Progress, progress_of

RECENT_IMPORTS = 5


class FailureSerializer(serializers.Serializer[ImportedFile]):
    filename = serializers.CharField(source="path")
    reason = serializers.CharField()


class ImportSerializer(serializers.Serializer[Progress]):
    id = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    total = serializers.IntegerField(help_text="The files taken in so far.")
    added = serializers.IntegerField()
    already_there = serializers.IntegerField()
    passed_over = serializers.IntegerField()
    failed = serializers.IntegerField()
    finished = serializers.BooleanField()
    failures = FailureSerializer(many=True, help_text="The first 100.")


class ImportsView(ApiView):
    pagination_class = SinglePage

    @extend_schema(responses=ImportSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your last five runs of `morelike import`, newest first."""
        recent = self.person.imports.order_by("-id")[:RECENT_IMPORTS]
        return self.show_list(ImportSerializer, map(progress_of, recent))
