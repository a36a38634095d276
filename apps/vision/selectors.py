from django.db.models import QuerySet

from apps.library.models import Resource
from apps.vision.model import current_version


def unindexed_photos() -> QuerySet[Resource]:
    """Photos that have no vector from the current model."""
    return Resource.objects.exclude(original=None).exclude(
        embedding__model_version=current_version()
    )
