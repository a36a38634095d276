import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging.methods.weights import MAX_RATING

DEFAULT_CONFIDENCE = 3
MAX_TAGS_PER_POST = 200
# An audience is this, or the id of the only person who may see the resources in question.
EVERYONE = 0


class Tag(models.Model):
    # What its spellings have in common, such as "newyork". It is never shown: people see a
    # spelling from the uses that they may see.
    name = models.TextField(unique=True)


class Sense(models.Model):
    """A meaning that some tag has had, or one broader than that."""

    id = models.CharField(primary_key=True, max_length=20)
    word = models.TextField()
    gloss = models.TextField()
    depth = models.PositiveSmallIntegerField()


class Lineage(models.Model):
    """Links a sense to itself and to everything broader."""

    sense = models.ForeignKey(Sense, models.CASCADE, related_name="lineage", db_index=False)
    broader = models.ForeignKey(Sense, models.CASCADE, related_name="+")
    steps = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sense", "broader"], name="one_lineage")]


class Vocabulary(models.Model):
    name = models.CharField(max_length=255, unique=True)
    size = models.PositiveIntegerField()
    loaded_at = models.DateTimeField(auto_now=True)


class Keyword(models.Model):
    """A vocabulary's entry, or a synonym of one."""

    vocabulary = models.ForeignKey(Vocabulary, models.CASCADE, related_name="keywords")
    key = models.TextField(db_index=True)
    path = models.JSONField()


class Post(models.Model):
    """How sure a person is of their tags on a resource, unless a tag says otherwise."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="posts", db_index=False)
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="posts")
    confidence = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "resource"], name="one_post")]
        indexes = [models.Index(fields=["person", "-created_at"], name="latest_posts")]


class Assignment(models.Model):
    """One person's use of one tag on one resource."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="assignments", db_index=False)
    resource = models.ForeignKey(
        Resource, models.CASCADE, related_name="assignments", db_index=False
    )
    tag = models.ForeignKey(Tag, models.PROTECT, related_name="assignments")
    typed = models.TextField()
    position = models.PositiveSmallIntegerField()
    confidence = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    # Filled in by a worker, from the person's `SenseChoice` or else from the context.
    sense = models.ForeignKey(Sense, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["resource", "tag", "person"], name="one_assignment"),
            models.CheckConstraint(
                condition=Q(confidence__range=(1, MAX_RATING)), name="confidence_in_range"
            ),
        ]
        indexes = [models.Index(fields=["person", "resource"], name="own_assignments")]


class Verdict(models.Model):
    """Something a person said about a tag. It outlives their uses of it, and follows a rename."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    tag = models.ForeignKey(Tag, models.PROTECT, related_name="+")

    class Meta:
        abstract = True


class SenseChoice(Verdict):
    # With no resource it holds wherever the person has not said otherwise.
    resource = models.ForeignKey(Resource, models.CASCADE, null=True, related_name="+")
    # With no sense, none of those on offer fits.
    sense = models.ForeignKey(Sense, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "tag", "resource"], name="one_sense_choice"),
            models.UniqueConstraint(
                fields=["person", "tag"], condition=Q(resource=None), name="one_usual_sense"
            ),
        ]


class Dismissal(Verdict):
    """The tag is not to be suggested for the resource."""

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "resource", "tag"], name="one_dismissal")
        ]


class Expertise(models.Model):
    person = models.OneToOneField(
        Person, models.CASCADE, primary_key=True, related_name="expertise"
    )
    value = models.FloatField()


class Weight(models.Model):
    """Cache: everyone's uses of one tag on one resource, summed up."""

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="weights", db_index=False)
    tag = models.ForeignKey(Tag, models.CASCADE, related_name="+", db_index=False)
    value = models.FloatField()
    people = models.PositiveIntegerField()
    # These three say in which `Usage` it is counted.
    audience = models.BigIntegerField()
    spelling = models.TextField()
    sense = models.CharField(max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["resource", "tag"], name="one_weight")]
        indexes = [models.Index(fields=["tag", "-value", "-id"], name="heaviest_first")]


class Usage(models.Model):
    """Cache: on how many resources of one audience a tag has one spelling and sense.

    It changes in the same transaction as tags and visibility do.
    """

    tag = models.ForeignKey(Tag, models.CASCADE, related_name="+", db_index=False)
    audience = models.BigIntegerField()
    spelling = models.TextField()
    sense = models.CharField(max_length=20, blank=True, db_index=True)
    joined = models.TextField()
    resources = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tag", "audience", "spelling", "sense"], name="one_usage"
            )
        ]
        indexes = [
            models.Index(fields=["audience", "joined"], name="usage_by_prefix"),
            models.Index(fields=["audience", "-resources"], name="most_used_first"),
        ]


class Unread(models.Model):
    """A resource whose tags' senses are still to be chosen."""

    resource = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="unread"
    )
    # New with every change, so that a worker can tell when what it read is out of date.
    token = models.UUIDField(default=uuid.uuid4)
    changed_at = models.DateTimeField(default=timezone.now)
    # The words have been read, and the photo had no vector yet.
    awaits_picture = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["awaits_picture", "-changed_at"], name="unread_backlog")]
