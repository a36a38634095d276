from django.db import models
from django.db.models import Q
from django.utils import timezone

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging.weights import MAX_RATING

DEFAULT_CONFIDENCE = 3
MAX_TAG_LENGTH = 100
MAX_TAGS_PER_POST = 200


class Tag(models.Model):
    name = models.TextField(unique=True)
    # What WordNet says, filled in by a worker. A tag that it lacks has no sense and no depth.
    looked_up = models.BooleanField(default=False)
    sense = models.TextField(blank=True)
    depth = models.PositiveSmallIntegerField(null=True)


class Post(models.Model):
    """How sure a person is of their tags on a resource, unless a tag says otherwise."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="posts")
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="posts")
    confidence = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "resource"], name="one_post")]


class Assignment(models.Model):
    """One person's use of one tag on one resource."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="assignments")
    resource = models.ForeignKey(
        Resource, models.CASCADE, related_name="assignments", db_index=False
    )
    tag = models.ForeignKey(Tag, models.PROTECT, related_name="assignments")
    typed = models.TextField()
    position = models.PositiveSmallIntegerField()
    confidence = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["resource", "tag", "person"], name="one_assignment"),
            models.CheckConstraint(
                condition=Q(confidence__range=(1, MAX_RATING)), name="confidence_in_range"
            ),
        ]


class Expertise(models.Model):
    person = models.OneToOneField(
        Person, models.CASCADE, primary_key=True, related_name="expertise"
    )
    value = models.FloatField()
