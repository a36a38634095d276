"""The group's words, as one viewer may know them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from apps.accounts.models import Person
from apps.tagging.methods.weights import commonest
from apps.tagging.models import EVERYONE, Usage
from apps.tagging.selectors import visible_usage
from apps.tagging.spelling import joined, tag_key

# A tag has a row for each spelling and sense, so more rows are read than tags are wanted.
_ROWS_PER_TAG = 3


@dataclass(frozen=True)
class GroupWord:
    key: str
    name: str
    resources: int
    sense: str


def completions(viewer: Person, prefix: str, limit: int) -> list[GroupWord]:
    """The tags that start so, most used first. One that is typed in full leads."""
    start = joined(prefix).rstrip("-_'")
    if not start:
        return most_used(viewer, limit)
    # A range, because SQLite uses no index for LIKE. Only `startswith` holds in every collation.
    starting = Q(joined__range=(start, f"{start}\U0010ffff"), joined__startswith=start)
    exact = words_for(viewer, [tag_key(prefix)]).values()
    return list(dict.fromkeys([*exact, *most_used(viewer, limit, starting)]))[:limit]


def most_used(viewer: Person, limit: int, among: Q | None = None) -> list[GroupWord]:
    tags: set[int] = set()
    # One query for each audience, since each has its own stretch of the index.
    for audience in (EVERYONE, viewer.id):
        rows = Usage.objects.filter(among or Q(), audience=audience).order_by("-resources")
        tags.update(rows.values_list("tag", flat=True)[: limit * _ROWS_PER_TAG])
    return summed(visible_usage(viewer).filter(tag__in=tags))[:limit]


def words_for(viewer: Person, keys: Iterable[str]) -> dict[str, GroupWord]:
    """Those of the tags that the viewer has seen in use."""
    return {word.key: word for word in summed(visible_usage(viewer).filter(tag__name__in=keys))}


def summed(usage: QuerySet[Usage]) -> list[GroupWord]:
    """A word for each tag, most used first."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    senses: dict[str, Counter[str]] = defaultdict(Counter)
    rows = usage.values_list("tag__name", "spelling", "sense", "resources")
    for key, spelling, sense, resources in rows:
        spellings[key][spelling] += resources
        senses[key][sense] += resources
    words = [
        GroupWord(key, commonest(counts), counts.total(), commonest(senses[key]))
        for key, counts in spellings.items()
    ]
    return sorted(words, key=lambda word: (-word.resources, word.name))
