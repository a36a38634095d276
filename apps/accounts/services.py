from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from apps.accounts.models import ApiToken, Invitation, Person, Visibility
from apps.accounts.selectors import open_invitation
from apps.accounts.tokens import hash_token, new_token

INVITATION_LIFETIME = timedelta(days=7)


def create_person(*, username: str, password: str, is_admin: bool = False) -> Person:
    person = _unsaved_person(username=username, password=password)
    return _admit(person, is_admin=is_admin)


def join(*, token: str, username: str, password: str) -> Person:
    """Spend an invitation on a new account."""
    spent = ValidationError("This invitation has been used or has expired. Ask for a new one.")
    invitation = open_invitation(token)
    if invitation is None:
        raise spent
    # Hashing is slow, so it happens before the transaction takes the write lock.
    person = _unsaved_person(username=username, password=password)
    with transaction.atomic():
        deleted, _ = invitation.delete()
        if not deleted:
            raise spent
        return _admit(person, is_admin=invitation.makes_admin)


def invite(*, inviter: Person | None) -> tuple[Invitation, str]:
    """Return a new invitation and its token. With no inviter it makes the first administrator."""
    token = new_token()
    invitation = Invitation.objects.create(
        token_hash=hash_token(token),
        inviter=inviter,
        expires_at=timezone.now() + INVITATION_LIFETIME,
    )
    return invitation, token


def create_api_token(*, person: Person) -> str:
    token = new_token()
    ApiToken.objects.create(person=person, token_hash=hash_token(token))
    return token


def update_person(
    person: Person, *, name: str | None = None, default_visibility: Visibility | None = None
) -> None:
    given = {"name": name, "default_visibility": default_visibility}
    changes = {field: value for field, value in given.items() if value is not None}
    Person.objects.filter(id=person.id).update(**changes)
    person.refresh_from_db()


def _unsaved_person(*, username: str, password: str) -> Person:
    person = Person(username=username)
    try:
        validate_password(password, person)
    except ValidationError as error:
        raise ValidationError({"password": error.messages}) from None
    person.set_password(password)
    return person


@transaction.atomic
def _admit(person: Person, *, is_admin: bool) -> Person:
    person.is_superuser = is_admin
    person.full_clean()
    person.save()
    return person
