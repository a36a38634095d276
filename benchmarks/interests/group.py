"""What the product works out from a set of posts: meanings, expertise and weights."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from apps.tagging.methods import weights
from apps.tagging.methods.context import Word, choose_meanings
from apps.tagging.methods.meanings import Meaning, meanings_of
from benchmarks.interests.data import Post

# The data has neither.
POSITION, CONFIDENCE = 1, 3

Chooser = Callable[[Sequence[Word]], list[Meaning | None]]

_meanings_of = cache(meanings_of)


class Group:
    def __init__(self, posts: Sequence[Post]) -> None:
        self.posts = posts
        self.posts_of: dict[int, list[Post]] = defaultdict(list)
        self.tags_on: dict[int, Counter[int]] = defaultdict(Counter)
        for post in posts:
            self.posts_of[post.person].append(post)
            self.tags_on[post.resource].update(post.tags)


class WeighedGroup(Group):
    def __init__(
        self, posts: Sequence[Post], spellings: Sequence[str], choose: Chooser = choose_meanings
    ) -> None:
        super().__init__(posts)
        chosen = {}
        for resource, people in self.tags_on.items():
            words = [Word(spellings[t], _meanings_of(spellings[t]), n) for t, n in people.items()]
            chosen[resource] = dict(zip(people, choose(words), strict=True))
        depth_of = {m.id: m.depth for on in chosen.values() for m in on.values() if m}

        self.depths: dict[int, dict[int, float]] = {}
        """For each person, the depth of each of their tags in the sense that they mostly use."""
        for person, own in self.posts_of.items():
            meant = defaultdict(list)
            for post in own:
                for tag in post.tags:
                    meaning = chosen[post.resource][tag]
                    meant[tag].append(meaning.id if meaning else "")
            self.depths[person] = {
                tag: depth_of.get(weights.commonest(ids), np.nan) for tag, ids in meant.items()
            }

        self._expertise = {p: weights.expertise([*d.values()]) for p, d in self.depths.items()}
        pairs = [(tag, post.resource) for post in posts for tag in post.tags]
        authors = [self._expertise[post.person] for post in posts for _ in post.tags]
        values = weights.tag_weights(pairs, POSITION, CONFIDENCE, authors)
        self.weights: dict[tuple[int, int], float] = dict(zip(pairs, values.tolist(), strict=True))
        """By tag and resource."""

    def contribution(self, person: int) -> float:
        return float(weights.contributions(POSITION, CONFIDENCE, self._expertise[person]))
