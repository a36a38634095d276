"""Tags that a person might give a resource. Nothing here counts as a tag."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import unquote, urlsplit

from django.db import models
from django.utils import timezone

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.tagging import sights
from apps.tagging.methods import seeing, suggesting
from apps.tagging.methods.suggesting import Clues, PastPost
from apps.tagging.models import Dismissal, Weight
from apps.tagging.reading import photo_vectors
from apps.tagging.selectors import named, visible_weights
from apps.tagging.services import tag_named
from apps.tagging.spelling import tag_key
from apps.tagging.tasks import learn_picture_words
from apps.tagging.words import most_used, words_for

SHOWN = 8
_LEAST_CHANCE = 0.02
_DAY = timedelta(days=1)


class Reason(models.TextChoices):
    HABIT = "habit"
    OTHERS = "others"
    RELATED = "related"
    POPULAR = "popular"
    LOOKALIKE = "lookalike"
    PICTURE = "picture"
    TITLE = "title"


@dataclass(frozen=True)
class Suggestion:
    name: str
    reason: Reason


@dataclass(frozen=True)
class Suggestions:
    suggestions: list[Suggestion]
    updating: bool


def suggest_tags(person: Person, resource: Resource) -> Suggestions:
    chances: dict[str, dict[Reason, float]] = defaultdict(dict)
    clues = _clues(person, resource)
    for key, chance in suggesting.likelihoods(clues).items():
        chances[key][_reason(key, clues)] = chance

    spellings = seeing.phrases_in(_wording(resource))
    for key, chance in seeing.from_title(spellings, words_for(person, spellings)).items():
        chances[key][Reason.TITLE] = chance

    is_complete = True
    if (photo := photo_vectors([resource.id]).get(resource.id)) is not None:
        for key, chance in sights.on_lookalikes(person, resource.id, photo).items():
            chances[key][Reason.LOOKALIKE] = chance
        seen, is_complete = sights.seen_in(person, photo)
        for name, chance in seen.items():
            spellings[tag_key(name)] = name
            chances[tag_key(name)][Reason.PICTURE] = chance
        if not is_complete:
            learn_picture_words.enqueue(person_id=person.id)

    for settled in (Dismissal.objects, resource.assignments):
        rows = settled.filter(person=person, resource=resource)
        for key in rows.values_list("tag__name", flat=True):
            chances.pop(key, None)
    total = {key: seeing.either(found.values()) for key, found in chances.items()}
    best = [key for key, chance in Counter(total).most_common(SHOWN) if chance >= _LEAST_CHANCE]
    spellings |= {key: word.name for key, word in words_for(person, best).items()}
    return Suggestions(
        [
            Suggestion(spellings[key], max(chances[key], key=chances[key].__getitem__))
            for key in best
            if key in spellings  # Unless its last use has just been hidden.
        ],
        updating=not is_complete,
    )


def dismiss(*, person: Person, resource: Resource, name: str) -> None:
    Dismissal.objects.get_or_create(person=person, resource=resource, tag=tag_named(name))


def undo_dismissal(*, person: Person, resource: Resource, name: str) -> None:
    Dismissal.objects.filter(named(name), person=person, resource=resource).delete()


def _clues(person: Person, resource: Resource) -> Clues[str]:
    posts = person.posts.filter(visible_to(person, "resource")).exclude(resource=resource)
    latest = posts.order_by("-created_at")[: suggesting.HISTORY_POSTS]
    posted_at = dict(latest.values_list("resource", "created_at"))
    own = defaultdict(list)
    uses = person.assignments.filter(resource__in=posted_at)
    for id, key in uses.values_list("resource", "tag__name"):
        own[id].append(key)

    here = _tags_on([resource.id])[resource.id]
    neighbours: set[int] = set()
    for key in suggesting.leading_tags(here):
        heaviest = visible_weights(person).filter(tag__name=key).order_by("-value", "-id")
        ids = heaviest.values_list("resource", flat=True)
        neighbours.update(ids[: suggesting.RESOURCES_PER_LEADING_TAG])
    neighbours.discard(resource.id)

    tags_on, now = _tags_on([*own, *neighbours]), timezone.now()
    at_hand = words_for(person, set(here).union(*own.values())).values()
    favourites = [*most_used(person, suggesting.GROUP_FAVOURITES), *at_hand]
    return Clues(
        history=[
            PastPost(keys, (now - posted_at[id]) / _DAY, tags_on[id] - Counter(keys))
            for id, keys in own.items()
        ],
        here=here,
        neighbours=[tags_on[id] for id in neighbours],
        favourites={word.key: word.resources for word in favourites},
    )


def _tags_on(resource_ids: list[int]) -> dict[int, Counter[str]]:
    tags: dict[int, Counter[str]] = defaultdict(Counter)
    weights = Weight.objects.filter(resource__in=resource_ids)
    for id, key, people in weights.values_list("resource", "tag__name", "people"):
        tags[id][key] = people
    return tags


def _reason(key: str, clues: Clues[str]) -> Reason:
    if key in clues.here:
        return Reason.OTHERS
    if any(key in post.tags for post in clues.history):
        return Reason.HABIT
    return Reason.RELATED if any(key in tags for tags in clues.neighbours) else Reason.POPULAR


def _wording(resource: Resource) -> str:
    """A link whose page has not been fetched still has the words in its address."""
    title = resource.title or unquote(urlsplit(resource.url).path).replace("-", " ")
    return f"{title} {resource.caption}"
