import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from apps.attributes.methods.implicit import Implied, Said, implied_labels
from apps.attributes.methods.model import Model, unit

AXES = np.eye(8, dtype=np.float32)
LIBRARY = np.array([unit(row) for row in np.random.default_rng(0).normal(size=(300, 8))])
FORMAL, ELEGANT, CASUAL, RED = range(4)
MODELS = [
    Model(unit(direction))
    for direction in (AXES[0], AXES[0] + 0.3 * AXES[1], -AXES[0] + 0.3 * AXES[2], AXES[3])
]
LOW, MIDDLE, HIGH = range(3)
PHOTOS = np.array([unit(level * AXES[0] + AXES[7]) for level in (-0.5, 0, 0.5)])


def implied(*said, found=None, library=LIBRARY):
    return set(implied_labels([Said(*each) for each in said], MODELS, PHOTOS, library, found=found))


def test_a_target_between_two_photos_orders_them():
    assert implied((FORMAL, LOW, True), (FORMAL, HIGH, False)) == {
        Implied(FORMAL, HIGH, LOW, "transitivity")
    }


def test_an_order_that_the_model_denies_is_a_contradiction():
    assert implied((FORMAL, HIGH, True), (FORMAL, LOW, False)) == {
        Implied(FORMAL, LOW, HIGH, "contradiction")
    }


def test_correlated_attributes_contradict_each_other():
    assert implied((FORMAL, HIGH, True), (ELEGANT, LOW, False)) == {
        Implied(FORMAL, LOW, HIGH, "contradiction"),
        Implied(ELEGANT, LOW, HIGH, "contradiction"),
    }


def test_opposite_attributes_contradict_each_other():
    assert implied((FORMAL, HIGH, True), (CASUAL, LOW, True)) == {
        Implied(FORMAL, LOW, HIGH, "contradiction"),
        Implied(CASUAL, HIGH, LOW, "contradiction"),
    }


def test_statements_that_can_both_hold_imply_nothing():
    assert not implied((FORMAL, HIGH, True), (RED, LOW, False))
    assert not implied((FORMAL, LOW, True), (ELEGANT, HIGH, False))
    assert not implied((FORMAL, LOW, True), (FORMAL, HIGH, True))


def test_finding_it_makes_every_statement_a_label():
    assert implied((FORMAL, LOW, True), (RED, HIGH, False), found=MIDDLE) == {
        Implied(FORMAL, MIDDLE, LOW, "found"),
        Implied(RED, HIGH, MIDDLE, "found"),
    }


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2), st.booleans()), max_size=8),
    st.none() | st.integers(0, 2),
    st.sampled_from([0, 1, 2, 300]),
)
def test_each_pair_of_different_photos_gets_one_label_at_most(said, found, size):
    labels = implied(*said, found=found, library=LIBRARY[:size])
    assert all(label.more != label.less for label in labels)
    assert len(labels) == len({(x.attribute, frozenset((x.more, x.less))) for x in labels})
