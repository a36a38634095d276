"""The one visibility rule: people see what they own and what is shared."""

from typing import Self, TypeVar

from django.db import models
from django.db.models import Q

from apps.accounts.models import Person, Visibility

M = TypeVar("M", bound="Owned")


def visible_to(viewer: Person | None, through: str = "") -> Q:
    """The rule as a filter, on an owned row or on one related to it `through` a field.

    With no viewer it leaves what every member may see.
    """
    prefix = f"{through}__" if through else ""
    shared = Q(**{f"{prefix}visibility": Visibility.SHARED})
    return shared if viewer is None else shared | Q(**{f"{prefix}owner": viewer})


class OwnedQuerySet(models.QuerySet[M]):
    def visible_to(self, viewer: Person | None) -> Self:
        return self.filter(visible_to(viewer)).select_related("owner")


class Owned(models.Model):
    owner = models.ForeignKey(Person, models.CASCADE, related_name="%(class)ss")
    visibility = models.CharField(max_length=7, choices=Visibility, default=Visibility.PRIVATE)

    objects = OwnedQuerySet.as_manager()

    class Meta:
        abstract = True
