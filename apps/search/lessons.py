"""What a person's preferences have taught the query, in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from apps.library.models import Resource
from apps.search.conditions import condition_for
from apps.search.methods.order import Preference
from apps.search.methods.weighting import best_addition
from apps.search.rounds import Round
from apps.search.syntax import MAX_CONDITIONS, Term, with_term
from apps.vision.methods.looks import COLOURS, colour_share

# Weights closer than this are not worth telling apart.
CLEAR_LEAD = 0.1
CLEAR_COLOUR_GAIN = 0.15
CLEAR_WORD_GAIN = 0.3
WORDS_TRIED = 2
UNMET_SHOWN = 3


@dataclass(frozen=True)
class Weight:
    name: str
    weight: float


@dataclass(frozen=True)
class Pair:
    better: Resource
    worse: Resource


@dataclass(frozen=True)
class Offer:
    name: str
    text: str
    """The query with the condition added."""


@dataclass(frozen=True)
class Lesson:
    summary: str
    weights: list[Weight]
    unmet: list[Pair]
    offer: Offer | None


def lesson_of(round: Round) -> Lesson | None:
    query, learned = round.evidence.query, round.evidence.learned
    if not query.graded or not (len(query.graded) > 1 or round.state.judgements.consistent):
        return None
    weights = [
        Weight(f"{'not ' * (i in query.negated)}{query.conditions[i].label}", learned.weights[i])
        for i in query.graded
    ]
    newest = sorted(learned.impossible, key=lambda each: -each.time)[:UNMET_SHOWN]
    unmet = [Pair(round.named[each.better], round.named[each.worse]) for each in newest]
    summary = _summary(weights, is_learned=bool(learned.useful))
    return Lesson(summary, weights, unmet, _offer(round, newest[0]) if newest else None)


def _summary(weights: list[Weight], *, is_learned: bool) -> str:
    if not is_learned:
        return "Nothing has changed the balance yet."
    ranked = sorted(weights, key=lambda each: -each.weight)
    leaders = [each.name for each in ranked if each.weight > ranked[0].weight - CLEAR_LEAD]
    if len(leaders) == len(ranked) > 1:
        return "These matter about equally to you here."
    *others, last = leaders
    sentence = f"{', '.join(others)} and {last} matter" if others else f"{last} matters"
    return f"{sentence[0].upper()}{sentence[1:]} most to you here."


def _offer(round: Round, unmet: Preference) -> Offer | None:
    if len(round.parsed.terms) >= MAX_CONDITIONS:
        return None
    query, learned = round.evidence.query, round.evidence.learned
    named = [term for term in _differences(round, unmet) if term not in round.parsed.terms]
    # Likeness to the preferred picture always tells the two apart, but says least about why.
    for terms in (named, [Term("like", str(unmet.better))]):
        options = [condition_for(term, round.scope) for term in terms]
        if (best := best_addition(query, round.mentioned, learned, options)) is not None:
            name = options[best].label if terms is named else "like the one you prefer"
            return Offer(name, with_term(round.state.text, terms[best]))
    return None


def _differences(round: Round, preference: Preference) -> Iterator[Term]:
    """Conditions that the preferred picture plainly meets and the other does not."""
    pair = round.mentioned.only([preference.better, preference.worse])
    better, worse = pair.rows([preference.better, preference.worse])
    shares = np.array([colour_share(pair.looks, colour) for colour in COLOURS])
    gains = shares[:, better] - shares[:, worse]
    if gains.max() > CLEAR_COLOUR_GAIN:
        yield Term("colour", COLOURS[gains.argmax()])
    for word in round.telling_words(pair.vectors, WORDS_TRIED):
        chances = round.scope.senses.of(word).probabilities(pair.vectors)
        if abs(chances[better] - chances[worse]) > CLEAR_WORD_GAIN:
            yield Term("more" if chances[better] > chances[worse] else "less", word)
