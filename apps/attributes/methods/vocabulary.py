"""The things that photos commonly show, and everyday adjectives that can be said of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from apps.vision.encoder import Vectors

TextVector = Callable[[str], Vectors]

ANY_SUBJECT = "photo"


@dataclass(frozen=True)
class Kind:
    subjects: str
    adjectives: str


KINDS = (
    Kind(
        "shoe dress shirt jacket bag hat watch necklace",
        "formal casual sporty elegant shiny ornate pointy open comfortable rugged patterned "
        "feminine chunky",
    ),
    Kind(
        "chair lamp vase tool toy gadget bottle car bicycle boat aircraft",
        "modern vintage shiny ornate elegant sleek rusty playful luxurious",
    ),
    Kind(
        "street building house room garden bridge",
        "modern historic busy quiet green tidy cluttered spacious narrow grand run-down cosy "
        "industrial sunny urban",
    ),
    Kind(
        "landscape forest mountain beach lake sky",
        "peaceful dramatic sunny cloudy snowy misty green rocky wild dangerous",
    ),
    Kind("animal dog cat bird horse fish insect", "cute fluffy sleepy playful wild dangerous"),
    Kind("person face child crowd party", "happy serious formal casual lively romantic sporty"),
    Kind("meal dessert drink fruit", "tasty healthy sweet fancy fresh"),
    Kind("flower plant tree", "delicate lush fresh"),
    Kind("painting drawing poster logo document texture", "abstract detailed playful vintage"),
)
ADJECTIVES_FOR_ANYTHING = ("colourful", "dark", "bright", "minimal", "natural")

SUBJECTS = tuple(subject for kind in KINDS for subject in kind.subjects.split())
ADJECTIVES = tuple(
    dict.fromkeys([*ADJECTIVES_FOR_ANYTHING, *(a for k in KINDS for a in k.adjectives.split())])
)


def describe(subject: str, word: str = "") -> str:
    phrase = f"{word} {subject}".strip()
    return f"{'an' if phrase[0].lower() in 'aeiou' else 'a'} {phrase}"


def subject_matches(photos: Vectors, text_vector: TextVector) -> NDArray[np.float32]:
    """The cosine of each photo (row) with each of SUBJECTS (column)."""
    return photos @ np.array([text_vector(describe(subject)) for subject in SUBJECTS]).T
