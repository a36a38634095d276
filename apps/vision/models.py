import uuid

from django.db import models

from apps.library.models import Resource


class Embedding(models.Model):
    resource = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="embedding"
    )
    model_version = models.CharField(max_length=200)
    vector = models.BinaryField()


class ChangeLog(models.Model):
    """The one row that numbers changes.

    A writer holds its lock until it commits, so revisions appear in order and a reader's last one
    is a true bookmark. Ids would not be: PostgreSQL commits them out of order.
    """

    # Tells this database's revisions from those of another that once used the same data folder.
    epoch = models.UUIDField(default=uuid.uuid4)
    revision = models.BigIntegerField(default=0)


class Change(models.Model):
    """When a resource's vector, visibility or existence last changed."""

    resource_id = models.BigIntegerField(primary_key=True)
    revision = models.BigIntegerField(unique=True)


class Phrase(models.Model):
    model_version = models.CharField(max_length=200)
    text = models.TextField()
    vector = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["text", "model_version"], name="one_phrase")]
