from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import Q, QuerySet

from apps.accounts.models import Person
from apps.library.models import Collection, Resource


def in_collection(viewer: Person, collection_id: int) -> Q:
    return Q(collections__in=Collection.objects.visible_to(viewer).filter(id=collection_id))


# Filters that depend on the viewer, by name. `config/reactions.py` adds those of higher apps.
extra_filters: dict[str, Callable[[Person, Any], Q]] = {"collection": in_collection}


def timeline(viewer: Person, **filters: Any) -> QuerySet[Resource]:
    """What the viewer may see, newest first: photos by when they were taken, if that is known."""
    conditions = [
        extra_filters[name](viewer, value) if name in extra_filters else Q(**{name: value})
        for name, value in filters.items()
    ]
    return Resource.objects.visible_to(viewer).filter(*conditions).order_by("-dated_at", "-id")


def in_order(viewer: Person, ids: Sequence[int]) -> list[Resource]:
    """Resources that an index picked. The index only pre-filters; the rule has the last word."""
    found = Resource.objects.visible_to(viewer).in_bulk(ids)
    return [found[id] for id in ids if id in found]
