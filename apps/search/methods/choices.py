"""What picking some pictures over others says about the wanted one. See docs/preferences.md."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from apps.search.methods.judgements import OUTSIDE, Judgements
from apps.search.methods.query import Floats, Pictures
from apps.vision.encoder import Vectors

# Per unit of likeness. People are surer of what is closest than of what is furthest.
_SHARPNESS_FOR = 8.0
_SHARPNESS_AGAINST = -4.0
# Our likeness is not the person's, and errs the same way each time, so no pick counts in full.
_WEIGHT_FOR = 0.65
_WEIGHT_AGAINST = 0.5
_WEIGHT_PER_RING = 0.7
# The chance that a pick has nothing to do with likeness. It limits the harm of a wrong one.
_SLIP = 0.1
# A page with fewer rivals than this, or no page at all, is filled up with typical pictures.
_FEWEST_RIVALS = 12
# The pictures that were only passed over count as this many groups, which bounds the work.
_GROUPS = 24
# A tiny library's mean is mostly the pictures themselves, so it is shrunk as if by this many more.
_IMAGINED_PHOTOS = 4


@dataclass(frozen=True)
class _Pick:
    photo: int
    rivals: list[int]
    weight: float
    is_against: bool = False
    fewest_rivals: int = _FEWEST_RIVALS


class Choices:
    """A picture is picked from its rivals by the softmax of its likeness to the wanted one.

    Likeness is the cosine about the library's mean, so that what all its photos share is ignored.
    """

    def __init__(self, judgements: Judgements, mentioned: Pictures, library: Vectors) -> None:
        picks = _picks(judgements)
        self._is_empty = not picks
        if self._is_empty:
            return
        self._centre = library.sum(axis=0) / np.float32(len(library) + _IMAGINED_PHOTOS)
        deviations = mentioned.vectors - self._centre
        directions = deviations / _lengths(deviations)[:, None]
        is_judged = np.isin(mentioned.ids, list(judgements.judged))
        self._points, point_of = _summarise(directions, is_judged)

        self._picked = point_of[mentioned.rows([each.photo for each in picks])]
        # Picks by points: how many of the pictures on offer each point stands for.
        self._offered = np.zeros((len(picks), len(self._points)), np.float32)
        for counts, each in zip(self._offered, picks, strict=True):
            offered = point_of[mentioned.rows([each.photo, *each.rivals])]
            counts += np.bincount(offered, minlength=len(counts))
        typical = [max(each.fewest_rivals - len(each.rivals), 0) for each in picks]
        self._typical = np.array(typical, np.float32)
        self._is_against = np.array([each.is_against for each in picks])
        self._weights = np.array([each.weight for each in picks], np.float32)

    @property
    def pull(self) -> Vectors | float:
        """The log-likelihood's slope among typical pictures."""
        if self._is_empty:
            return 0
        sharpness = np.where(self._is_against, _SHARPNESS_AGAINST, _SHARPNESS_FOR)
        expected = self._offered / (self._offered.sum(axis=1) + self._typical)[:, None]
        surprise = np.eye(len(self._points))[self._picked] - expected
        per_point = ((self._weights * sharpness) @ surprise).astype(np.float32)
        radius = np.sqrt(max(1 - self._centre @ self._centre, 0.01))
        return np.asarray(per_point @ self._points / radius, np.float32)

    def log_likelihood(self, pictures: Pictures) -> Floats:
        total = np.zeros(len(pictures.ids))
        if self._is_empty:
            return total
        likeness = self._likeness(pictures.vectors)
        for picks, sharpness in (
            (~self._is_against, _SHARPNESS_FOR),
            (self._is_against, _SHARPNESS_AGAINST),
        ):
            offered, typical = self._offered[picks], self._typical[picks, None]
            appeal = np.exp(sharpness * likeness)
            chance = appeal[self._picked[picks]] / (offered @ appeal + typical)
            by_accident = 1 / (offered.sum(axis=1, keepdims=True) + typical)
            # Measured against picking at random, so that 0 means "says nothing either way".
            total += self._weights[picks] @ np.log(_SLIP + (1 - _SLIP) * chance / by_accident)
        return total

    def _likeness(self, vectors: Vectors) -> Vectors:
        """Points by vectors, without making a centred copy of thousands of vectors."""
        centre = self._centre
        products = np.vstack([self._points, centre]) @ vectors.T
        squares = np.einsum("ij,ij->i", vectors, vectors) - 2 * products[-1] + centre @ centre
        lengths = np.sqrt(np.maximum(squares, 1e-4))
        return np.asarray((products[:-1] - (self._points @ centre)[:, None]) / lengths)


def _picks(judgements: Judgements) -> list[_Pick]:
    """A picture was not picked over one that the person has put as far in, or as far out."""
    ring_of = {each.photo: each.ring for each in judgements.placements}
    picks = []
    for each in judgements.placements:
        if each.ring == OUTSIDE:
            rivals = [photo for photo in each.shown if ring_of.get(photo) != OUTSIDE]
            picks.append(_Pick(each.photo, rivals, _WEIGHT_AGAINST, is_against=True))
        else:
            rivals = [photo for photo in each.shown if ring_of.get(photo, OUTSIDE) > each.ring]
            picks.append(_Pick(each.photo, rivals, _WEIGHT_FOR * _WEIGHT_PER_RING**each.ring))
    if judgements.pairs:
        consistent = {(each.better, each.worse) for each in judgements.consistent}
        picks += [
            _Pick(pair.better, [pair.worse], _WEIGHT_FOR, fewest_rivals=0)
            for pair in judgements.pairs
            if (pair.better, pair.worse) in consistent
        ]
    return picks


def _summarise(
    directions: Vectors, is_judged: NDArray[np.bool_]
) -> tuple[Vectors, NDArray[np.intp]]:
    """Points for the judged pictures and for groups of the rest; and each picture's point."""
    rest = directions[~is_judged]
    if len(rest) <= _GROUPS:
        return directions, np.arange(len(directions))
    # Seeds that lie far apart, since an unusual picture is the worst served by a group's mean.
    closeness = [rest @ rest.mean(axis=0)]
    nearest = closeness[0]
    for _ in range(_GROUPS - 1):
        closeness.append(rest @ rest[nearest.argmin()])
        nearest = np.maximum(nearest, closeness[-1])
    groups = np.argmax(closeness, axis=0)
    members = (groups == np.arange(_GROUPS)[:, None]).astype(np.float32)
    means = members @ rest / np.maximum(members.sum(axis=1, keepdims=True), 1)
    point_of = np.empty(len(directions), np.intp)
    point_of[~is_judged] = groups
    point_of[is_judged] = _GROUPS + np.arange(is_judged.sum())
    return np.vstack([means, directions[is_judged]]), point_of


def _lengths(vectors: Vectors) -> Vectors:
    return np.asarray(np.maximum(np.linalg.norm(vectors, axis=1), 1e-2))
