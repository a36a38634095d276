import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.search.methods.cqql import And, Not, Or, evaluate
from apps.search.methods.query import Condition, Query

degrees = st.lists(st.floats(0, 1), min_size=3, max_size=3)
formulas = st.recursive(
    st.integers(0, 2),
    lambda inner: (
        st.builds(Not, inner)
        | st.builds(And, st.tuples(inner, inner))
        | st.builds(Or, st.tuples(inner, inner))
    ),
    max_leaves=4,
)


@given(degrees)
def test_the_connectives_are_those_of_the_paper(values):
    a, b, _ = values

    assert evaluate(Not(0), values) == pytest.approx(1 - a)
    assert evaluate(And((0, 1)), values) == pytest.approx(a * b)
    assert evaluate(Or((0, 1)), values) == pytest.approx(a + b - a * b)


@pytest.mark.parametrize(("both", "either"), [(And, Or), (Or, And)])
@given(formulas, formulas, formulas, degrees)
def test_the_boolean_laws_hold(both, either, a, b, c, values):
    laws = {
        "idempotence": (both((a, a)), a),
        "commutativity": (both((a, b)), both((b, a))),
        "associativity": (both((a, both((b, c)))), both((both((a, b)), c))),
        "distributivity": (both((a, either((b, c)))), either((both((a, b)), both((a, c))))),
        "absorption": (both((a, either((a, b)))), a),
        "De Morgan": (Not(both((a, b))), either((Not(a), Not(b)))),
        "double negation": (Not(Not(a)), a),
        "complement": (both((a, Not(a))), either(())),
    }

    for law, (left, right) in laws.items():
        assert evaluate(left, values) == pytest.approx(evaluate(right, values), abs=1e-9), law


def holds(formula, truths):
    match formula:
        case Not(operand):
            return not holds(operand, truths)
        case And(operands):
            return all(holds(operand, truths) for operand in operands)
        case Or(operands):
            return any(holds(operand, truths) for operand in operands)
    return truths[formula]


@given(formulas)
def test_yes_or_no_conditions_give_ordinary_logic(formula):
    for truths in itertools.product((0, 1), repeat=3):
        assert evaluate(formula, truths) == holds(formula, truths)


def score(formula, values, weights, graded=(True, True, True)):
    query = Query([Condition("", None, is_graded) for is_graded in graded], formula)
    return query.scores(np.array(values)[:, None], np.array(weights, float))[0]


@given(formulas, degrees)
def test_a_weight_of_one_means_fully(formula, values):
    assert score(formula, values, [1, 1, 1]) == pytest.approx(evaluate(formula, values))


@pytest.mark.parametrize("connective", [And, Or])
@pytest.mark.parametrize("operand", [2, Not(2)])
@given(degrees)
def test_a_weight_of_zero_means_ignored(connective, operand, values):
    with_it = score(connective((0, 1, operand)), values, [1, 1, 0])

    assert with_it == pytest.approx(evaluate(connective((0, 1)), values))


@given(degrees, st.floats(0, 1))
def test_a_weight_between_softens_its_operand(values, weight):
    a, b, _ = values

    assert score(And((0, 1)), values, [1, weight, 1]) == pytest.approx(a * (1 - weight * (1 - b)))
    assert score(Or((0, 1)), values, [1, weight, 1]) == pytest.approx(a + (1 - a) * weight * b)


def test_no_weight_softens_a_yes_or_no_condition():
    assert score(And((0, 1)), [0, 1, 1], [0, 0, 0], graded=(False, True, True)) == 0
