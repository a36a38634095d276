"""How well a photo matches words or an example, from 0 to 1. Arrays in, arrays out."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from apps.vision.encoder import Vectors

STOCK_TEXTS = ("a photo",)

TEXT_PULL = 80.0
EXAMPLE_PULL = 15.0


def text_direction(text: str, text_vector: Callable[[str], Vectors]) -> Vectors:
    """The vector whose products with photos `text_match` takes."""
    return text_vector(text)


def text_match(cosines: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray(expit(TEXT_PULL * (np.asarray(cosines, np.float64) - 0.08)))


def example_match(cosines: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray(expit(EXAMPLE_PULL * (np.asarray(cosines, np.float64) - 0.75)))
