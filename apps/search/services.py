"""Each action on a search makes a new step from its current one, or changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import IO, Literal

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max
from django.http import Http404

from apps.accounts.models import Person
from apps.attributes.services import train_on_inferred, use_word
from apps.library.access import get_all_visible
from apps.library.models import Resource
from apps.library.selectors import in_order
from apps.search.conditions import build_query
from apps.search.examples import read_pasted
from apps.search.methods.judgements import Judgements
from apps.search.methods.order import in_cycles, overruled_by_priority
from apps.search.models import Search, Step
from apps.search.rounds import Round
from apps.search.scope import Scope
from apps.search.state import State, Statement
from apps.search.syntax import Term, parse, with_term
from apps.search.tasks import infer_labels
from apps.vision.model import current_encoder
from apps.vision.selectors import require_vectors

MAX_STATEMENTS = 50
MAX_PAIRS = 100
# Older steps are forgotten, so Undo and Back reach this far.
STEPS_KEPT = 200
SKIPS_KEPT = 100
SHOWN = 24

Resolution = Literal["drop", "newer", "older", "pareto"]


def start_search(
    *,
    owner: Person,
    text: str = "",
    example: Resource | None = None,
    file: IO[bytes] | None = None,
) -> Search:
    _check_query(owner, text)
    require_vectors([example] if example else [])
    pasted = read_pasted(file, file.name) if file else None
    with transaction.atomic():
        search = Search.objects.create(owner=owner)
        state = State(text=text, example=example.id if example else None)
        search.steps.create(number=search.step_number, stored_state=state.to_json())
        if pasted:
            pasted.search = search
            pasted.save()
        train_on_inferred(owner)
    return search


def remember_shown(round: Round) -> None:
    """Note the first results of a step, from which the person will pick."""
    step, judged = round.search.step, round.state.judgements.judged
    if not step.shown:
        best = round.ranking.order[: SHOWN + len(judged)].tolist()
        Step.objects.filter(id=step.id).update(
            shown=[id for id in best if id not in judged][:SHOWN]
        )


def rename(search: Search, name: str) -> None:
    search.name = name
    search.save(update_fields=["name", "updated_at"])


@transaction.atomic
def return_to(search: Search, number: int) -> None:
    if not search.steps.filter(number=number).exists():
        raise ValidationError({"step": "This search has no such step, or it is too long ago."})
    _move(search, search.steps.get(number=number))


def set_text(search: Search, text: str) -> None:
    _check_query(search.owner, text)
    _act(search, lambda state, _: replace(state, text=text))


def add_condition(search: Search, term: Term, *, negated: bool) -> None:
    set_text(search, with_term(search.step.state.text, term, negated=negated))


@transaction.atomic
def add_statement(
    search: Search, *, word: str, more: bool, photo: Resource, prompted: bool
) -> None:
    """Saying the opposite about the same word and photo replaces what was said."""
    require_vectors([photo])
    name = use_word(search.owner, word).attribute.name

    def add(state: State, number: int) -> State:
        others = tuple(s for s in state.statements if (s.word, s.photo) != (name, photo.id))
        if len(_visible(search, State(statements=others)).statements) >= MAX_STATEMENTS:
            raise ValidationError(
                f"A search holds {MAX_STATEMENTS} statements. Take one back first."
            )
        return replace(
            state, statements=(*others, Statement(number, name, more, photo.id, prompted))
        )

    _act(search, add)


def take_back(search: Search, statement_id: int) -> None:
    def remove(state: State, _: int) -> State:
        others = tuple(each for each in state.statements if each.id != statement_id)
        if others == state.statements:
            raise Http404
        return replace(state, statements=others)

    _act(search, remove)


def skip_question(search: Search, *, word: str, photo: Resource) -> None:
    _act(
        search,
        lambda state, _: replace(state, skipped=(*state.skipped, (word, photo.id))[-SKIPS_KEPT:]),
    )


def set_found(search: Search, photo: Resource | None) -> None:
    require_vectors([photo] if photo else [])
    _act(search, lambda state, _: replace(state, found=photo.id if photo else None))


def set_rings(search: Search, rings: Sequence[Sequence[int]], outside: Sequence[int]) -> None:
    ids = [id for ring in (*rings, outside) for id in ring]
    if len(set(ids)) < len(ids):
        raise ValidationError("A picture can be in only one place on the rings.")
    require_vectors(get_all_visible(search.owner, ids))
    shown = search.step.shown
    _judge(search, lambda said, time: said.with_rings(rings, outside, time=time, shown=shown))


def prefer(search: Search, *, better: Resource, worse: Resource) -> None:
    if better == worse:
        raise ValidationError("Choose two different pictures.")
    require_vectors([better, worse])

    def add(said: Judgements, time: int) -> Judgements:
        said = said.with_pair(better.id, worse.id, time=time)
        if len(_visible(search, State(judgements=said)).judgements.pairs) > MAX_PAIRS:
            raise ValidationError(f"A search holds {MAX_PAIRS} pairs. Take one back first.")
        return said

    _judge(search, add)


def take_back_pair(search: Search, *, better: int, worse: int) -> None:
    def remove(said: Judgements, _: int) -> Judgements:
        if (rest := said.without_pair(better, worse)).pairs == said.pairs:
            raise Http404
        return rest

    _judge(search, remove)


def resolve_conflict(
    search: Search, resolution: Resolution, *, better: int | None = None, worse: int | None = None
) -> None:
    """To `drop`, name the preference that the person gives up."""
    standing = Round(search).state.judgements.standing
    losers = in_cycles(standing)
    if not losers:
        raise ValidationError("These preferences do not contradict each other.")
    if resolution == "drop":
        losers = [each for each in losers if (each.better, each.worse) == (better, worse)]
        if not losers:
            raise ValidationError("Name, as `better` and `worse`, a preference in the conflict.")
    elif resolution != "pareto":
        losers = overruled_by_priority(standing, newer_wins=resolution == "newer")
    _judge(search, lambda said, _: said.overruling(losers))


def _visible(search: Search, state: State) -> State:
    """What is hidden cannot be taken back, so it must not count towards a limit."""
    return state.among({photo.id for photo in in_order(search.owner, list(state.named_photos))})


def _check_query(person: Person, text: str) -> None:
    current_encoder()  # Refuses before anything is stored, if the model is not ready.
    build_query(parse(text), Scope(person), strict=True)


def _judge(search: Search, change: Callable[[Judgements, int], Judgements]) -> None:
    _act(search, lambda state, time: replace(state, judgements=change(state.judgements, time)))


@transaction.atomic
def _act(search: Search, change: Callable[[State, int], State]) -> None:
    """`change` gets the current state and the number of the step that it is making."""
    current_encoder()
    current = search.step = Search.objects.select_for_update().get(id=search.id).step
    number = search.steps.aggregate(last=Max("number"))["last"] + 1
    state = change(current.state, number)
    if state != current.state:
        step = search.steps.create(
            number=number, previous=current.number, stored_state=state.to_json()
        )
        search.steps.filter(number__lte=number - STEPS_KEPT).delete()
        _move(search, step)


def _move(search: Search, step: Step) -> None:
    before = search.step.state
    search.step, search.step_number = step, step.number
    search.save(update_fields=["step_number", "updated_at"])
    if (before.statements, before.found) != (step.state.statements, step.state.found):
        infer_labels.enqueue(search_id=search.id)
