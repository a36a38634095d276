from django.core.exceptions import ValidationError
from django.db import transaction
from rest_framework import status
from rest_framework.exceptions import APIException

from apps.accounts.models import Person
from apps.attributes.services import attribute_named
from apps.library.models import Resource
from apps.search.models import MAX_STATEMENTS, Search, Statement
from apps.vision.model import current_encoder
from apps.vision.selectors import unindexed_photos


class NotSearchableYet(APIException):
    status_code = status.HTTP_409_CONFLICT
    default_detail = "This photo is still being made searchable. Try again in a moment."


def start_search(*, owner: Person, text: str = "", example: Resource | None = None) -> Search:
    current_encoder()  # Refuses before anything is stored, if the model is not ready.
    if example:
        _require_vector(example)
    return Search.objects.create(owner=owner, text=text, example=example)


@transaction.atomic
def add_statement(
    search: Search, *, word: str, direction: Statement.Direction, reference: Resource
) -> None:
    """Saying the opposite about the same word and photo replaces what was said."""
    current_encoder()
    _require_vector(reference)
    search.statements.update_or_create(
        attribute=attribute_named(word), resource=reference, defaults={"direction": direction}
    )
    if search.statements.count() > MAX_STATEMENTS:
        raise ValidationError(f"A search holds {MAX_STATEMENTS} statements. Take one back first.")


def _require_vector(resource: Resource) -> None:
    if resource.original_id is None:
        raise ValidationError("This link has no picture to compare with.")
    if unindexed_photos().filter(id=resource.id).exists():
        raise NotSearchableYet
