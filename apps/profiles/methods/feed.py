"""Resources that a person has not tagged and is likely to want. See docs/interests.md."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from apps.profiles.methods.strength import RANKINGS, Floats, Ids, recency

# Agreeing on something that everybody tags says little about two people.
_POPULARITY_DISCOUNT = 0.25
# Each of the three scores is raised by a little, so that a zero in one does not silence the rest.
_PEOPLE_FLOOR, _INTEREST_FLOOR, _LIKENESS_FLOOR = 0.01, 0.05, 0.01
_REASON_TAGS = 2


@dataclass(frozen=True)
class Pick:
    resource: int
    tags: list[int]
    """The person's interests that it carries, weightiest first."""
    like: int | None
    """The one of the person's own tagged resources that it resembles most."""


class Community:
    """Who put which tag on which resource and when, given as an entry for each use."""

    def __init__(self, people: Ids, resources: Ids, tags: Ids, days: Floats) -> None:
        self._people, self._days = people, days
        self._resource_ids, self._resources = np.unique(resources, return_inverse=True)
        self._tag_ids, self._tags = np.unique(tags, return_inverse=True)
        self._person_ids, rows = np.unique(people, return_inverse=True)

        self._tagged = _counts(rows, self._resources).sign()
        self._telling = (self._tagged.sum(axis=0) + 1) ** -_POPULARITY_DISCOUNT
        self._tastes = _unit_rows(self._tagged, self._telling)
        on_resource = _counts(self._resources, self._tags)
        self._rarity = np.log1p(len(self._resource_ids) / on_resource.sign().sum(axis=0))
        self._subjects = _unit_rows(on_resource.sqrt(), self._rarity)

    def picks(
        self, person: int, count: int, *, seen: Collection[int] = (), muted: Collection[int] = ()
    ) -> list[Pick]:
        """Best first. `seen` resources are left out, and `muted` tags are no reason for any."""
        own = self._people == person
        fresh = ~np.isin(self._resource_ids, [*seen])
        fresh[self._resources[own]] = False
        own &= ~np.isin(self._tag_ids[self._tags], [*muted])
        freshness = recency(self._resources[own], self._days[own], RANKINGS["strength"])
        history = np.zeros(len(self._resource_ids))
        np.maximum.at(history, self._resources[own], freshness)
        interests = np.sqrt(np.bincount(self._tags[own], freshness, len(self._tag_ids)))
        interests = _unit(interests * self._rarity)

        kinship = (self._tastes @ _unit(history * self._telling)) ** 2 + 1e-9
        vouched = (kinship * (self._person_ids != person)) @ self._tagged * fresh
        scores = (
            (vouched / (vouched.max(initial=0) or 1) + _PEOPLE_FLOOR)
            * (self._subjects @ interests + _INTEREST_FLOOR)
            * (self._subjects @ _unit(history @ self._subjects) + _LIKENESS_FLOOR)
        )
        candidates = np.flatnonzero(fresh)
        best = candidates[np.argsort(-scores[candidates], kind="stable")[:count]]
        return self._explained(best, interests, np.flatnonzero(history))

    def _explained(self, best: Ids, interests: Floats, history: Ids) -> list[Pick]:
        subjects, liked = self._subjects[best], np.flatnonzero(interests)
        matches = subjects[:, liked].toarray() * interests[liked]
        resemblances = (subjects @ self._subjects[history].T).toarray()
        picks = []
        for resource, match, resemblance in zip(best, matches, resemblances, strict=True):
            tags = [liked[n] for n in np.argsort(-match)[:_REASON_TAGS] if match[n]]
            like = self._resource_ids[history[resemblance.argmax()]] if resemblance.any() else None
            picks.append(
                Pick(
                    int(self._resource_ids[resource]),
                    self._tag_ids[tags].tolist(),
                    None if like is None else int(like),
                )
            )
        return picks


def _counts(rows: Ids, columns: Ids) -> sparse.csr_array:
    shape = (int(rows.max()) + 1, int(columns.max()) + 1)
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)


def _unit_rows(matrix: sparse.csr_array, column_weights: Floats) -> sparse.csr_array:
    weighted = matrix @ sparse.diags_array(column_weights)
    lengths = np.sqrt(weighted.power(2).sum(axis=1))
    return sparse.csr_array(sparse.diags_array(1 / lengths) @ weighted)


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector / (np.linalg.norm(vector) or 1))
