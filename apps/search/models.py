from functools import cached_property

from django.db import models

from apps.accounts.models import Person
from apps.search.state import State


class Search(models.Model):
    """All that a round needs is in the database, so any web process can serve the next one."""

    owner = models.ForeignKey(Person, models.CASCADE, related_name="searches")
    # A search with a name is saved, and is never cleared away.
    name = models.TextField(blank=True)
    step_number = models.PositiveIntegerField(default=1)
    updated_at = models.DateTimeField(auto_now=True)

    @cached_property
    def step(self) -> "Step":
        return self.steps.get(number=self.step_number)


class Step(models.Model):
    """A search after one action. Steps are only added, so Undo and Back just return to one."""

    search = models.ForeignKey(Search, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    previous = models.PositiveIntegerField(null=True)
    stored_state = models.JSONField()
    # The first results at this step: the pictures among which the next one is chosen.
    shown = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["search", "number"], name="one_step")]

    @cached_property
    def state(self) -> State:
        return State.from_json(self.stored_state)


class PastedPicture(models.Model):
    """An example from outside the library. Only what its search needs is kept, and only with it."""

    search = models.OneToOneField(Search, models.CASCADE, primary_key=True, related_name="pasted")
    model_version = models.CharField(max_length=200)
    vector = models.BinaryField()
    look = models.BinaryField()
    thumbnail = models.BinaryField()
