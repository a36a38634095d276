"""Every error reply is `{"detail": sentence}`, with `fields` when the input was at fault."""

import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import exceptions as django_exceptions
from django.http import Http404
from rest_framework import exceptions, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.settings import api_settings
from rest_framework.views import APIView, exception_handler

from apps.api.parsers import TooLarge


class UnknownRoute(APIView):
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        raise exceptions.NotFound("The API has no such route. Routes end in a slash.")


def explain_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Http404):
        # The same words for what is missing and what is hidden.
        error = exceptions.NotFound("This does not exist, or it is not shared with you.")
    elif isinstance(error, django_exceptions.RequestDataTooBig):
        error = TooLarge(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if not isinstance(error, django_exceptions.ValidationError | exceptions.ValidationError):
        return exception_handler(error, context)

    fields: dict[str, list[str]] = {}
    for field, message in _flatten(as_serializer_error(error)):
        fields.setdefault(field, []).append(message)
    field, (message, *_) = next(iter(fields.items()))
    # Services word whole sentences; serializers say "This field…" and need it named.
    needs_name = field and isinstance(error, exceptions.ValidationError)
    detail = _naming(field, message) if needs_name else message
    fields.pop("", None)
    return Response({"detail": detail, "fields": fields}, status.HTTP_400_BAD_REQUEST)


def _naming(field: str, message: str) -> str:
    named, count = re.subn(r"(?i)\bthis (field|value)", lambda _: f"the {field}", message)
    return named[0].upper() + named[1:] if count else f"{field}: {message}"


def _flatten(errors: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Yield ("tags.0.name", message) pairs from DRF's nested errors."""
    if isinstance(errors, str):
        yield ".".join(path), str(errors)
        return
    for key, inner in errors.items() if isinstance(errors, dict) else enumerate(errors):
        is_anonymous = key == api_settings.NON_FIELD_ERRORS_KEY or (
            isinstance(errors, list) and isinstance(inner, str)
        )
        yield from _flatten(inner, path if is_anonymous else (*path, str(key)))
