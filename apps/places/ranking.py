"""Which place a photo was taken at, from what is known of each candidate. No Django here.

Each clue adds log-odds against "no known place". docs/architecture.md explains the weights.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_PRIOR = -3.5
# About a phone's error among buildings.
_GPS_ERROR_METRES = 30.0
# Unrelated photos have cosines up to about here.
_UNRELATED_COSINE = 0.7
# The encoder's log-odds for a text that has nothing to do with the photo lie below this.
_UNRELATED_LOGIT = -8.0
_STAY_HOURS = 1.0


@dataclass
class Clues:
    """What links a photo to one place. The defaults say nothing either way."""

    radius: float
    metres_away: float | None = None
    named_in_caption: bool = False
    word_rarity: float = 0
    """For a word of the name that is in the caption: 1 ÷ the places whose names hold it."""
    look_alike_cosine: float = 0
    name_logit: float = _UNRELATED_LOGIT
    visits: int = 0
    hours_since_visit: float = math.inf
    """From the person's photo here that is nearest in time; negative if that came later."""


def log_odds(clues: Clues) -> dict[str, float]:
    return {
        "position": _position(clues),
        "caption": 6.5 if clues.named_in_caption else 3.5 * clues.word_rarity,
        "look_alike": 20 * max(clues.look_alike_cosine - _UNRELATED_COSINE, 0),
        "name": min(max(clues.name_logit - _UNRELATED_LOGIT, 0) / 2, 4),
        "visits": 0.7 * math.log1p(clues.visits),
        "time": 4 * math.exp(-abs(clues.hours_since_visit) / _STAY_HOURS),
    }


def probabilities(candidates: Sequence[Clues]) -> NDArray[np.float64]:
    """Each candidate's chance. What they leave of 1 is the chance of no known place."""
    odds = np.exp([_PRIOR + sum(log_odds(clues).values()) for clues in candidates])
    return np.asarray(odds / (1 + odds.sum()))


def _position(clues: Clues) -> float:
    if clues.metres_away is None:
        return 0
    outside = max(clues.metres_away - clues.radius, 0)
    # The last term lets the café win over the park around it.
    return (
        6.5
        - 2.5 * math.log1p(outside / _GPS_ERROR_METRES)
        - 0.4 * math.log1p(clues.metres_away / _GPS_ERROR_METRES)
    )
