"""Finding the row that a request names, under the visibility rule."""

from collections.abc import Sequence
from typing import cast

from django.http import Http404
from rest_framework.exceptions import PermissionDenied

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.selectors import in_order
from apps.library.visibility import M, visible_to


def get_visible(model: type[M], viewer: Person, id: int) -> M:
    """What is hidden from the viewer is not found, just like what does not exist."""
    found = model._default_manager.filter(visible_to(viewer), pk=id).first()
    if found is None:
        raise Http404
    return cast("M", found)


def get_all_visible(viewer: Person, ids: Sequence[int]) -> list[Resource]:
    found = in_order(viewer, ids)
    if len(found) < len(ids):
        raise Http404
    return found


def get_own(model: type[M], viewer: Person, id: int) -> M:
    found = get_visible(model, viewer, id)
    if found.owner_id != viewer.id:
        raise PermissionDenied("Only the person who added this can change it.")
    return found
