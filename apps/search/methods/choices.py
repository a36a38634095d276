"""What picking some pictures over others says about the wanted one."""

import numpy as np
from scipy.special import logsumexp

from apps.search.methods.judgements import OUTSIDE, Judgements
from apps.search.methods.query import Floats, Pictures
from apps.vision.encoder import Vectors

_SHARPNESS = 15.0


class Choices:
    """A picture is picked from those on show by the softmax of its likeness to the wanted one."""

    def __init__(self, judgements: Judgements, mentioned: Pictures, library: Vectors) -> None:
        self._vectors = mentioned.vectors
        picks = [
            (each.photo, {each.photo, *each.shown}, -1 if each.ring == OUTSIDE else 1)
            for each in judgements.placements
        ] + [
            (pair.better, {pair.better, pair.worse}, 1)
            for pair in judgements.pairs
            if pair in judgements.consistent
        ]
        self._picks = [
            (mentioned.rows(photo), mentioned.rows(list(among)), sign)
            for photo, among, sign in picks
        ]

    @property
    def pull(self) -> Vectors | float:
        return sum(
            _SHARPNESS * sign * (self._vectors[picked] - self._vectors[among].mean(axis=0))
            for picked, among, sign in self._picks
        )

    def log_likelihood(self, pictures: Pictures) -> Floats:
        likeness = _SHARPNESS * self._vectors @ pictures.vectors.T
        total = np.zeros(len(pictures.ids))
        for picked, among, sign in self._picks:
            total += sign * likeness[picked] - logsumexp(sign * likeness[among], axis=0)
        return total
