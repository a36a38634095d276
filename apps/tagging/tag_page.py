"""What a tag's page shows."""

import math
from collections import Counter
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from apps.accounts.models import Person
from apps.tagging.methods.meanings import Meaning, meanings_of
from apps.tagging.models import Sense, Weight
from apps.tagging.selectors import (
    keyword_paths,
    named,
    senses_of_word,
    visible_assignments,
    visible_weights,
    within,
)
from apps.tagging.spelling import canonical, tag_key
from apps.tagging.words import GroupWord, most_used, words_for

_BROADER, _NARROWER, _RELATED = 4, 18, 12
# Related tags are sought on the tag's heaviest resources only.
_SAMPLE = 100
# "Entity" and "whole" are broader than everything, and help nobody.
_SHALLOWEST_BROADER = 5


@dataclass(frozen=True)
class TagPage:
    name: str
    resources: int
    is_mine: bool
    sense: Sense | Meaning | None
    broader: list[str]
    narrower: list[GroupWord]
    related: list[GroupWord]


def tag_page(viewer: Person, name: str) -> TagPage:
    """Any word has a page, since one that nobody uses may still have narrower tags."""
    key = tag_key(name)
    word = words_for(viewer, [key]).get(key)
    spelling = word.name if word else canonical(name)
    meanings = meanings_of(spelling, keyword_paths([key])[key])
    sense: Sense | Meaning | None
    if word:
        sense = Sense.objects.filter(id=word.sense).first()
    else:
        sense = meanings[0] if meanings else None
    meaning = next((each for each in meanings if sense and each.id == sense.id), None)

    senses = senses_of_word(viewer, name)
    narrower = most_used(viewer, _NARROWER, within(senses) & ~named(name))
    # A phrase such as "alpine lake" has its main noun's sense, and so lies below that.
    broader = _broader(meaning, is_phrase=meaning.id not in senses) if meaning else []
    return TagPage(
        name=spelling,
        resources=word.resources if word else 0,
        is_mine=visible_assignments(viewer).filter(named(name), person=viewer).exists(),
        sense=sense,
        broader=[each for each in broader if tag_key(each) != key][:_BROADER],
        narrower=narrower,
        related=_related(viewer, name, {key, *(each.key for each in narrower)}),
    )


def heaviest_first(viewer: Person, name: str, narrower: bool) -> QuerySet[Weight]:
    matching = named(name)
    weights = visible_weights(viewer)
    if narrower:
        matching |= within(senses_of_word(viewer, name))
        # A resource with two matching tags is listed once, under the heavier.
        heavier = Q(value__gt=OuterRef("value")) | Q(value=OuterRef("value"), id__gt=OuterRef("id"))
        rivals = Weight.objects.filter(matching, heavier, resource=OuterRef("resource"))
        weights = weights.filter(~Exists(rivals))
    return weights.filter(matching).select_related("resource__owner").order_by("-value", "-id")


def _broader(meaning: Meaning, *, is_phrase: bool) -> list[str]:
    """Nearest first. A vocabulary's own hierarchy goes before WordNet's."""
    above = sorted(meaning.broader, key=lambda link: (not link[0].is_keyword, link[1]))
    telling = [m for m, _ in above if m.is_keyword or m.depth >= _SHALLOWEST_BROADER]
    return list(dict.fromkeys(canonical(m.word) for m in [meaning] * is_phrase + telling))


def _related(viewer: Person, name: str, left_out: set[str]) -> list[GroupWord]:
    """Tags that are often on the same resources, and not just often anywhere."""
    sample = heaviest_first(viewer, name, narrower=False).values_list("resource", flat=True)
    beside = Weight.objects.filter(resource__in=list(sample[:_SAMPLE]))
    together = Counter(beside.values_list("tag__name", flat=True))
    candidates = [key for key, _ in together.most_common(5 * _RELATED) if key not in left_out]
    words = words_for(viewer, candidates).values()
    return sorted(words, key=lambda w: -together[w.key] / math.pow(w.resources, 0.3))[:_RELATED]
