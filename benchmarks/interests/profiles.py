"""How specific a profile is, and how well it foretells the person's later tags."""

import numpy as np

from apps.profiles.methods.strength import RANKINGS, Uses, strengths
from apps.tagging.methods import wordnet
from benchmarks.interests.data import Tagging, hide_last_fifth
from benchmarks.interests.group import WeighedGroup
from benchmarks.interests.measures import best_first, ndcg

DEEPEST_OF, SHOWN = 5, 10


def figures(data: Tagging) -> dict[str, float]:
    split = hide_last_fifth(data.histories)
    group = WeighedGroup(split.shuffled(), data.spellings)
    uses = {person: _uses(group, person) for person in split.hidden}
    depth, foresight = {}, {}
    for name, ranking in RANKINGS.items():
        depths, scores = [], []
        for person, later in split.hidden.items():
            top = best_first(*strengths(uses[person], ranking), SHOWN)
            scores.append(ndcg(top, {tag for post in later for tag in post.tags}, SHOWN))
            if known := [d for tag in top[:DEEPEST_OF] if (d := yardstick(data.spellings[tag]))]:
                depths.append(np.mean(known))
        foresight[name] = float(np.mean(scores))
        if depths:
            depth[name] = float(np.mean(depths))

    found = {}
    for name, suffix in (("strength", ""), ("classic", "_classic")):
        if name in depth and "popularity" in depth:
            found[f"depth_gain{suffix}"] = depth[name] - depth["popularity"]
        if foresight["popularity"]:
            found[f"ndcg_ratio{suffix}"] = foresight[name] / foresight["popularity"]
    found |= {f"depth_{name}": value for name, value in depth.items()}
    return found | {f"ndcg_{name}": value for name, value in foresight.items()}


def yardstick(tag: str) -> int | None:
    """The depth of the whole tag's first noun sense, with no help from separators or context."""
    singulars = wordnet.irregular_singulars(tag) or wordnet.regular_singulars(tag)
    for form in (tag, *singulars):
        for sense in wordnet.senses(form):
            if form in map(str.lower, sense.words):
                return wordnet.depth(sense)
    return None


def _uses(group: WeighedGroup, person: int) -> Uses:
    pairs = [(tag, post) for post in group.posts_of[person] for tag in post.tags]
    return Uses(
        tags=np.array([tag for tag, _ in pairs]),
        resources=np.array([post.resource for _, post in pairs]),
        contributions=np.full(len(pairs), group.contribution(person)),
        weights=np.array([group.weights[tag, post.resource] for tag, post in pairs]),
        depths=np.array([group.depths[person][tag] for tag, _ in pairs]),
        days=np.array([post.day for _, post in pairs]),
    )
