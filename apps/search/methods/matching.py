"""How well a photo matches words or an example, from 0 to 1. Arrays in, arrays out.

From 0.5 up, a person would call it a good match. The curves suit SigLIP 2, whose own sigmoid is
meant for whole captions and finds no good match for a single word. See docs/feedback.md.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit

from apps.vision.encoder import Vectors

TEMPLATE = "this is a photo of {}."
STOCK_TEXTS = (TEMPLATE.format("something"),)
# Some photos suit any caption a little. Taking all of that away was no better than half.
BASELINE_SHARE = 0.5

GOOD_TEXT_COSINE = 0.06
TEXT_STEEPNESS = 100.0
GOOD_EXAMPLE_COSINE = 0.75
EXAMPLE_STEEPNESS = 15.0

# The slope of a match's log, per unit of cosine, where the good matches end.
TEXT_PULL = TEXT_STEEPNESS / 2
EXAMPLE_PULL = EXAMPLE_STEEPNESS / 2


def text_direction(text: str, text_vector: Callable[[str], Vectors]) -> Vectors:
    """The vector whose products with photos `text_match` takes. Do not normalise it."""
    caption = TEMPLATE.format(text.strip().rstrip("."))
    direction = text_vector(caption) - BASELINE_SHARE * text_vector(STOCK_TEXTS[0])
    return direction.astype(np.float32)


def text_match(cosines: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(expit(TEXT_STEEPNESS * (np.asarray(cosines, float) - GOOD_TEXT_COSINE)))


def example_match(cosines: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(expit(EXAMPLE_STEEPNESS * (np.asarray(cosines, float) - GOOD_EXAMPLE_COSINE)))
