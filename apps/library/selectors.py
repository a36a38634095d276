from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from apps.accounts.models import Person
from apps.library.models import Resource

# Filters that only a higher app can answer, by name. `config/reactions.py` fills this in.
extra_filters: dict[str, Callable[[Person, Any], Q]] = {}


def timeline(viewer: Person, **filters: Any) -> QuerySet[Resource]:
    """What the viewer may see, newest first: photos by when they were taken, if that is known."""
    conditions = [
        extra_filters[name](viewer, value) if name in extra_filters else Q(**{name: value})
        for name, value in filters.items()
    ]
    return Resource.objects.visible_to(viewer).filter(*conditions).order_by("-dated_at", "-id")
