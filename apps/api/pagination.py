"""Every list is `{"results": [...], "next": URL or null}`."""

from typing import Any

from django.core import signing
from django.db.models import Q
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView


class SinglePage(BasePagination):
    """For lists that are short by construction."""

    next_url: str | None = None

    def paginate_queryset(
        self, queryset: Any, request: Request, view: APIView | None = None
    ) -> list[Any]:
        return list(queryset)

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.next_url})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        next_url = {"type": "string", "format": "uri", "nullable": True}
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": next_url},
        }


class PageQuery(serializers.Serializer[None]):
    cursor = serializers.CharField(required=False)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=100)


class KeysetPagination(SinglePage):
    """Pages through a queryset ordered by one field and then `id`, at the same cost at any depth.

    DRF's cursor counts its way through ties and gives up after 1,000, and a box of scans can share
    one date.
    """

    def paginate_queryset(
        self, queryset: Any, request: Request, view: APIView | None = None
    ) -> list[Any]:
        query = PageQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        limit = query.validated_data["limit"]
        ordering = str(queryset.query.order_by[0])
        field = ordering.removeprefix("-")
        signer = signing.Signer(salt=f"cursor:{ordering}")

        if cursor := query.validated_data.get("cursor"):
            try:
                value, last_id = signer.unsign_object(cursor)
            except signing.BadSignature:
                raise ValidationError({"cursor": "Follow the `next` link of a reply."}) from None
            beyond = "lt" if ordering.startswith("-") else "gt"
            queryset = queryset.filter(
                Q(**{f"{field}__{beyond}e": value}),
                Q(**{f"{field}__{beyond}": value}) | Q(**{f"id__{beyond}": last_id}),
            )

        rows = list(queryset[: limit + 1])
        if len(rows) > limit:
            last = rows[limit - 1]
            cursor = signer.sign_object([str(getattr(last, field)), last.id])
            self.next_url = replace_query_param(request.build_absolute_uri(), "cursor", cursor)
        return rows[:limit]

    def get_schema_operation_parameters(self, view: APIView) -> list[dict[str, Any]]:
        return [
            {"name": "cursor", "in": "query", "schema": {"type": "string"}},
            {"name": "limit", "in": "query", "schema": {"type": "integer"}},
        ]
