import numpy as np
import pytest

from apps.search.methods.matching import (
    EXAMPLE_PULL,
    STOCK_TEXTS,
    TEXT_PULL,
    example_match,
    text_direction,
    text_match,
)

# A text direction is up to 1.5 long.
COSINES = np.linspace(-1.5, 1.5, 3001, dtype=np.float32)


@pytest.mark.parametrize("match", [text_match, example_match])
def test_a_match_rises_and_is_never_zero(match):
    scores = match(COSINES)

    assert scores.dtype == np.float64
    assert ((scores > 0) & (scores <= 1)).all()
    assert (np.diff(scores) >= 0).all()


@pytest.mark.parametrize(("match", "most"), [(text_match, 0.25), (example_match, 1)])
def test_a_match_keeps_the_order_of_all_cosines_that_occur(match, most):
    assert (np.diff(match(COSINES[most >= COSINES])) > 0).all()


@pytest.mark.parametrize(
    ("match", "unrelated", "same_subject"), [(text_match, 0.005, 0.09), (example_match, 0.57, 0.85)]
)
def test_typical_cosines_fall_on_the_right_side_of_a_half(match, unrelated, same_subject):
    assert match(unrelated) < 0.1
    assert match(same_subject) > 0.8


@pytest.mark.parametrize(
    ("match", "pull"), [(text_match, TEXT_PULL), (example_match, EXAMPLE_PULL)]
)
def test_the_pull_is_the_slope_where_the_good_matches_end(match, pull):
    scores = match(COSINES)

    slope = np.gradient(np.log(scores), COSINES)[np.abs(scores - 0.5).argmin()]

    assert slope == pytest.approx(pull, rel=0.1)


def test_a_query_needs_one_new_text_and_discounts_what_suits_any_caption():
    new = []

    def text_vector(text):
        if text not in STOCK_TEXTS:
            new.append(text)
        return np.array([0, 1] if text in STOCK_TEXTS else [1, 0], np.float32)

    direction = text_direction(" a {red} kite. ", text_vector)

    assert new == ["this is a photo of a {red} kite."]
    assert direction.dtype == np.float32
    assert direction[0] > 0 > direction[1]
