from django.db import models

from apps.library.models import Resource
from apps.library.visibility import Owned

DEFAULT_RADIUS = 30.0
MAX_RADIUS = 50_000.0
MAX_NAME_LENGTH = 300


class Place(Owned):
    name = models.TextField()
    other_names = models.JSONField(default=list)
    category = models.TextField(blank=True)
    latitude = models.FloatField(null=True)
    longitude = models.FloatField(null=True)
    radius = models.FloatField(default=DEFAULT_RADIUS)
    # What identifies the place in the file it came from, so that another import updates it.
    source_id = models.TextField(blank=True)
    credit = models.TextField(blank=True)
    # Fields that the owner has changed, which no later import may change back.
    corrected = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "source_id"],
                condition=~models.Q(source_id=""),
                name="one_place_per_source",
            )
        ]
        indexes = [
            models.Index(fields=["latitude", "longitude"], name="place_position"),
            models.Index(fields=["name", "id"], name="place_name"),
        ]


class NameKey(models.Model):
    """An index entry: one of a place's names, or a word of one, as `names.py` folds it."""

    place = models.ForeignKey(Place, models.CASCADE, related_name="name_keys")
    key = models.TextField(db_index=True)
    is_whole_name = models.BooleanField()


class NameEmbedding(models.Model):
    """What a place's name and category look like, to compare with a photo."""

    place = models.OneToOneField(
        Place, models.CASCADE, primary_key=True, related_name="name_embedding"
    )
    model_version = models.CharField(max_length=200)
    vector = models.BinaryField()


class Placement(models.Model):
    """Where a photo's owner says it was taken. Suggestions never write this."""

    resource = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="placement"
    )
    place = models.ForeignKey(Place, models.CASCADE, related_name="placements")
