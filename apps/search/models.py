from django.db import models

from apps.accounts.models import Person
from apps.attributes.models import Attribute
from apps.library.models import Resource

MAX_TEXT_LENGTH = 500
MAX_STATEMENTS = 50


class Search(models.Model):
    """All that a round needs is here, so any web process can serve the next one."""

    owner = models.ForeignKey(Person, models.CASCADE, related_name="searches")
    text = models.TextField(blank=True)
    example = models.ForeignKey(Resource, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)


class Statement(models.Model):
    """The wanted picture has more, or less, of an attribute than a given one."""

    class Direction(models.TextChoices):
        MORE = "more"
        LESS = "less"

    search = models.ForeignKey(Search, models.CASCADE, related_name="statements")
    attribute = models.ForeignKey(Attribute, models.PROTECT, related_name="statements")
    direction = models.CharField(max_length=4, choices=Direction)
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["search", "attribute", "resource"], name="one_statement"
            )
        ]
