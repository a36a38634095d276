"""Suggesting the tags of each person's last post."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from scipy.special import softmax

from apps.tagging.methods import suggesting
from apps.tagging.methods.suggesting import Clues, PastPost
from benchmarks.interests.data import EVALUATED_FROM, Post, Split, Tagging, hide_last_post
from benchmarks.interests.group import Group, WeighedGroup
from benchmarks.interests.measures import best_first, ndcg

SHOWN = 10
_DECAYS = (0.5, 1.0, 1.5)
_HABIT_SHARES = (0.2, 0.35, 0.5, 0.7)

Suggester = Callable[[Post], Mapping[int, float]]
"""Is given the post to be made, without its tags."""


def figures(data: Tagging) -> dict[str, float]:
    test = hide_last_post(data.histories)
    validation = hide_last_post(test.visible)
    tuning = Group(validation.shuffled())
    variants = [
        partial(bll_c, decay=decay, habit_share=share, scale=scale)
        for decay in _DECAYS
        for share in _HABIT_SHARES
        for scale in (_softmax, _shares)
    ]
    best = max(variants, key=lambda variant: _mean(_scores(validation, partial(variant, tuning))))

    group = WeighedGroup(test.shuffled(), data.spellings)
    finder = ClueFinder(group)
    ours = _scores(test, lambda post: suggesting.likelihoods(finder.clues(post)))
    baseline = _scores(test, partial(best, group))
    regulars = [person for person in ours if len(data.histories[person]) >= EVALUATED_FROM]
    found = {}
    for suffix, people in (("", list(ours)), ("_20_posts", regulars)):
        means = [_mean({person: each[person] for person in people}) for each in (ours, baseline)]
        if means[1]:
            found[f"suggest_ratio{suffix}"] = means[0] / means[1]
            found[f"suggest_ndcg{suffix}"], found[f"suggest_ndcg_bll_c{suffix}"] = means
    return found


class ClueFinder:
    """Reads from posts what the product reads from its database."""

    def __init__(self, group: WeighedGroup) -> None:
        self._group = group
        self._uses = Counter(tag for tag, _ in sorted(group.weights))
        self._commonest = dict(self._uses.most_common(suggesting.GROUP_FAVOURITES))
        self._heaviest_first: dict[int, list[int]] = defaultdict(list)
        for tag, resource in sorted(group.weights, key=lambda pair: (-group.weights[pair], pair)):
            self._heaviest_first[tag].append(resource)

    def clues(self, post: Post) -> Clues[int]:
        tags_on = self._group.tags_on
        latest = sorted(self._group.posts_of[post.person], key=lambda past: -past.day)
        history = [
            PastPost(past.tags, post.day - past.day, tags_on[past.resource] - Counter(past.tags))
            for past in latest[: suggesting.HISTORY_POSTS]
        ]
        here = tags_on[post.resource]
        neighbours = {
            resource
            for tag in suggesting.leading_tags(here)
            for resource in self._heaviest_first[tag][: suggesting.RESOURCES_PER_LEADING_TAG]
        } - {post.resource}
        at_hand = {*here, *(tag for past in history for tag in past.tags)}
        favourites = self._commonest | {tag: self._uses[tag] for tag in at_hand}
        return Clues(history, here, [tags_on[each] for each in neighbours], favourites)


def bll_c(
    group: Group,
    post: Post,
    *,
    decay: float,
    habit_share: float,
    scale: Callable[[Sequence[float]], Sequence[float]],
) -> Mapping[int, float]:
    """Kowald et al. (2014): base-level activation, mixed with the resource's commonest tags.

    They scale both parts by softmax. Tuning may take plain shares instead.
    """
    activation: dict[int, float] = defaultdict(float)
    for past in group.posts_of[post.person]:
        for tag in past.tags:
            activation[tag] += (1 + max(post.day - past.day, 0)) ** -decay
    scores: dict[int, float] = defaultdict(float)
    # The softmax of logarithms, which is what the paper takes of activations, is their share.
    for tag, value in zip(activation, _shares([*activation.values()]), strict=True):
        scores[tag] += habit_share * value
    if here := group.tags_on[post.resource]:
        for tag, value in zip(here, scale([*here.values()]), strict=True):
            scores[tag] += (1 - habit_share) * value
    return scores


def _softmax(values: Sequence[float]) -> Sequence[float]:
    return list(softmax(values))


def _shares(values: Sequence[float]) -> Sequence[float]:
    total = sum(values)
    return [value / total for value in values]


def _scores(split: Split, suggest: Suggester) -> dict[int, float]:
    scores = {}
    for person, (post,) in split.hidden.items():
        found = suggest(Post(person, post.resource, (), post.day))
        scores[person] = ndcg(best_first([*found], [*found.values()], SHOWN), post.tags, SHOWN)
    return scores


def _mean(scores: Mapping[int, float]) -> float:
    return float(np.mean([*scores.values()] or [0]))
