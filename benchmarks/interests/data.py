"""A folder of the Tags layout, and the ways in which it is split."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from apps.tagging.spelling import canonical, tag_key

SEED = 0
EVALUATED_FROM = 20
"""Posts that a person needs to be evaluated."""
_SECONDS_A_DAY = 86_400


@dataclass(frozen=True, eq=False)
class Post:
    person: int
    resource: int
    tags: tuple[int, ...]
    day: float


@dataclass(frozen=True)
class Tagging:
    histories: list[list[Post]]
    """Each person's posts, in the file's order."""
    spellings: list[str]
    """The commonest spelling of each tag."""
    resources: int


@dataclass(frozen=True)
class Split:
    visible: list[list[Post]]
    hidden: dict[int, list[Post]]

    def shuffled(self) -> list[Post]:
        """What methods get. They have the times, and nothing of the file's order."""
        posts = [post for history in self.visible for post in history]
        return [posts[n] for n in np.random.default_rng(SEED).permutation(len(posts))]


def load(folder: Path) -> Tagging:
    with (folder / "assignments.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if canonical(row["tag"])]
    resources = _random_numbers(row["resource"] for row in rows)
    tags = _random_numbers(tag_key(row["tag"]) for row in rows)
    spellings: list[Counter[str]] = [Counter() for _ in tags]
    grouped: dict[str, dict[str, list[dict[str, str]]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        grouped[row["user"]][row["resource"]].append(row)
        spellings[tags[tag_key(row["tag"])]][row["tag"]] += 1
    histories = [
        [
            Post(
                person,
                resources[resource],
                tuple(sorted({tags[tag_key(row["tag"])] for row in post})),
                datetime.fromisoformat(post[0]["time"]).replace(tzinfo=UTC).timestamp()
                / _SECONDS_A_DAY,
            )
            for resource, post in posts.items()
        ]
        for person, posts in enumerate(grouped.values())
    ]
    commonest = [canonical(counts.most_common(1)[0][0]) for counts in spellings]
    return Tagging(histories, commonest, len(resources))


def hide_last_fifth(histories: Sequence[list[Post]]) -> Split:
    counts = [round(len(posts) / 5) if len(posts) >= EVALUATED_FROM else 0 for posts in histories]
    return _hide(histories, counts)


def hide_last_post(histories: Sequence[list[Post]]) -> Split:
    """Of everyone who has an earlier one."""
    return _hide(histories, [int(len(posts) > 1) for posts in histories])


def _hide(histories: Sequence[list[Post]], counts: Sequence[int]) -> Split:
    cuts = [(posts, len(posts) - count) for posts, count in zip(histories, counts, strict=True)]
    return Split(
        [posts[:cut] for posts, cut in cuts],
        {person: posts[cut:] for person, (posts, cut) in enumerate(cuts) if posts[cut:]},
    )


def _random_numbers(names: Iterable[str]) -> dict[str, int]:
    """Numbers that say nothing, so that breaking ties by them breaks ties at random."""
    distinct = sorted(set(names))
    numbers = np.random.default_rng(SEED).permutation(len(distinct)).tolist()
    return dict(zip(distinct, numbers, strict=True))
