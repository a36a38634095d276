from functools import cached_property

import numpy as np
from django.db.models import Q, QuerySet
from numpy.typing import ArrayLike

from apps.accounts.models import Person
from apps.attributes.senses import Senses
from apps.library.models import Resource
from apps.search.methods.query import Ids, Pictures
from apps.vision.index import visible_photos


class Scope:
    """What one searcher may see, and what words mean to them. A round reads nothing else."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.photos = visible_photos(person)
        self.senses = Senses(person, self.photos)

    @cached_property
    def resources(self) -> QuerySet[Resource]:
        return Resource.objects.visible_to(self.person)

    def ids(self, condition: Q) -> Ids:
        found = self.resources.filter(condition).values_list("id", flat=True)
        return np.unique(np.fromiter(found, np.int64))

    def pictures(self, ids: ArrayLike) -> Pictures:
        distinct = np.unique(np.asarray(ids, np.int64))
        indexed = np.isin(distinct, self.photos.ids, assume_unique=True)
        # No resource has the id 0, so that row of the index is all zeros.
        rows = np.where(indexed, distinct, 0)
        return Pictures(distinct, self.photos.vectors(rows), self.photos.looks(rows))
