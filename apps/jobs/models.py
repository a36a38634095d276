from django.db import models
from django.utils import timezone


class Queue(models.TextChoices):
    INTERACTIVE = "interactive"
    BULK = "bulk"


class Job(models.Model):
    """Work that is still owed. The row is the truth; a broker message only points at it.

    A job that succeeds deletes its row, and one that keeps failing stays, with its error.
    """

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        FAILED = "failed"

    task = models.CharField(max_length=200)
    arguments = models.JSONField()
    queue = models.CharField(max_length=20, choices=Queue)
    # Equal requests share a row until it is claimed, which coalesces a burst of edits.
    fingerprint = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # Also identifies the lease: a worker owns the job only while this is the number it claimed.
    attempts = models.PositiveIntegerField(default=0)
    leased_until = models.DateTimeField(null=True)
    not_before = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now, null=True)
    error = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "queue", "id"], name="job_backlog")]


class Chore(models.Model):
    """When a periodic task is next due. Whoever moves the time forward runs it."""

    task = models.CharField(max_length=200, unique=True)
    due_at = models.DateTimeField()


class Consumer(models.Model):
    """The last sign of life from any worker that serves a queue."""

    queue = models.CharField(max_length=20, choices=Queue, unique=True)
    seen_at = models.DateTimeField()
