from django.db import models

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging.models import Sense, Tag, Verdict

MAX_ABOUT_LENGTH = 1000


class Profile(models.Model):
    """A person's own words and wishes, and the state of their cached interests.

    Its lock orders the updates of those.
    """

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="profile")
    about = models.TextField(blank=True)
    is_hidden = models.BooleanField(default=False)
    version = models.PositiveSmallIntegerField(null=True)
    stale_since = models.DateTimeField(null=True, db_index=True)
    refreshed_at = models.DateTimeField(null=True, db_index=True)
    feed_made_at = models.DateTimeField(null=True)


class HiddenInterest(Verdict):
    # As the person saw it, since they may stop using the tag and still want it hidden.
    spelling = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "tag"], name="hidden_once")]


class Interest(models.Model):
    """Cache: a line of a profile, with a column for each ranking.

    Everyone has two profiles: their own, and the one from shared resources that others see. What
    a person hides has no line.
    """

    person = models.ForeignKey(Person, models.CASCADE, related_name="interests", db_index=False)
    seen_by_others = models.BooleanField()
    tag = models.ForeignKey(Tag, models.CASCADE, related_name="+", db_index=False)
    spelling = models.TextField()
    sense = models.ForeignKey(Sense, models.PROTECT, null=True, related_name="+", db_index=False)
    strength = models.FloatField()
    classic = models.FloatField()
    popularity = models.FloatField()
    # The strength on the scale on which people are compared.
    prominence = models.FloatField()
    trend = models.FloatField()
    # The share of the person's posts in each period, by its first day.
    course = models.JSONField()
    # By ranking: the `factors` of the strength, and the `heaviest` resources with what each adds.
    evidence = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "seen_by_others", "tag"], name="one_interest")
        ]
        indexes = [models.Index(fields=["tag", "-strength"], name="strongest_in_tag")]


class Seen(models.Model):
    """The person has opened the resource, so it is no news to them."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+", db_index=False)
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "resource"], name="seen_once")]


class FeedItem(models.Model):
    """Cache: a resource picked for a person, and the reasons, to be checked again when shown."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="feed")
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="+")
    rank = models.PositiveSmallIntegerField()
    tags = models.JSONField()
    like = models.ForeignKey(Resource, models.SET_NULL, null=True, related_name="+")
