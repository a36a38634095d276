"""Changing people's tags."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NotRequired, TypedDict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.tagging import events
from apps.tagging.models import (
    DEFAULT_CONFIDENCE,
    MAX_TAGS_PER_POST,
    Assignment,
    Dismissal,
    Post,
    SenseChoice,
    Tag,
    Verdict,
)
from apps.tagging.selectors import named, visible_assignments
from apps.tagging.spelling import canonical, tag_key
from apps.tagging.tasks import read_later
from apps.tagging.weighing import batches, reweigh


class TypedTag(TypedDict):
    name: str
    confidence: NotRequired[int]


@dataclass(frozen=True)
class _Use:
    typed: str
    confidence: int
    created_at: datetime = field(default_factory=timezone.now)


_Posts = Mapping[Resource, Sequence[_Use]]


@transaction.atomic
def set_tags(
    *,
    person: Person,
    resource: Resource,
    tags: Sequence[TypedTag],
    confidence: int = DEFAULT_CONFIDENCE,
    at: datetime | None = None,
) -> None:
    """Replace a person's tags on a resource. `at` dates the new ones, if they are from the past."""
    at = at or timezone.now()
    Post.objects.update_or_create(
        person=person,
        resource=resource,
        defaults={"confidence": confidence},
        create_defaults={"confidence": confidence, "created_at": at},
    )
    uses = [_Use(tag["name"], tag.get("confidence", confidence), at) for tag in tags]
    _write({person: {resource: uses}})


@transaction.atomic
def change_tags(
    *,
    person: Person,
    resources: Sequence[Resource],
    add: Sequence[TypedTag] = (),
    remove: Collection[str] = (),
) -> dict[str, list[int]]:
    """Add and remove tags across resources, and say where each added tag was new.

    A tag that is there already keeps its place and its confidence.
    """
    removed = set(map(tag_key, remove))
    new_on = defaultdict(list)
    posts = {}
    for resource, before in _current(person, resources).items():
        kept = [use for use in before if tag_key(use.typed) not in removed]
        present = {tag_key(use.typed) for use in kept}
        for tag in add:
            if (key := tag_key(tag["name"])) not in present:
                present.add(key)
                kept.append(_Use(tag["name"], tag.get("confidence", DEFAULT_CONFIDENCE)))
                new_on[tag["name"]].append(resource.id)
        if len(kept) > MAX_TAGS_PER_POST:
            label = resource.title or resource.filename or resource.url
            raise ValidationError(f"{label} would have over {MAX_TAGS_PER_POST} of your tags.")
        if kept != before:
            posts[resource] = kept
    Post.objects.bulk_create(
        [Post(person=person, resource=each, confidence=DEFAULT_CONFIDENCE) for each in posts],
        ignore_conflicts=True,
    )
    _write({person: posts})
    return new_on


@transaction.atomic
def rename_tag(*, person: Person, name: str, to: str, everyone: bool = False) -> None:
    """Respell the person's uses of a tag, or everyone's. If `to` is another tag, the two merge."""
    uses = Assignment.objects.filter(named(name))
    if not everyone:
        uses = uses.filter(person=person)
    if not (uses & visible_assignments(person)).exists():
        raise Http404
    old, new = Tag.objects.get(name=tag_key(name)), tag_named(to)

    tagged = defaultdict(list)
    for use in uses.select_related("person", "resource"):
        tagged[use.person].append(use.resource)
    edits = {
        tagger: {
            resource: _respelled(post, old, to)
            for resource, post in _current(tagger, resources).items()
        }
        for tagger, resources in tagged.items()
    }
    if old != new:
        people = Person.objects.all() if everyone else Person.objects.filter(id=person.id)
        for kind in (SenseChoice, Dismissal):
            _carry_over(kind, people, old, new)
        events.tag_renamed.send(Tag, people=people, old=old, new=new, spelling=canonical(to))
    _write(edits)


def _carry_over(kind: type[Verdict], people: QuerySet[Person], old: Tag, new: Tag) -> None:
    """Repeat what people said of a tag for its new name, unless they have spoken of that too."""
    verdicts = list(kind._default_manager.filter(person__in=people, tag=old))
    for verdict in verdicts:
        verdict.pk, verdict.tag = None, new
    kind._default_manager.bulk_create(verdicts, ignore_conflicts=True)


def tag_named(name: str) -> Tag:
    return Tag.objects.get_or_create(name=tag_key(name))[0]


def _respelled(post: Sequence[_Use], old: Tag, to: str) -> list[_Use]:
    """Two tags that merge take the earlier place and the higher confidence."""
    merging = [use for use in post if tag_key(use.typed) in (old.name, tag_key(to))]
    merged = _Use(
        to, max(use.confidence for use in merging), min(use.created_at for use in merging)
    )
    return [merged if use in merging else use for use in post]


def _current(person: Person, resources: Sequence[Resource]) -> dict[Resource, list[_Use]]:
    uses = defaultdict(list)
    for batch in batches(resources):
        rows = person.assignments.filter(resource__in=batch).order_by("position")
        for row in rows.values_list("resource", "typed", "confidence", "created_at"):
            uses[row[0]].append(_Use(*row[1:]))
    return {resource: uses[resource.id] for resource in resources}


def _write(edits: Mapping[Person, _Posts]) -> None:
    """Replace posts, and set off all that follows from that."""
    for person, posts in edits.items():
        for batch in batches(list(posts)):
            _replace(person, {resource: posts[resource] for resource in batch})
    resource_ids = {resource.id for posts in edits.values() for resource in posts}
    read_later(resource_ids)
    for person, posts in edits.items():
        events.person_tagged.send(Assignment, person=person)
        for resource in posts:
            events.tags_changed.send(Assignment, person=person, resource=resource)
    reweigh(resource_ids)


def _replace(person: Person, posts: _Posts) -> None:
    keys = {tag_key(use.typed) for post in posts.values() for use in post}
    Tag.objects.bulk_create([Tag(name=key) for key in sorted(keys)], ignore_conflicts=True)
    tags = Tag.objects.in_bulk(keys, field_name="name")
    assignments = [
        Assignment(person=person, resource=resource, tag=tags[key], position=position, **vars(use))
        for resource, post in posts.items()
        for position, (key, use) in enumerate(_distinct(post).items(), start=1)
    ]
    staying = {(each.resource_id, each.tag_id) for each in assignments}
    before = person.assignments.filter(resource__in=posts).values_list("id", "resource", "tag")
    for batch in batches([id for id, resource, tag in before if (resource, tag) not in staying]):
        Assignment.objects.filter(id__in=batch).delete()
    Assignment.objects.bulk_create(
        assignments,
        # A tag that stays keeps its date.
        update_conflicts=True,
        unique_fields=["resource", "tag", "person"],
        update_fields=["typed", "position", "confidence"],
    )


def _distinct(post: Iterable[_Use]) -> dict[str, _Use]:
    """A tag typed twice keeps its first place."""
    distinct: dict[str, _Use] = {}
    for use in post:
        distinct.setdefault(tag_key(use.typed), use)
    return distinct
