from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework import status
from rest_framework.exceptions import APIException

from apps.library.models import Resource
from apps.vision.model import embedding_version


class NotSearchableYet(APIException):
    status_code = status.HTTP_409_CONFLICT
    default_detail = "This photo is still being made searchable. Try again in a moment."


def require_vectors(resources: Sequence[Resource]) -> None:
    if any(resource.original_id is None for resource in resources):
        raise ValidationError("A link has no picture to compare with.")
    if unindexed_photos().filter(id__in=[resource.id for resource in resources]).exists():
        raise NotSearchableYet


def unindexed_photos() -> QuerySet[Resource]:
    """Photos that have no vector from the current model."""
    return Resource.objects.exclude(original=None).exclude(
        embedding__model_version=embedding_version()
    )
