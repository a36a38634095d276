"""Whether a match of 0.5 separates what a photo shows from what it does not.

The truth is in the file names, such as `Fire_hydrant_2.jpg`. See docs/feedback.md.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from apps.search.methods.matching import TEMPLATE, example_match, text_direction, text_match
from benchmarks.vectors import encoder, photo_vectors, text_vector

ABSENT = [
    "giraffe",
    "ambulance",
    "banana",
    "bicycle",
    "castle",
    "crocodile",
    "frog",
    "guitar",
    "hamburger",
    "hedgehog",
    "lighthouse",
    "motorcycle",
    "octopus",
    "owl",
    "rabbit",
    "saxophone",
    "spider",
    "tennis",
    "washing machine",
    "windmill",
]


def run(data: Path) -> dict[str, float]:
    paths = sorted((data / "images").iterdir())
    photos = photo_vectors(paths)
    shown = np.array([re.sub(r"_\d+$", "", path.stem).replace("_", " ").lower() for path in paths])
    # The curves were set on the other half.
    subjects = sorted(set(shown.tolist()))[1::2]
    truth = np.array([shown == subject for subject in subjects])

    def ours(words: Sequence[str]) -> NDArray[np.bool_]:
        return text_match([photos @ text_direction(word, text_vector) for word in words]) >= 0.5

    def siglip(words: Sequence[str]) -> NDArray[np.bool_]:
        cosines = np.array([photos @ text_vector(TEMPLATE.format(word)) for word in words])
        return np.asarray(encoder().match_logits(cosines) >= 0)

    figures: dict[str, float] = {"subjects": len(subjects)}
    for name, matches in (("text", ours), ("siglip", siglip)):
        found = matches(subjects)
        figures |= _precision_and_recall(name, found, truth)
        figures[f"{name}_present_found"] = float((found & truth).any(axis=1).mean())
        absent = [word for word in ABSENT if word not in shown]
        figures[f"{name}_absent_empty"] = float((~matches(absent).any(axis=1)).mean())

    examples = np.flatnonzero(truth.any(axis=0))
    others = examples[:, None] != np.arange(len(photos))
    found = example_match(photos[examples] @ photos.T) >= 0.5
    same = shown[examples, None] == shown
    return figures | _precision_and_recall("example", found[others], same[others])


def _precision_and_recall(
    name: str, found: NDArray[np.bool_], truth: NDArray[np.bool_]
) -> dict[str, float]:
    hits = (found & truth).sum()
    return {
        f"{name}_precision": float(hits / max(found.sum(), 1)),
        f"{name}_recall": float(hits / max(truth.sum(), 1)),
    }
