from django.db import models

from apps.accounts.models import Person
from apps.library.models import Resource

MAX_WORD_LENGTH = 60


class Trained(models.Model):
    """A cached `methods.model.Model`, which is empty while there is nothing to learn from."""

    model = models.BinaryField(null=True)
    model_version = models.CharField(max_length=200, blank=True)
    needs_training = models.BooleanField(default=False)

    class Meta:
        abstract = True


class Attribute(Trained):
    """A word or phrase that photos can have more or less of, with the group's model of it."""

    name = models.TextField(unique=True)


class Meaning(Trained):
    """One person's use of an attribute, with their own model of it."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="meanings", db_index=False)
    attribute = models.ForeignKey(Attribute, models.CASCADE, related_name="meanings")
    opposite = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "attribute"], name="one_meaning")]


class Label(models.Model):
    """That `first` has more of an attribute than `second`, or with no `second` that it has it."""

    class Answer(models.IntegerChoices):
        MORE_OR_YES = 1
        SAME = 0
        LESS_OR_NO = -1

    class Source(models.TextChoices):
        EXPLICIT = "explicit"
        TRANSITIVITY = "transitivity"
        CONTRADICTION = "contradiction"
        FOUND = "found"

    meaning = models.ForeignKey(Meaning, models.CASCADE, related_name="labels")
    first = models.ForeignKey(Resource, models.CASCADE, related_name="+")
    second = models.ForeignKey(Resource, models.CASCADE, null=True, related_name="+")
    answer = models.SmallIntegerField(choices=Answer)
    source = models.CharField(max_length=13, choices=Source, default=Source.EXPLICIT)
    # The search that an inferred label came from, which the label outlives.
    search_id = models.BigIntegerField(null=True, db_index=True)
    # A deleted inferred label stays as this mark, or its search would infer it again.
    dismissed = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def inferred(self) -> bool:
        return self.source != self.Source.EXPLICIT
