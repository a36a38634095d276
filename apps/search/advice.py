"""What a search tells the searcher: words to try, a question, and why a result is where it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from django.http import Http404

from apps.library.models import Resource
from apps.library.selectors import in_order
from apps.search.methods.judgements import OUTSIDE
from apps.search.methods.query import GOOD_MATCH, Pictures
from apps.search.methods.questions import next_question
from apps.search.rounds import Round

Verdict = Literal["for", "against", "unsure"]

WORDS_OFFERED = 8
WORDS_ASKED_ABOUT = 5
RESULTS_IN_VIEW = 60
RESULTS_ASKED_ABOUT = 1000


@dataclass(frozen=True)
class Question:
    attribute: str
    resource: Resource


@dataclass(frozen=True)
class Reason:
    text: str
    verdict: Verdict
    resource: Resource | None = None


@dataclass(frozen=True)
class Explanation:
    rank: int
    reasons: list[Reason]


def words_to_try(round: Round, count: int = WORDS_OFFERED) -> list[str]:
    in_view = _best_pictures(round, RESULTS_IN_VIEW)
    return round.telling_words(in_view.vectors, count) if len(in_view.ids) > 1 else []


def question_to_ask(round: Round) -> Question | None:
    likely = _best_pictures(round, RESULTS_ASKED_ABOUT)
    if len(likely.ids) < 2:
        return None
    fresh = [word for word in words_to_try(round, WORDS_ASKED_ABOUT) if word not in round.words]
    words = [*round.words, *fresh]
    models = [*round.models, *map(round.scope.senses.of, fresh)]
    asked = {*round.state.skipped, *((each.word, each.photo) for each in round.state.statements)}
    choice = next_question(
        likely.vectors,
        round.ranking.log_posterior[round.candidates.rows(likely.ids)],
        models,
        round.said,
        round.references.vectors,
        round.library,
        excluded={
            (words.index(word), int(likely.rows(photo)))
            for word, photo in asked
            if word in words and photo in likely.ids
        },
        seed=len(asked),
        prompted=round.prompted,
    )
    if choice is None:
        return None
    shown = in_order(round.search.owner, [int(likely.ids[choice[1]])])
    return Question(words[choice[0]], shown[0]) if shown else None


def explain(round: Round, result: Resource) -> Explanation:
    (positions,) = np.nonzero(round.ranking.order == result.id)
    if not len(positions):
        raise Http404
    row = int(round.candidates.rows(result.id))
    reasons = [*_query_reasons(round, row), *_statement_reasons(round, row)]
    reasons += _preference_reasons(round, row)
    unsteered = Reason("Nothing steers this search yet, so the newest come first", "unsure")
    return Explanation(int(positions[0]) + 1, reasons or [unsteered])


def _best_pictures(round: Round, count: int) -> Pictures:
    order = round.ranking.order
    return round.candidates.only(
        order[round.candidates.has_picture[round.candidates.rows(order)]][:count]
    )


def _query_reasons(round: Round, row: int) -> Iterator[Reason]:
    query, typed = round.evidence.query, len(round.parsed.terms)
    for index, condition in enumerate(query.conditions):
        value = round.ranking.values[index, row]
        is_met, label = value >= GOOD_MATCH, condition.label
        if index >= typed:
            other = "the example" if index < len(round.query.conditions) else "your favourite"
            text = f"{'Like' if is_met else 'Unlike'} {other} in {label}"
        elif condition.is_graded:
            strength = "Strong" if value > 0.85 else "Good" if is_met else "Weak"
            text = f"{strength} match for {label}"
        else:
            text = f"{'Is' if is_met else 'Is not'} {label}"
        yield Reason(text, "for" if is_met != (index in query.negated) else "against")


def _statement_reasons(round: Round, row: int) -> Iterator[Reason]:
    if not round.candidates.has_picture[row]:
        return
    chances = round.evidence.statements.agreement(round.candidates.vectors[[row]])[0]
    for statement, chance in zip(round.state.statements, chances, strict=True):
        reference, word = round.named[statement.photo], statement.word
        if abs(chance - 0.5) < 0.1:
            yield Reason(f"About as {word} as this", "unsure", reference)
        else:
            side = "More" if (chance > 0.5) == statement.more else "Less"
            yield Reason(
                f"{side} {word} than this", "for" if chance > 0.5 else "against", reference
            )


def _preference_reasons(round: Round, row: int) -> Iterator[Reason]:
    judgements, photo = round.state.judgements, round.candidates.ids[row]
    for placement in judgements.placements:
        if placement.photo == photo and placement.ring == OUTSIDE:
            yield Reason("You said: not this", "against")
        elif placement.photo == photo:
            yield Reason(f"You put it on ring {placement.ring + 1}", "for")
    if not judgements.judged or photo in judgements.judged or not round.candidates.has_picture[row]:
        return
    from_choices = round.ranking.from_choices
    is_liked = from_choices[row] > np.median(from_choices)
    liked = {each.photo for each in judgements.placements if each.ring != OUTSIDE}
    liked |= {pair.better for pair in judgements.pairs}
    side = round.mentioned.only(list(liked if is_liked else judgements.judged - liked))
    same, opposite = ("preferred", "turned down") if is_liked else ("turned down", "preferred")
    verdict: Verdict = "for" if is_liked else "against"
    if len(side.ids):
        nearest = round.named[side.ids[(side.vectors @ round.candidates.vectors[row]).argmax()]]
        yield Reason(f"Like this one, which you {same}", verdict, nearest)
    else:
        yield Reason(f"Unlike the pictures that you {opposite}", verdict)
