import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr

from apps.search.lessons import summarise
from apps.search.methods.cqql import And, Not, Or
from apps.search.methods.likeness import like_subject
from apps.search.methods.order import Preference
from apps.search.methods.query import Condition, Pictures, Query
from apps.search.methods.slopes import scores_and_slopes, scores_at_corners
from apps.search.methods.weighting import best_addition, learn_weights

formulas = st.recursive(
    st.integers(0, 3),
    lambda inner: (
        inner.map(Not)
        | st.lists(inner, min_size=2, max_size=3).map(tuple).map(And)
        | st.lists(inner, min_size=2, max_size=3).map(tuple).map(Or)
    ),
    max_leaves=7,
)
seeded = settings(derandomize=True, deadline=None, max_examples=30)


def condition(scores, label="", **options):
    return Condition(label, lambda pictures: np.asarray(scores)[pictures.ids], **options)


def pictures(count):
    return Pictures(np.arange(count), np.eye(count, dtype="f4"), np.ones((count, 1), "f4"))


def learn(query, *pairs):
    preferences = [Preference(*pair) for pair in pairs]
    return learn_weights(query, pictures(np.max(pairs) + 1), preferences)


def pairs_of(preferences):
    return sorted((each.better, each.worse) for each in preferences)


def corners_of(query):
    corners = np.ones((2 ** len(query.graded), len(query.conditions)))
    corners[:, query.graded] = list(itertools.product((0, 1), repeat=len(query.graded)))
    return corners


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("formula", [And((0, 1, 2, 3)), Or((0, 1, 2, 3)), And((0, Not(1), 2, 3))])
def test_hidden_weights_ranking_is_recovered_from_preferences_alone(seed, formula):
    rng = np.random.default_rng(seed)
    values = rng.random((4, 500))
    query = Query([condition(row) for row in values], formula)
    hidden = rng.permutation([0.05, 0.35, 0.65, 0.95])
    truth = query.scores(values, hidden)
    pairs = [sorted(pair, key=lambda i: -truth[i]) for pair in np.arange(400).reshape(-1, 2)]

    weights = learn(query, *pairs).weights

    assert weights.argsort().tolist() == hidden.argsort().tolist()
    assert spearmanr(query.scores(values, weights)[400:], truth[400:]).statistic > 0.95


@pytest.mark.parametrize("idle", [0, 24])
def test_redundant_useful_and_impossible_preferences_are_told_apart(idle):
    query = Query.all_of(
        [
            condition([0.9, 0.2, 0.9, 0.2, 0.1, 0.8]),
            condition([0.9, 0.2, 0.2, 0.9, 0.1, 0.8]),
            *[condition([0.7] * 6)] * idle,
        ]
    )

    learned = learn(query, (0, 1), (2, 3), (4, 5))

    assert (pairs_of(learned.useful), pairs_of(learned.impossible)) == ([(2, 3)], [(4, 5)])
    assert learned.weights[0] > learned.weights[1]
    assert learned.weights == pytest.approx(learn(query, (2, 3)).weights, abs=1e-3)
    assert learn(query, (0, 1)).weights.tolist() == query.starting_weights.tolist()


def test_a_preference_that_follows_from_others_is_dropped():
    query = Query.all_of([condition([0.9, 0.5, 0.1]), condition([0.1, 0.5, 0.9])])

    assert pairs_of(learn(query, (0, 1), (1, 2), (0, 2)).useful) == [(0, 1), (1, 2)]


def test_what_a_filter_decides_is_neither_learned_from_nor_reported():
    query = Query.all_of([condition([0, 1], is_graded=False), condition([0.9, 0.1])])

    learned = learn(query, (0, 1))

    assert learned.useful == learned.impossible == []


@seeded
@given(formulas, st.integers(0, 99), st.sampled_from([0, 4]))
def test_impossible_is_said_only_when_true(formula, seed, added):
    values = np.random.default_rng(seed).random((4 + added, 20))
    query = Query([condition(row) for row in values[:4]], formula)
    query = query.and_also([condition(np.full(20, 0.5))] * added)

    learned = learn(query, *np.arange(20).reshape(-1, 2))

    scores = query.scores(query.measure(pictures(20)), corners_of(query))
    for each in learned.impossible:
        assert (scores[:, each.better] <= scores[:, each.worse] + 1e-12).all()


@seeded
@given(formulas, st.integers(0, 99))
def test_the_learner_scores_as_the_query_does_and_has_the_right_slopes(formula, seed):
    rng = np.random.default_rng(seed)
    values = np.vstack([rng.random((3, 6)), rng.integers(2, size=6)])
    query = Query([*map(condition, values[:3]), condition(values[3], is_graded=False)], formula)
    weights, own = rng.uniform(0.1, 0.9, 4), np.eye(4)

    scores, slopes = scores_and_slopes(query, values, weights)

    assert scores == pytest.approx(query.scores(values, weights))
    ends = [query.scores(values, np.where(own, end, weights)) for end in (0, 1)]
    assert slopes == pytest.approx(ends[1] - ends[0], abs=1e-9)
    corners = corners_of(query)
    assert scores_at_corners(query, values, corners) == pytest.approx(query.scores(values, corners))


def test_the_largest_query_learns_from_the_newest_of_very_many_preferences():
    values = np.random.default_rng(0).random((26, 200))
    formula = And((Or((0, 1, 2, 3)), *range(26)))
    preferences = [Preference(2 * time, 2 * time + 1, time) for time in range(100)]

    learned = learn_weights(Query([*map(condition, values)], formula), pictures(200), preferences)

    assert preferences[-1] in learned.useful
    assert preferences[0] not in learned.useful


def test_the_addition_is_one_with_which_the_preference_holds():
    query, unmet = Query.all_of([condition([0.1, 0.9])]), Preference(0, 1)
    against, idle, decisive = condition([0.1, 0.9]), condition([0.5, 0.5]), condition([0.9, 0.1])

    assert best_addition(query, pictures(2), [unmet], unmet, [against, decisive, idle]) == 1
    assert best_addition(query, pictures(2), [unmet], unmet, [against, idle]) is None


def test_a_picture_is_no_evidence_for_likeness_to_itself():
    example, words = pictures(2).vectors[0], condition([0.2, 0.9], "words")
    by_example = Query.all_of([words, like_subject(example, "subject", is_typed=False)])
    typed = Query.all_of([words, like_subject(example, "like photo 0")])

    assert learn(by_example, (0, 1)).useful == []
    assert learn(typed, (0, 1)).supported == []


@pytest.mark.parametrize(
    ("pair", "summary"),
    [
        ((0, 1), "Colour matters most to you here."),
        ((1, 0), "Subject matters most to you here."),
        ((1, 2), ""),
        ((3, 4), "Colour matters more than at first."),
    ],
)
def test_the_lesson_names_only_what_the_preferences_speak_for(pair, summary):
    query = Query.all_of(
        [
            condition([0.1, 0.8, 0.1, 0.8, 0.8], "subject"),
            condition([0.8, 0.1, 0.1, 0.9, 0.1], "colour", weight=0.3),
            condition([0.3, 0.3, 0.3, 0.25, 0.3], "layout", weight=0.2),
        ]
    )

    assert summarise(query, learn(query, pair)) == summary
