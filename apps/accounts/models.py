from django.contrib.auth.models import AbstractUser
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower

USERNAME_TAKEN = "That username is taken."


class Visibility(models.TextChoices):
    PRIVATE = "private"
    SHARED = "shared"


class Person(AbstractUser):
    username = models.CharField(
        max_length=150,
        unique=True,
        error_messages={"unique": USERNAME_TAKEN},
        validators=[
            RegexValidator(
                r"\A\w[\w.@+-]*\Z",
                "A username starts with a letter or digit, and may also hold . @ + - and _.",
            )
        ],
    )
    name = models.CharField(max_length=150, blank=True)
    default_visibility = models.CharField(
        max_length=7, choices=Visibility, default=Visibility.PRIVATE
    )
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=USERNAME_TAKEN,
            )
        ]

    def get_full_name(self) -> str:
        return self.name or self.username

    get_short_name = get_full_name


class Invitation(models.Model):
    """A link that lets one person join. Using it deletes it."""

    token_hash = models.CharField(max_length=64, unique=True)
    inviter = models.ForeignKey(Person, models.CASCADE, null=True, related_name="invitations")
    expires_at = models.DateTimeField()

    @property
    def makes_admin(self) -> bool:
        """Only the server itself invites without an inviter, and only its first administrator."""
        return self.inviter_id is None


class ApiToken(models.Model):
    token_hash = models.CharField(max_length=64, unique=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="api_tokens")
    created_at = models.DateTimeField(auto_now_add=True)
