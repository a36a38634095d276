from datetime import datetime, timedelta, timezone

from django.db import models
from django.db.models.functions import Coalesce

from apps.library.visibility import Owned

MAX_CAPTION_LENGTH = 10_000


class Original(models.Model):
    """A file stored byte for byte under its hash, for everyone who added that content."""

    digest = models.CharField(max_length=64, unique=True)
    media_type = models.CharField(max_length=50)
    # Set while somebody has stored the file and not yet made a row that refers to it.
    claimed_at = models.DateTimeField(null=True, db_index=True)

    @property
    def path(self) -> str:
        return f"originals/{self.digest[:2]}/{self.digest}"


class Resource(Owned):
    """One person's photo or link. Two people who save the same thing each have their own."""

    class Kind(models.TextChoices):
        PHOTO = "photo"
        LINK = "link"

    kind = models.CharField(max_length=5, choices=Kind)
    # SHA-256 of a photo's bytes or of a link's URL.
    digest = models.CharField(max_length=64)
    original = models.ForeignKey(Original, models.PROTECT, null=True, related_name="resources")
    filename = models.TextField(blank=True)
    url = models.TextField(blank=True)
    title = models.TextField(blank=True)
    caption = models.TextField(blank=True)
    width = models.PositiveIntegerField(null=True)
    height = models.PositiveIntegerField(null=True)
    # What the camera's clock read, labelled UTC so that no time zone ever shifts it.
    wall_clock = models.DateTimeField(null=True)
    utc_offset_minutes = models.SmallIntegerField(null=True)
    latitude = models.FloatField(null=True)
    longitude = models.FloatField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    dated_at = models.GeneratedField(
        expression=Coalesce("wall_clock", "created_at"),
        output_field=models.DateTimeField(),
        db_persist=True,
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "kind", "digest"], name="one_copy_per_person")
        ]
        indexes = [models.Index(fields=["-dated_at", "-id"], name="timeline")]

    @property
    def taken_at(self) -> datetime | None:
        if self.wall_clock is None:
            return None
        minutes = self.utc_offset_minutes
        zone = None if minutes is None else timezone(timedelta(minutes=minutes))
        return self.wall_clock.replace(tzinfo=zone)


class Collection(Owned):
    """A named set. Sharing it shares none of its resources: each viewer sees what they may."""

    name = models.TextField()
    resources = models.ManyToManyField(Resource, related_name="collections")
