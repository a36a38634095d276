import csv

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.profiles.methods.feed import Community
from apps.profiles.methods.strength import RANKINGS, Uses, strengths
from apps.profiles.methods.trends import MAX_PERIODS, courses
from benchmarks.runs.interests import run

depths = st.floats(1, 20) | st.just(np.nan)
rows = st.tuples(st.integers(0, 3), st.floats(0.1, 9), st.floats(0, 99), depths, st.floats(0, 5000))


def uses_of(table):
    """From rows of tag, own contribution, other people's, depth and day."""
    tags, own, others, depth, days = map(np.array, zip(*table, strict=True))
    return Uses(tags, np.arange(len(tags)), own, own + others, depth, days)


@given(st.lists(rows, min_size=1))
def test_classic_sums_weights_and_popularity_counts_uses(table):
    uses = uses_of(table)

    tags, classic = strengths(uses, RANKINGS["classic"])
    _, popularity = strengths(uses, RANKINGS["popularity"])
    _, strength = strengths(uses, RANKINGS["strength"])

    assert classic == pytest.approx([uses.weights[uses.tags == tag].sum() for tag in tags])
    assert popularity.tolist() == [(uses.tags == tag).sum() for tag in tags]
    assert (strength > 0).all()
    assert all(len(course.shares) <= MAX_PERIODS for course in courses(uses).values())


def test_strength_prefers_the_recent_and_the_specific_and_keeps_unknown_tags():
    uses = uses_of([(0, 1, 0, 8, 0), (1, 1, 0, 8, 9), (2, 1, 0, np.nan, 9), (3, 1, 0, 12, 9)])

    old, plain, unknown, specific = strengths(uses, RANKINGS["strength"])[1]

    assert old < plain == unknown < specific


def test_a_crowd_does_not_swamp_a_habit():
    uses = uses_of([(0, 1, 50, 8, 0), (1, 1, 0, 8, 0), (1, 1, 0, 8, 0)])

    assert strengths(uses, RANKINGS["classic"])[1].argmax() == 0
    assert strengths(uses, RANKINGS["strength"])[1].argmax() == 1


def test_the_feed_finds_the_missing_square_of_a_checkerboard():
    squares = [(p, r) for p in range(10) for r in range(10) if p % 2 == r % 2 and p != r]
    people, resources = np.array(squares).T
    community = Community(people, resources, resources % 2, np.zeros(len(people)))

    assert [community.picks(person, 1)[0].resource for person in range(10)] == list(range(10))
    assert community.picks(0, 1, seen=[0], muted=[0])[0].tags == []


def test_the_benchmark_takes_any_folder_of_its_layout(tmp_path):
    random = np.random.default_rng(0)
    with (tmp_path / "assignments.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["user", "resource", "tag", "time"])
        for person in "abcdef":
            for day, page in enumerate(random.permutation(40)[:25], 1):
                tag = ["dog", "beagle", "zxqv"][page % 3]
                writer.writerow([person, f"page{page}", tag, f"2020-01-{day:02}T12:00:00"])

    figures = run(tmp_path)

    assert {"depth_gain", "ndcg_ratio", "suggest_ratio", "feed_ratio"} <= figures.keys()
    assert np.isfinite([*figures.values()]).all()
