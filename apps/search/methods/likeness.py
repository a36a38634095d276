"""The ways in which one picture can be like another, as conditions of a query."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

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
# Most photos have some of these, so it takes more for a photo to be called by them.
_COMMON_COLOURS = ("brown", "black", "grey", "white")
_HALF_MATCH_COMMON_COLOUR_SHARE = 0.35
# A cosine of 0.995.
_SAME_PICTURE_DISTANCE = 0.1


@dataclass(frozen=True, eq=False, kw_only=True)
class Likeness(Condition):
    """Likeness of subject, which remembers its example so that the learner can tell it apart."""

    example: Vectors
    is_typed: bool
    """It stands alone, as `like:`, and is not one of the ways of a search by example."""

    def is_example(self, vectors: Vectors) -> NDArray[np.bool_]:
        """A pasted picture has no id, so the example is known by its vector."""
        return np.asarray(np.linalg.norm(vectors - self.example, axis=1) < _SAME_PICTURE_DISTANCE)


def like_subject(vector: Vectors, label: str, *, is_typed: bool = True) -> Condition:
    return Likeness(
        label,
        lambda pictures: example_match(pictures.vectors @ vector),
        weight=STARTING_WEIGHTS["subject"],
        pull=EXAMPLE_PULL * vector,
        example=vector,
        is_typed=is_typed,
    )


def visual_likenesses(vector: Vectors, look: Looks) -> list[Condition]:
    # The powers put 0.5 where about one unrelated photo in twenty lies above it.
    return [
        like_subject(vector, "subject", is_typed=False),
        Condition(
            "colour",
            lambda pictures: colour_overlap(pictures.looks, look) ** 3,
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
    is_common = colour in _COMMON_COLOURS
    half_way = _HALF_MATCH_COMMON_COLOUR_SHARE if is_common else _HALF_MATCH_COLOUR_SHARE
    return np.asarray(share**2 / (share**2 + half_way**2))


def time_match(days_apart: ArrayLike) -> Floats:
    return _falling(days_apart, _HALF_MATCH_DAYS)


def distance_match(metres_apart: ArrayLike) -> Floats:
    return _falling(metres_apart, _HALF_MATCH_METRES)


def _falling(gap: ArrayLike, half_way: float) -> Floats:
    """1 at no gap, with a long tail so that far things still have an order. NaN gives 0."""
    return np.asarray(np.nan_to_num(1 / (1 + np.abs(gap) / half_way)))
