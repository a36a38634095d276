"""What a person's preferences have taught the query, in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from apps.library.models import Resource
from apps.search.conditions import condition_for
from apps.search.methods.order import Preference
from apps.search.methods.query import Query
from apps.search.methods.weighting import Learned, best_addition
from apps.search.rounds import Round
from apps.search.syntax import QueryError, Term, parse, with_term
from apps.vision.methods.looks import COLOURS, colour_share

# Weights closer than this are not worth telling apart.
CLEAR_LEAD = 0.1
CLEAR_RISE = 0.2
CLEAR_COLOUR_GAIN = 0.15
CLEAR_WORD_GAIN = 0.3
WORDS_TRIED = 2
UNMET_SHOWN = 3

UNTAUGHT = "Place a few pictures, and this shows what matters to you."
UNWEIGHED = "The results follow your choices. The balance below is unchanged."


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
    weights = [Weight(_name(query, index), learned.weights[index]) for index in query.graded]
    newest = sorted(learned.impossible, key=lambda each: -each.time)[:UNMET_SHOWN]
    unmet = [Pair(round.named[each.better], round.named[each.worse]) for each in newest]
    offer = _offer(round, newest[0]) if newest else None
    # The weights may stay as they are while the choice model moves the results.
    unchanged = UNWEIGHED if round.state.judgements.judged else UNTAUGHT
    return Lesson(summarise(query, learned) or unchanged, weights, unmet, offer)


def summarise(query: Query, learned: Learned) -> str:
    """Only what the preferences speak for is said to matter, however high a weight began."""
    weights, changes = learned.weights, learned.weights - query.starting_weights
    highest = weights[query.graded].max()
    supported = sorted(learned.supported, key=lambda index: -weights[index])
    leaders = [index for index in supported if weights[index] > highest - CLEAR_LEAD]
    if len(leaders) == len(query.graded) > 1:
        return "These matter about equally to you here."
    risen = [index for index in supported if changes[index] > CLEAR_RISE and index not in leaders]
    fallen = [index for index in query.graded if changes[index] < -CLEAR_LEAD]
    findings = {"most to you here": leaders, "more than at first": risen}
    if not leaders and not risen:
        findings = {"less than at first": fallen}
    sentences = [_sentence(query, found, how_much) for how_much, found in findings.items() if found]
    return " ".join(sentences)


def _sentence(query: Query, conditions: list[int], how_much: str) -> str:
    *others, last = (_name(query, index) for index in conditions)
    subject = f"{', '.join(others)} and {last} matter" if others else f"{last} matters"
    return f"{subject[0].upper()}{subject[1:]} {how_much}."


def _name(query: Query, index: int) -> str:
    return f"{'not ' * (index in query.negated)}{query.conditions[index].label}"


def _offer(round: Round, unmet: Preference) -> Offer | None:
    preferences = round.state.judgements.consistent
    # Likeness to the preferred picture always tells the two apart, but says least about why.
    for terms in (_differences(round, unmet), [Term("like", str(unmet.better))]):
        fitting = [term for term in terms if _can_add(round, term)]
        options = [condition_for(term, round.scope) for term in fitting]
        # Not the evidence's query: its likeness to the favourite ends once a condition is typed.
        best = best_addition(round.query, round.mentioned, preferences, unmet, options)
        if best is not None:
            term = fitting[best]
            name = "like the one you prefer" if term.field == "like" else options[best].label
            return Offer(name, with_term(round.state.text, term))
    return None


def _can_add(round: Round, term: Term) -> bool:
    """Whether it is new, and leaves the query within its limits."""
    try:
        return len(parse(with_term(round.state.text, term)).terms) > len(round.parsed.terms)
    except QueryError:
        return False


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
