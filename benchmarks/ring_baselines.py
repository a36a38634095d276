"""Other ways to search from rings, each with the settings from which the benchmark picks."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from apps.vision.encoder import Vectors
from benchmarks.ring_searches import Search, Verdict

LARGEST_TABLE = 12_000


class Space:
    """Cosines between photos: as they are, about the library's mean, or partly whitened too."""

    def __init__(self, photos: Vectors, library: Vectors, kind: str) -> None:
        if kind != "raw":
            photos = photos - library.mean(axis=0)
        if kind == "whitened":
            variances, axes = np.linalg.eigh(np.cov(library.T))
            photos = photos @ (axes / (variances + 0.02 * variances.max()) ** 0.2).astype("f4")
        photos = photos / np.maximum(np.linalg.norm(photos, axis=1, keepdims=True), 1e-9)
        self.size = len(photos)
        self._photos = photos
        self._table = photos @ photos.T if self.size <= LARGEST_TABLE else None

    def cosines_to(self, photo: int) -> Vectors:
        cosines = self._photos @ self._photos[photo] if self._table is None else self._table[photo]
        return np.asarray(cosines)


def rocchio(space: Space, *, second: float, against: float, memory: float) -> Search:
    """Towards the pictures on the rings and away from those outside; older rounds fade."""
    scores = np.zeros(space.size, np.float32)

    def search(verdict: Verdict) -> Vectors:
        liked = space.cosines_to(verdict.first) + second * space.cosines_to(verdict.second)
        scores[:] = memory * scores + liked - against * sum(map(space.cosines_to, verdict.outside))
        return scores

    return search


def best_so_far(space: Space) -> Search:
    """Like the newest picture on the first ring. The searcher does not compare across pages."""
    return lambda verdict: space.cosines_to(verdict.first)


SPACES = ("raw", "centred", "whitened")
BASELINES: dict[str, list[Callable[[Space], Search]]] = {
    "rocchio": [
        partial(rocchio, second=second, against=against, memory=memory)
        for second, against, memory in product((0.5, 0.8), (0.35, 0.6), (0.6, 0.8, 1.0))
    ],
    "best_so_far": [best_so_far],
}
