from django.db.models import Exists, Q, QuerySet
from django.utils import timezone

from apps.accounts.models import Invitation, Person
from apps.accounts.tokens import hash_token


def members() -> QuerySet[Person]:
    return Person.objects.filter(is_active=True).order_by("username", "id")


def has_admin() -> bool:
    return _admins().exists()


def open_invitations() -> QuerySet[Invitation]:
    # The first administrator's link dies as soon as there is one, however they were made.
    return Invitation.objects.filter(
        Q(inviter__is_active=True) | Q(~Exists(_admins()), inviter=None),
        expires_at__gt=timezone.now(),
    ).order_by("-id")


def open_invitation(token: str) -> Invitation | None:
    return open_invitations().filter(token_hash=hash_token(token)).first()


def token_holder(token: str) -> Person | None:
    return members().filter(api_tokens__token_hash=hash_token(token)).first()


def _admins() -> QuerySet[Person]:
    return members().filter(is_superuser=True)
