from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.tagging.models import DEFAULT_CONFIDENCE, Assignment, Expertise, Tag
from apps.tagging.spelling import canonical
from apps.tagging.weights import BEGINNER_EXPERTISE, contributions

# The expertise of an assignment's author, as a column.
AUTHOR_EXPERTISE = Coalesce("person__expertise__value", BEGINNER_EXPERTISE)
COMPLETIONS = 10


@dataclass
class WeightedTag:
    name: str
    weight: float = 0
    people: list[str] = field(default_factory=list)


def visible_assignments(viewer: Person | None) -> QuerySet[Assignment]:
    """A tag is seen by whoever sees its resource."""
    return Assignment.objects.filter(visible_to(viewer, "resource"))


def tags_used_by(person: Person) -> QuerySet[Tag]:
    return Tag.objects.filter(
        id__in=visible_assignments(person).filter(person=person).values("tag")
    )


def agreeing_with(person: Person, viewer: Person | None) -> QuerySet[Assignment]:
    """The person's assignments, and everyone's of the same tag to the same resource."""
    own = Assignment.objects.filter(person=person)
    return visible_assignments(viewer).filter(
        Exists(own.filter(resource=OuterRef("resource"), tag=OuterRef("tag"))),
        resource__in=own.values("resource"),
    )


def expertise_of(person: Person) -> float:
    stored = Expertise.objects.filter(person=person).first()
    return stored.value if stored else BEGINNER_EXPERTISE


def post_of(person: Person, resource: Resource) -> dict[str, Any]:
    post = resource.posts.filter(person=person).first()
    assignments = resource.assignments.filter(person=person).order_by("position")
    return {
        "confidence": post.confidence if post else DEFAULT_CONFIDENCE,
        "tags": [{"name": each.typed, "confidence": each.confidence} for each in assignments],
    }


def weighted_tags(resource: Resource) -> list[WeightedTag]:
    """Everyone's tags on a resource, heaviest first."""
    uses = resource.assignments.order_by("id").values_list(
        "tag__name", "person__username", "position", "confidence", AUTHOR_EXPERTISE
    )
    tags: dict[str, WeightedTag] = {}
    for name, username, *factors in uses:
        tag = tags.setdefault(name, WeightedTag(name))
        tag.weight += float(contributions(*factors))
        tag.people.append(username)
    return sorted(tags.values(), key=lambda tag: (-tag.weight, tag.name))


def completions(viewer: Person, prefix: str) -> list[str]:
    """The tags that start so, most used first, counting only uses that the viewer may see."""
    candidates = Tag.objects.filter(name__startswith=canonical(prefix))
    uses = visible_assignments(viewer).filter(tag__in=candidates).values("tag__name")
    ranked = uses.annotate(uses=Count("*")).order_by("-uses", "tag__name")
    return [row["tag__name"] for row in ranked[:COMPLETIONS]]


def tagged_with(viewer: Person, name: str) -> Q:
    return Q(id__in=Assignment.objects.filter(tag__name=canonical(name)).values("resource"))
