"""Labels that a search gives unasked (Kovashka and Grauman, ICCV 2013)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from apps.attributes.methods.model import Model
from apps.vision.encoder import Vectors


@dataclass(frozen=True)
class Said:
    """Mine is more, or less, `models[attribute]` than `photos[reference]`."""

    attribute: int
    reference: int
    more: bool


@dataclass(frozen=True)
class Implied:
    attribute: int
    more: int
    less: int
    source: Literal["transitivity", "contradiction", "found"]


def implied_labels(
    said: Sequence[Said],
    models: Sequence[Model],
    photos: Vectors,
    library: Vectors,
    *,
    found: int | None = None,
) -> list[Implied]:
    implied = [
        Implied(below.attribute, above.reference, below.reference, "transitivity")
        for below in said
        for above in said
        if below.more and not above.more and below.attribute == above.attribute
    ]
    if found is not None:
        for one in said:
            more, less = (found, one.reference) if one.more else (one.reference, found)
            implied.append(Implied(one.attribute, more, less, "found"))
    return [label for label in dict.fromkeys(implied) if label.more != label.less]
