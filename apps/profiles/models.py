from django.db import models

from apps.accounts.models import Person
from apps.tagging.models import Tag


class Interest(models.Model):
    """A cached line of a profile, with a column for each ranking.

    Everyone has two profiles: their own, and the one from shared resources that others see.
    """

    person = models.ForeignKey(Person, models.CASCADE, related_name="interests", db_index=False)
    seen_by_others = models.BooleanField()
    tag = models.ForeignKey(Tag, models.CASCADE, related_name="+")
    strength = models.FloatField()
    classic = models.FloatField()
    popularity = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "seen_by_others", "tag"], name="one_interest")
        ]


class Profile(models.Model):
    """Which version of the formulas made a person's interests. Its lock orders their updates."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="profile")
    version = models.PositiveSmallIntegerField()
