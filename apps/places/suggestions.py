"""Ranked places for a photo, with reasons in people's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.template.defaultfilters import pluralize

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.places.clues import gather_clues
from apps.places.models import Place
from apps.places.ranking import Clues, log_odds, probabilities

SUGGESTIONS = 5
# A clue weaker than this, in log-odds, is not worth a sentence.
WORTH_MENTIONING = 0.4
LEAST_PROBABILITY = 0.001


@dataclass(frozen=True)
class Suggestion:
    place: Place
    probability: float
    reasons: list[str]


def suggest_places(photo: Resource, viewer: Person) -> list[Suggestion]:
    # A place that no clue speaks for is no suggestion, and takes no share from those that are.
    explained = [
        (place, clues, reasons)
        for place, clues in gather_clues(photo, viewer).items()
        if (reasons := list(_reasons(clues, is_own=photo.owner_id == viewer.id)))
    ]
    chances = probabilities([clues for _, clues, _ in explained])
    suggestions = [
        Suggestion(place, float(chance), reasons)
        for (place, _, reasons), chance in zip(explained, chances, strict=True)
        if chance >= LEAST_PROBABILITY
    ]
    return sorted(suggestions, key=lambda suggestion: -suggestion.probability)[:SUGGESTIONS]


def _reasons(clues: Clues, *, is_own: bool) -> Iterator[str]:
    who = "You" if is_own else "They"
    for clue, strength in sorted(log_odds(clues).items(), key=lambda item: -item[1]):
        if strength < WORTH_MENTIONING:
            return
        match clue:
            case "position":
                yield f"{_distance(clues.metres_away or 0)} away"
            case "caption" if clues.named_in_caption:
                yield "The caption names it"
            case "caption":
                yield "The caption has part of its name"
            case "look_alike":
                yield "Looks like another photo taken here"
            case "name":
                yield "Looks like this kind of place"
            case "visits":
                yield f"{who} placed {clues.visits} other photo{pluralize(clues.visits)} here"
            case "time":
                yield f"{who} were here {_interval(clues.hours_since_visit)}"


def _distance(metres: float) -> str:
    return f"{metres:.0f} m" if metres < 1000 else f"{metres / 1000:.1f} km"


def _interval(hours: float) -> str:
    minutes = round(abs(hours) * 60)
    if not minutes:
        return "at the same time"
    return f"{minutes} minute{pluralize(minutes)} {'earlier' if hours > 0 else 'later'}"
