"""Reading people's tags, and what a word stands for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Coalesce

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.tagging.methods.meanings import KeywordPath, likely_meanings
from apps.tagging.methods.weights import BEGINNER_EXPERTISE, commonest
from apps.tagging.models import (
    DEFAULT_CONFIDENCE,
    EVERYONE,
    Assignment,
    Expertise,
    Keyword,
    Lineage,
    Sense,
    Tag,
    Usage,
    Weight,
)
from apps.tagging.spelling import canonical, tag_key

# The expertise of an assignment's author, as a column.
AUTHOR_EXPERTISE = Coalesce("person__expertise__value", BEGINNER_EXPERTISE)


@dataclass
class WeightedTag:
    name: str
    weight: float
    people: list[str]
    sense: Sense | None


def visible_assignments(viewer: Person | None) -> QuerySet[Assignment]:
    """A tag is seen by whoever sees its resource."""
    return Assignment.objects.filter(visible_to(viewer, "resource"))


def visible_weights(viewer: Person) -> QuerySet[Weight]:
    return Weight.objects.filter(visible_to(viewer, "resource"))


def visible_usage(viewer: Person) -> QuerySet[Usage]:
    return Usage.objects.filter(audience__in=[EVERYONE, viewer.id])


def named(name: str) -> Q:
    """Matches the rows whose tag is spelled so, in any of its ways."""
    return Q(tag__in=Tag.objects.filter(name=tag_key(name)))


def expertise_of(person: Person) -> float:
    stored = Expertise.objects.filter(person=person).first()
    return stored.value if stored else BEGINNER_EXPERTISE


def usual_senses(person: Person, *, viewer: Person | None) -> dict[int, Sense]:
    """By tag, what the person mostly means by it."""
    uses = visible_assignments(viewer).filter(person=person)
    meant: dict[int, Counter[str]] = defaultdict(Counter)
    counted = uses.exclude(sense=None).values_list("tag", "sense").annotate(Count("id"))
    for tag, sense, count in counted:
        meant[tag][sense] = count
    senses = Sense.objects.filter(id__in=uses.values("sense")).in_bulk()
    return {tag: senses[commonest(counts)] for tag, counts in meant.items()}


def post_of(person: Person, resource: Resource) -> dict[str, Any]:
    post = resource.posts.filter(person=person).first()
    assignments = resource.assignments.filter(person=person).order_by("position")
    return {
        "confidence": post.confidence if post else DEFAULT_CONFIDENCE,
        "tags": [{"name": each.typed, "confidence": each.confidence} for each in assignments],
    }


def weighted_tags(resource: Resource) -> list[WeightedTag]:
    """Everyone's tags on a resource, heaviest first."""
    people = defaultdict(list)
    for tag, username in resource.assignments.order_by("id").values_list("tag", "person__username"):
        people[tag].append(username)
    senses = Sense.objects.filter(id__in=resource.weights.values("sense")).in_bulk()
    return [
        WeightedTag(each.spelling, each.value, people[each.tag_id], senses.get(each.sense))
        for each in resource.weights.order_by("-value", "spelling")
    ]


def keyword_paths(keys: Iterable[str]) -> dict[str, list[KeywordPath]]:
    """Where the loaded vocabularies list each tag."""
    paths = defaultdict(set)
    for key, path in Keyword.objects.filter(key__in=keys).values_list("key", "path"):
        paths[key].add(tuple(path))
    return defaultdict(list, {key: sorted(found) for key, found in paths.items()})


def senses_of_word(viewer: Person, name: str) -> list[str]:
    """What a word asked for on its own means, going by the uses that the viewer may see."""
    uses: Counter[str] = Counter()
    for sense, count in visible_usage(viewer).filter(named(name)).values_list("sense", "resources"):
        uses[sense] += count
    keywords = keyword_paths([key := tag_key(name)])[key]
    return [meaning.id for meaning in likely_meanings(canonical(name), keywords, uses)]


def within(senses: Iterable[str]) -> Q:
    """Matches the rows that have one of these senses, or a narrower one."""
    return Q(sense__in=Lineage.objects.filter(broader__in=senses).values("sense"))


def tagged_with(viewer: Person, name: str) -> Q:
    """Matches the resources that have the tag, a synonym or a narrower tag."""
    uses = Assignment.objects.filter(named(name) | within(senses_of_word(viewer, name)))
    return Q(id__in=uses.values("resource"))
