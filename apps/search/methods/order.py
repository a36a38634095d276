"""Preferences as a partial order, and what to do when they form a cycle (Zellhöfer 2010)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from apps.search.methods.query import Ids


@dataclass(frozen=True)
class Preference:
    better: int
    worse: int
    time: int = 0
    """Later is higher."""


def in_cycles(preferences: Sequence[Preference]) -> list[Preference]:
    """Those that the others contradict. Pareto composition cancels exactly these."""
    graph = _Graph(preferences)
    opposed = graph.closure()[graph.worse, graph.better]
    return list(compress(preferences, opposed))


def shortest_cycle(preferences: Sequence[Preference]) -> list[Preference]:
    """The shortest cycle through the newest contradicted preference, in order; or nothing."""
    suspects = in_cycles(preferences)
    if not suspects:
        return []
    newest = max(suspects, key=lambda preference: preference.time)
    paths = {newest.worse: [newest]}
    while newest.better not in paths:
        reached = {p.worse: [*paths[p.better], p] for p in suspects if p.better in paths}
        paths = reached | paths
    return paths[newest.better]


def overruled_by_priority(
    preferences: Sequence[Preference], *, newer_wins: bool
) -> list[Preference]:
    """Take the preferences in order of priority, and return those that would close a cycle."""
    suspects = sorted(in_cycles(preferences), key=lambda p: p.time, reverse=newer_wins)
    graph = _Graph(suspects)
    reaches = np.eye(graph.size, dtype=bool)
    overruled = []
    for preference, better, worse in zip(suspects, graph.better, graph.worse, strict=True):
        if reaches[worse, better]:
            overruled.append(preference)
        elif not reaches[better, worse]:
            reaches[reaches[:, better]] |= reaches[worse]
    return overruled


def essential(preferences: Sequence[Preference]) -> list[Preference]:
    """Of preferences without a cycle, those that do not follow from the others."""
    distinct = list({(each.better, each.worse): each for each in preferences}.values())
    graph = _Graph(distinct)
    reaches = graph.closure().astype(np.float32)
    implied = (reaches @ reaches)[graph.better, graph.worse] > 0
    return list(compress(distinct, ~implied))


def respect(ranked: Ids, preferences: Sequence[Preference]) -> Ids:
    """Swap the judged pictures among their own positions until each stands above its inferiors."""
    graph = _Graph(preferences)
    positions = np.flatnonzero(np.isin(ranked, graph.nodes))
    nodes = np.searchsorted(graph.nodes, ranked[positions])
    beats = graph.closure()[np.ix_(nodes, nodes)]
    superiors = beats.sum(axis=0)
    result = ranked.copy()
    for position in positions:
        best = int(np.argmax(superiors == 0))
        result[position] = graph.nodes[nodes[best]]
        superiors -= beats[best]
        superiors[best] = -1
    return result


class _Graph:
    def __init__(self, preferences: Sequence[Preference]) -> None:
        ends = np.array([(each.better, each.worse) for each in preferences], np.int64)
        self.nodes, edges = np.unique(ends, return_inverse=True)
        self.better, self.worse = edges.reshape(-1, 2).T
        self.size = len(self.nodes)

    def closure(self) -> NDArray[np.bool_]:
        """Whether a chain of preferences leads from each picture to each other (Warshall)."""
        reaches = np.zeros((self.size, self.size), bool)
        reaches[self.better, self.worse] = True
        for middle in range(self.size):
            reaches[reaches[:, middle]] |= reaches[middle]
        return reaches
