"""The ways in which one picture can be like another, as conditions of a query."""

import numpy as np
from numpy.typing import ArrayLike

from apps.search.methods.matching import EXAMPLE_PULL, example_match
from apps.search.methods.query import Condition, Floats
from apps.vision.encoder import Vectors
from apps.vision.methods.looks import Looks, colour_overlap, colour_share, layout_correlation

# Before any preference, the subject decides and the rest break ties.
STARTING_WEIGHTS = {
    "subject": 1,
    "colour": 0.3,
    "layout": 0.2,
    "tags": 0.3,
    "time": 0.3,
    "place": 0.3,
}

_HALF_MATCH_DAYS = 3.0
_HALF_MATCH_METRES = 1000.0
_HALF_MATCH_COLOUR_SHARE = 0.15


def like_subject(vector: Vectors, label: str = "subject") -> Condition:
    return Condition(
        label,
        lambda pictures: example_match(pictures.vectors @ vector),
        weight=STARTING_WEIGHTS["subject"],
        pull=EXAMPLE_PULL * vector,
    )


def visual_likenesses(vector: Vectors, look: Looks) -> list[Condition]:
    return [
        like_subject(vector),
        Condition(
            "colour",
            lambda pictures: colour_overlap(pictures.looks, look) ** 4,
            weight=STARTING_WEIGHTS["colour"],
        ),
        Condition(
            "layout",
            lambda pictures: ((1 + layout_correlation(pictures.looks, look)) / 2) ** 3,
            weight=STARTING_WEIGHTS["layout"],
        ),
    ]


def colour_match(looks: Looks, colour: str) -> Floats:
    share = colour_share(looks, colour).astype(float) + 0.005
    return share**2 / (share**2 + _HALF_MATCH_COLOUR_SHARE**2)


def time_match(days_apart: ArrayLike) -> Floats:
    return _falling(days_apart, _HALF_MATCH_DAYS)


def distance_match(metres_apart: ArrayLike) -> Floats:
    return _falling(metres_apart, _HALF_MATCH_METRES)


def _falling(gap: ArrayLike, half_way: float) -> Floats:
    """1 at no gap, with a long tail so that far things still have an order. NaN gives 0."""
    return np.asarray(np.nan_to_num(1 / (1 + np.abs(gap) / half_way)))
