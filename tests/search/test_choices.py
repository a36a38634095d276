import numpy as np
import pytest

from apps.search.methods.choices import Choices
from apps.search.methods.judgements import Judgements
from apps.search.methods.query import Condition, Pictures, Query
from apps.search.methods.ranking import Evidence
from apps.search.methods.statements import Statements

KINDS, EACH = 10, 20
KIND = np.arange(KINDS * EACH) % KINDS
PAGE = list(range(24))


@pytest.fixture(scope="module")
def photos():
    """Ten kinds of photo, which like real vectors all share one direction."""
    rng = np.random.default_rng(0)
    vectors = 1.5 + rng.normal(size=(KINDS, 64))[KIND] + 0.7 * rng.normal(size=(len(KIND), 64))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return Pictures(np.arange(len(KIND)), vectors.astype("f4"), np.ones((len(KIND), 100), "f4"))


def placed(*rings, outside=(), shown=PAGE, after=None, time=1):
    return (after or Judgements()).with_rings(rings, outside, time=time, shown=shown)


def choices(photos, judgements):
    return Choices(judgements, photos.only(list(judgements.mentioned)), photos.vectors)


def by_kind(photos, judgements):
    return np.bincount(KIND, choices(photos, judgements).log_likelihood(photos)) / EACH


def ranked(photos, judgements, *conditions):
    nothing_said = Statements([], [], photos.vectors[:0], photos.vectors)
    mentioned = photos.only(list(judgements.mentioned))
    evidence = Evidence(
        Query.all_of(conditions), nothing_said, judgements, mentioned, photos.vectors
    )
    return evidence.rank(photos).order


def test_no_judgements_say_nothing(photos):
    nothing = choices(photos, Judgements())

    assert nothing.pull == 0
    assert not nothing.log_likelihood(photos).any()


@pytest.mark.parametrize("shown", [PAGE, []])
def test_a_placement_pulls_its_kind_forward_or_pushes_it_away(photos, shown):
    assert by_kind(photos, placed([3], shown=shown)).argmax() == 3
    assert by_kind(photos, placed(outside=[3], shown=shown)).argmin() == 3


def test_an_inner_ring_counts_for_more(photos):
    assert by_kind(photos, placed([3], [5])).argsort()[-2:].tolist() == [5, 3]


def test_a_pair_favours_one_kind_over_the_other_unless_it_is_in_a_cycle(photos):
    pair = Judgements().with_pair(3, 5, time=1)

    assert by_kind(photos, pair).argsort()[[0, -1]].tolist() == [5, 3]
    assert not by_kind(photos, pair.with_pair(5, 3, time=2)).any()


def test_what_was_passed_over_counts_against_its_kind(photos):
    assert (
        by_kind(photos, placed([3], shown=[3, 5]))[5] < by_kind(photos, placed([3], shown=[3]))[5]
    )


def test_one_wrong_placement_is_outweighed(photos):
    kinds = by_kind(photos, placed([3, 13, 23], outside=[33], shown=range(40)))

    assert kinds.argmax() == 3


def test_turning_down_matches_reorders_them_and_keeps_them_first(photos):
    third_kind = Condition("kind", lambda shown: np.where(KIND[shown.ids] == 3, 0.9, 0.005))
    refused = [3, 13, 23, 33, 43]

    order = ranked(photos, placed(outside=refused, shown=range(50)), third_kind)

    assert (KIND[order[: EACH - len(refused)]] == 3).all()
    assert sorted(order[-len(refused) :]) == refused


def test_the_pull_shortlists_the_best_photos(photos):
    judgements = placed([3], [5], outside=[7])
    judgements = placed(
        [3, 43], [5], outside=[7, 41], shown=range(30, 54), after=judgements, time=2
    )
    model = choices(photos, judgements)

    best = np.argsort(-model.log_likelihood(photos))[:10]

    assert set(best) <= set(np.argsort(-photos.vectors @ model.pull)[:30])


def test_a_photos_score_does_not_depend_on_the_other_candidates(photos):
    model = choices(photos, placed([3], outside=[5], shown=range(60)))

    alone = model.log_likelihood(photos.only([70, 80]))

    assert alone == pytest.approx(model.log_likelihood(photos)[[70, 80]], abs=1e-4)


@pytest.mark.parametrize("ids", [[0, 1], [0, 0], [0] * 40])
def test_a_library_of_two_photos_or_of_copies_is_ranked(photos, ids):
    tiny = Pictures(np.arange(len(ids)), photos.vectors[ids], photos.looks[ids])

    order = ranked(tiny, placed([0], outside=[1], shown=range(len(ids))))

    assert len(order) == len(ids)
    assert order[-1] == 1
