from django.db import models

from apps.accounts.models import Person, Visibility
from apps.library.models import Original, Resource


class Import(models.Model):
    owner = models.ForeignKey(Person, models.CASCADE, related_name="imports")
    visibility = models.CharField(max_length=7, choices=Visibility)
    created_at = models.DateTimeField(auto_now_add=True)


class ImportedFile(models.Model):
    """What became of one file. While it waits, its original is already safe in the library."""

    class Outcome(models.TextChoices):
        WAITING = "waiting"
        ADDED = "added"
        ALREADY_THERE = "already_there"
        PASSED_OVER = "passed_over"
        FAILED = "failed"

    run = models.ForeignKey(Import, models.CASCADE, related_name="files", db_index=False)
    path = models.TextField()
    outcome = models.CharField(max_length=13, choices=Outcome, default=Outcome.WAITING)
    reason = models.TextField(blank=True)
    original = models.ForeignKey(Original, models.PROTECT, null=True, related_name="+")
    resource = models.ForeignKey(Resource, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["run", "outcome"], name="import_progress")]
