"""From a query's terms to conditions that can score pictures."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from django.db.models import Q

from apps.accounts.selectors import members
from apps.attributes.models import MAX_WORD_LENGTH
from apps.library.models import Collection, Resource
from apps.places.geometry import distances
from apps.places.models import Place
from apps.places.selectors import places_named, within
from apps.search.fulltext import holds_words
from apps.search.methods.likeness import colour_match, distance_match, like_subject
from apps.search.methods.matching import TEXT_PULL, text_direction, text_match
from apps.search.methods.query import Condition, Floats, Ids, Pictures, Query
from apps.search.scope import Scope
from apps.search.syntax import TEXT, Parsed, QueryError, Term, period
from apps.tagging.selectors import tagged_with
from apps.tagging.spelling import canonical
from apps.vision.methods.looks import COLOURS
from apps.vision.phrases import text_vector

# How well a resource matches words that its own title, caption or tags hold.
WORDS_MATCH = 0.9
# Photos this close to a `near:` point are always scored, whatever they show.
NEAR_METRES = 5000
_ATTRIBUTE_PULL = 40.0


def build_query(parsed: Parsed, scope: Scope, *, strict: bool) -> Query:
    """Unless `strict`, a name that has since been deleted or hidden just matches nothing."""
    conditions = []
    for term in parsed.terms:
        try:
            conditions.append(condition_for(term, scope))
        except QueryError:
            if strict:
                raise
            nothing = _yes_or_no(str(term), Q(pk__in=[]), scope)
            conditions.append(replace(nothing, is_graded=term.field in ("like", "near")))
    return Query(conditions, parsed.formula)


def condition_for(term: Term, scope: Scope) -> Condition:
    return _BUILDERS[term.field](term, scope)


def near(label: str, position: tuple[float, float], scope: Scope, radius: float = 0) -> Condition:
    def scores(pictures: Pictures) -> Floats:
        known = positions(scope, pictures.ids.tolist())
        points = np.array([known.get(id, (np.nan, np.nan)) for id in pictures.ids.tolist()])
        metres = distances(*position, *points.reshape(-1, 2).T)
        return distance_match(np.maximum(metres - radius, 0))

    return Condition(label, scores, members=_nearest_ids(position, scope, radius))


def positions(scope: Scope, ids: list[int]) -> dict[int, tuple[float, float]]:
    """Where photos were taken: by their GPS, or else by a place that the searcher may see."""
    placed = Place.objects.visible_to(scope.person).filter(placements__resource__in=ids)
    rows = [
        *placed.values_list("placements__resource", "latitude", "longitude"),
        *Resource.objects.filter(id__in=ids).values_list("id", "latitude", "longitude"),
    ]
    return {id: (north, east) for id, north, east in rows if north is not None and east is not None}


def _nearest_ids(position: tuple[float, float], scope: Scope, radius: float) -> Ids:
    close = within(*position, radius + NEAR_METRES)
    places = Place.objects.visible_to(scope.person).filter(close)
    return scope.ids(close | Q(placement__place__in=places))


def _text(term: Term, scope: Scope) -> Condition:
    direction, hits = text_direction(term.value, text_vector), scope.ids(holds_words(term.value))

    def scores(pictures: Pictures) -> Floats:
        content = pictures.has_picture * text_match(pictures.vectors @ direction)
        return np.asarray(content + (1 - content) * WORDS_MATCH * np.isin(pictures.ids, hits))

    return Condition(f"“{term.value}”", scores, pull=TEXT_PULL * direction, members=hits)


def _yes_or_no(label: str, condition: Q, scope: Scope) -> Condition:
    ids = scope.ids(condition)
    return Condition(label, lambda shown: np.isin(shown.ids, ids), is_graded=False, members=ids)


def _tag(term: Term, scope: Scope) -> Condition:
    return _yes_or_no(f"tagged {term.value}", tagged_with(scope.person, term.value), scope)


def _place(term: Term, scope: Scope) -> Condition:
    places = _places(term, scope)
    return _yes_or_no(f"at {places[0].name}", Q(placement__place__in=places), scope)


def _near(term: Term, scope: Scope) -> Condition:
    if point := re.fullmatch(r"(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)", term.value):
        latitude, longitude = map(float, point.groups())
        if abs(latitude) > 90 or abs(longitude) > 180:
            raise term.error("write the latitude, then the longitude, in degrees.")
        return near(f"near {term.value}", (latitude, longitude), scope)
    place = _places(term, scope)[0]
    if place.latitude is None or place.longitude is None:
        raise term.error(f"{place.name} has no position. Try place: instead.")
    return near(f"near {place.name}", (place.latitude, place.longitude), scope, place.radius)


def _places(term: Term, scope: Scope) -> list[Place]:
    if places := list(places_named(scope.person, term.value)):
        return places
    raise term.error(f"no place is called {term.value}.")


def _by(term: Term, scope: Scope) -> Condition:
    name = term.value.removeprefix("@")
    # Compared here, as a collection's name is.
    named = (each for each in members() if each.username.casefold() == name.casefold())
    person = scope.person if name == "me" else next(named, None)
    if person is None:
        raise term.error(f"nobody's username is {name}.")
    return _yes_or_no(f"added by {person.get_full_name()}", Q(owner=person), scope)


def _date(term: Term, scope: Scope) -> Condition:
    start, end = period(term)
    label = f"{'from' if term.field == 'date' else term.field} {term.value}"
    return _yes_or_no(label, Q(dated_at__gte=start, dated_at__lt=end), scope)


def _kind(term: Term, scope: Scope) -> Condition:
    kind = term.value.removesuffix("s")
    if kind not in Resource.Kind.values:
        raise term.error(f"the kinds are {' and '.join(Resource.Kind.values)}.")
    return _yes_or_no(f"a {kind}", Q(kind=kind), scope)


def _collection(term: Term, scope: Scope) -> Condition:
    # Compared here, because SQLite ignores the case of ASCII letters only.
    visible = Collection.objects.visible_to(scope.person)
    named = [each for each in visible if canonical(each.name) == term.value]
    if not named:
        raise term.error(f"no collection is called {term.value}.")
    return _yes_or_no(f"in {named[0].name}", Q(collections__in=named), scope)


def _like(term: Term, scope: Scope) -> Condition:
    if not re.fullmatch(r"[0-9]{1,18}", term.value) or int(term.value) not in scope.photos:
        raise term.error("like: takes the number of a searchable photo that you can see.")
    return like_subject(scope.photos.vectors([int(term.value)])[0], f"like photo {term.value}")


def _colour(term: Term, scope: Scope) -> Condition:
    colour = "grey" if term.value == "gray" else term.value
    if colour not in COLOURS:
        raise term.error(f"the colours are {', '.join(COLOURS)}.")
    return Condition(
        f"the colour {colour}",
        lambda pictures: pictures.has_picture * colour_match(pictures.looks, colour),
        # The scan sees only vectors, and the colour's name steers it well enough.
        pull=TEXT_PULL * text_direction(colour, text_vector),
    )


def _attribute(term: Term, scope: Scope) -> Condition:
    word = term.value
    if len(word) > MAX_WORD_LENGTH:
        raise term.error(f"a word or phrase has at most {MAX_WORD_LENGTH} characters.")
    model = scope.senses.of(word)

    def scores(pictures: Pictures) -> Floats:
        chance = model.probabilities(pictures.vectors)
        degree = {"is": chance > 0.5, "more": chance, "less": 1 - chance}[term.field]
        return np.asarray(pictures.has_picture * degree, float)

    pull = (-_ATTRIBUTE_PULL if term.field == "less" else _ATTRIBUTE_PULL) * model.direction
    label = word if term.field == "is" else f"{term.field} {word}"
    is_relative = term.field != "is"
    return Condition(label, scores, is_graded=is_relative, is_relative=is_relative, pull=pull)


_BUILDERS: dict[str, Callable[[Term, Scope], Condition]] = {
    TEXT: _text,
    "tag": _tag,
    "place": _place,
    "near": _near,
    "by": _by,
    "date": _date,
    "before": _date,
    "after": _date,
    "kind": _kind,
    "in": _collection,
    "like": _like,
    "colour": _colour,
    "is": _attribute,
    "more": _attribute,
    "less": _attribute,
}
