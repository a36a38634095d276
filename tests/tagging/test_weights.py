from math import exp, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.tagging.methods.meanings import meanings_of
from apps.tagging.methods.weights import contributions, expertise, tag_weights

positions, ratings, expertises = st.integers(1, 200), st.integers(1, 5), st.floats(1, 20)
pairs = st.tuples(st.integers(0, 2), st.integers(0, 2))


@pytest.mark.parametrize(
    ("tag", "depth"),
    [
        ("entity", 1),
        ("animal", 7),
        ("dog", 9),
        ("dogs", 9),
        ("geese", 14),
        ("golden retriever", 13),
    ],
)
def test_depth_counts_the_nodes_up_to_wordnets_root(tag, depth):
    assert meanings_of(tag)[0].depth == depth


@pytest.mark.parametrize("tag", ["zxqv", "quickly", "犬"])
def test_only_wordnets_nouns_have_a_depth(tag):
    assert meanings_of(tag) == []


def test_expertise_is_the_mean_of_the_known_depths_or_one():
    assert [expertise(depths) for depths in ([4, nan, 8], [nan], [])] == [6, 1, 1]


@given(st.lists(st.tuples(pairs, positions, ratings, expertises), min_size=1))
def test_a_weight_is_the_sum_over_the_people_who_agree(uses):
    expected = [
        sum(exp(-min(i, 10) / 10) * e ** (r / 5) for other, i, r, e in uses if other == pair)
        for pair, *_ in uses
    ]

    assert tag_weights(*zip(*uses, strict=True)) == pytest.approx(expected)


@given(positions, ratings, expertises)
def test_earlier_surer_and_more_expert_tags_never_weigh_less(position, rating, expert):
    weight = contributions(position, rating, expert)

    assert contributions(position + 1, rating, expert) <= weight
    assert contributions(position, rating + 1, expert) >= weight
    assert contributions(position, rating, expert + 1) > weight
