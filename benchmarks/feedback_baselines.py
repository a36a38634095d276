"""Other ways to search by feedback, each with the settings from which the benchmark picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from apps.attributes.methods.model import Floats, Model
from apps.vision.encoder import Vectors
from benchmarks.simulated_searcher import Ranker, Remark


@dataclass(frozen=True)
class Material:
    photos: Vectors
    models: Sequence[Model]
    word_vectors: dict[str, Vectors]
    """For each way of turning a word into a vector, a row per attribute."""


Baseline = Callable[[Material], Ranker]


def whittle_search(material: Material, *, drop_judged: bool, smoothed: bool) -> Ranker:
    """The number of statements met (Kovashka, Parikh and Grauman, CVPR 2012)."""
    photos = material.photos
    # Morelike's statements use the direction alone, so the baseline must be free to as well.
    scores = [m.scores(photos) if smoothed else photos @ m.direction for m in material.models]

    def rank(remarks: Sequence[Remark]) -> Floats:
        met = np.zeros(len(material.photos))
        for said in (remark.said for remark in remarks):
            differences = scores[said.attribute] - scores[said.attribute][said.reference]
            met += differences > 0 if said.more else differences < 0
        if drop_judged:
            met[[remark.said.reference for remark in remarks]] = -np.inf
        return met

    return rank


def rocchio(material: Material, *, against: float, memory: float, centred: bool) -> Ranker:
    """Towards each page's closest photo and away from its furthest."""
    photos = material.photos - centred * material.photos.mean(axis=0)
    photos = photos / np.maximum(np.linalg.norm(photos, axis=1, keepdims=True), 1e-9)

    def rank(remarks: Sequence[Remark]) -> Floats:
        closest = [remark.closest for remark in remarks]
        furthest = [remark.furthest for remark in remarks]
        weights = memory ** np.arange(len(remarks), dtype=np.float32)[::-1]
        scores = photos @ (weights @ (photos[closest] - against * photos[furthest]))
        scores[closest + furthest] = -np.inf
        return np.asarray(scores, float)

    return rank


def text_arithmetic(material: Material, *, wording: str, anchor: float) -> Ranker:
    """The sum of the words' vectors, each with its sign, and of the photos they were said of."""
    photos = material.photos - material.photos.mean(axis=0)
    words = material.word_vectors[wording]

    def rank(remarks: Sequence[Remark]) -> Floats:
        said = [remark.said for remark in remarks]
        references = [each.reference for each in said]
        steps = [words[each.attribute] * (1 if each.more else -1) for each in said]
        scores = photos @ (np.sum(steps, axis=0) + anchor * photos[references].sum(axis=0))
        scores[references] = -np.inf
        return np.asarray(scores, float)

    return rank


BASELINES: dict[str, list[Baseline]] = {
    "whittlesearch": [
        partial(whittle_search, drop_judged=drop, smoothed=smoothed)
        for drop, smoothed in product((False, True), repeat=2)
    ],
    "rocchio": [
        partial(rocchio, against=against, memory=memory, centred=centred)
        for against, memory, centred in product((0.25, 0.6, 1.0), (0.8, 1.0), (False, True))
    ],
    "text": [
        partial(text_arithmetic, wording=wording, anchor=anchor)
        for wording, anchor in product(("bare", "product"), (0.0, 0.05, 0.2))
    ],
}
