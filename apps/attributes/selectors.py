from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Coalesce

from apps.accounts.models import Person
from apps.attributes.models import Attribute, Label
from apps.library.visibility import visible_to


def own_labels(person: Person) -> QuerySet[Label]:
    """What trains a person's own models: all their labels, on photos that they may still see."""
    return _visible_labels(person).filter(meaning__person=person)


def group_labels() -> QuerySet[Label]:
    """What trains the group's models: explicit labels on shared photos."""
    return _visible_labels(None).filter(source=Label.Source.EXPLICIT)


def attributes_for(viewer: Person) -> QuerySet[Attribute]:
    """Those that the viewer has used, and those that anybody has taught on shared photos."""
    taught = group_labels().filter(meaning__attribute=OuterRef("pk"))
    used = viewer.meanings.filter(attribute=OuterRef("pk"))
    return Attribute.objects.filter(Exists(used) | Exists(taught)).order_by("name", "id")


def described_for(viewer: Person) -> QuerySet[Attribute]:
    """With what the viewer has made of each, and how many `teachers` the group has."""

    def count(labels: QuerySet[Label], distinct: str) -> Coalesce:
        per_attribute = labels.filter(meaning__attribute=OuterRef("pk")).values(
            "meaning__attribute"
        )
        return Coalesce(per_attribute.annotate(n=Count(distinct, distinct=True)).values("n"), 0)

    meaning = viewer.meanings.filter(attribute=OuterRef("pk"))
    return attributes_for(viewer).annotate(
        is_mine=Exists(meaning),
        opposite=Coalesce(
            Subquery(meaning.values("opposite")), Value(""), output_field=TextField()
        ),
        label_count=count(own_labels(viewer), "id"),
        answer_count=count(own_labels(viewer).filter(source=Label.Source.EXPLICIT), "id"),
        teachers=count(group_labels(), "meaning"),
    )


def _visible_labels(viewer: Person | None) -> QuerySet[Label]:
    return Label.objects.filter(
        visible_to(viewer, "first"), Q(second=None) | visible_to(viewer, "second"), dismissed=False
    )
