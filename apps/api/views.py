from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from rest_framework.generics import GenericAPIView
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.status import HTTP_200_OK

if TYPE_CHECKING:
    from apps.accounts.models import Person


class ApiView(GenericAPIView[Any]):
    """A route that reads its input, calls a service or selector, and shows the result."""

    @property
    def person(self) -> "Person":
        # The default permission has already turned anonymous visitors away.
        return cast("Person", self.request.user)

    def body(self, form: type[BaseSerializer[Any]]) -> dict[str, Any]:
        return self._validated(form, self.request.data)

    def query(self, form: type[BaseSerializer[Any]]) -> dict[str, Any]:
        return self._validated(form, self.request.query_params.dict())

    def show(
        self, shape: type[BaseSerializer[Any]], item: object, status: int = HTTP_200_OK
    ) -> Response:
        return Response(shape(item, context=self.get_serializer_context()).data, status)

    def show_list(self, shape: type[BaseSerializer[Any]], items: Iterable[object]) -> Response:
        page = self.paginate_queryset(cast("Any", items))
        shown = shape(page, many=True, context=self.get_serializer_context())
        return self.get_paginated_response(shown.data)

    def _validated(self, form: type[BaseSerializer[Any]], data: object) -> dict[str, Any]:
        serializer = form(data=data, context=self.get_serializer_context())
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)
