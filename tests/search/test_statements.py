import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Model
from apps.search.methods.statements import Statements

OPEN, SHINY, SNOWY, OTHER = range(4)
AXES = np.eye(5, dtype=np.float32)
SPREAD = 0.03


def photos_at(*levels):
    """Unit vectors at these levels of the first attributes, in standard deviations."""
    rows = SPREAD * np.array([np.pad(row, (0, 4 - len(row))) for row in levels])
    return np.column_stack([rows, np.sqrt(1 - (rows**2).sum(axis=1))]).astype(np.float32)


def models(reliability=0.8):
    return [Model(AXES[attribute], reliability) for attribute in (OPEN, SHINY, SNOWY)]


LIBRARY = photos_at(*np.random.default_rng(0).standard_normal((400, 4)))
AVERAGE = photos_at([0, 0, 0, 1])
BY_OPENNESS = photos_at(*[[level] for level in np.linspace(-3, 3, 13)])

histories = st.lists(
    st.tuples(st.builds(Said, st.integers(0, 2), st.integers(0, 9), st.booleans()), st.booleans()),
    max_size=50,
)


def from_history(history, library=LIBRARY, reliability=0.8):
    said, prompted = [each for each, _ in history], [each for _, each in history]
    return Statements(models(reliability), said, LIBRARY, library, prompted, query=50 * AXES[OPEN])


@pytest.mark.parametrize("known", [[], models()])
def test_nothing_said_changes_nothing(known):
    statements = Statements(known, [], LIBRARY[:0], LIBRARY)

    assert not statements.log_likelihood(LIBRARY).any()
    assert statements.pull.shape == (5,)
    assert not statements.pull.any()
    assert statements.agreement(LIBRARY).shape == (400, 0)


@pytest.mark.parametrize("prompted", [False, True])
@pytest.mark.parametrize(("more", "sign"), [(True, 1), (False, -1)])
def test_one_statement_orders_photos_along_its_attribute(more, sign, prompted):
    statements = Statements(models(), [Said(OPEN, 0, more)], AVERAGE, LIBRARY, [prompted])

    assert (sign * np.diff(statements.log_likelihood(BY_OPENNESS)) > 0).all()
    assert sign * statements.pull[OPEN] > 0.99 * np.linalg.norm(statements.pull)


def test_the_pull_is_in_log_likelihood_per_cosine():
    statements = Statements(models(), [Said(OPEN, 0, True)], AVERAGE, LIBRARY)

    slope, _ = np.polyfit(BY_OPENNESS[:, OPEN], statements.log_likelihood(BY_OPENNESS), 1)

    assert 0.5 < statements.pull[OPEN] / slope < 2


def test_two_statements_bracket_the_wanted_level():
    references = photos_at([-0.5, 0, 0, 1], [2.5, 0, 0, 1])
    said = [Said(OPEN, 0, True), Said(OPEN, 1, False)]

    scores = Statements(models(), said, references, LIBRARY).log_likelihood(BY_OPENNESS)

    assert BY_OPENNESS[scores.argmax(), OPEN] == pytest.approx(SPREAD)


@settings(deadline=None, derandomize=True, max_examples=40)
@given(histories, st.sampled_from([0, 1, 2, 400]), st.sampled_from([-1, 0, 0.5, 1]))
def test_all_is_finite_for_any_history_library_and_reliability(history, size, reliability):
    statements = from_history(history, LIBRARY[:size], reliability)
    photos = np.vstack([LIBRARY, AXES, -AXES, 0 * AXES])

    assert np.isfinite(statements.log_likelihood(photos)).all()
    assert np.isfinite(statements.pull).all()
    assert (np.abs(statements.agreement(photos) - 0.5) <= 0.5).all()
    assert statements.log_likelihood(photos[:0]).shape == (0,)


@settings(deadline=None, derandomize=True, max_examples=40)
@given(histories, st.data())
def test_the_order_of_statements_does_not_matter(history, data):
    one, other = from_history(history), from_history(data.draw(st.permutations(history)))

    assert one.log_likelihood(LIBRARY) == pytest.approx(other.log_likelihood(LIBRARY))
    assert one.pull == pytest.approx(other.pull, abs=1e-3)


def test_a_photo_scores_the_same_in_any_company():
    statements = Statements(models(), [Said(OPEN, 3, True)], LIBRARY, LIBRARY)

    alone = [statements.log_likelihood(LIBRARY[[row]])[0] for row in range(5)]

    assert alone == pytest.approx(statements.log_likelihood(LIBRARY)[:5], abs=1e-4)


def test_a_wrong_statement_is_outvoted():
    target = photos_at([2, 2, -2])
    right = [Said(OPEN, 0, True), Said(SHINY, 0, True), Said(SNOWY, 0, False)] * 2
    statements = Statements(models(), [*right, Said(OPEN, 0, False)], AVERAGE, LIBRARY)

    assert (statements.log_likelihood(LIBRARY) > statements.log_likelihood(target)).mean() < 0.05


def test_saying_it_again_adds_less_because_the_models_error_persists():
    def evidence(times):
        said = [Said(OPEN, 0, True)] * times
        statements = Statements(models(0.6), said, AVERAGE, LIBRARY, [True] * times)
        return np.ptp(statements.log_likelihood(photos_at([-1], [1])))

    assert evidence(1) < evidence(10) < 4 * evidence(1)


def test_a_reliable_model_counts_for_more():
    def evidence(reliability):
        statements = Statements(models(reliability), [Said(OPEN, 0, True)], AVERAGE, LIBRARY)
        return np.ptp(statements.log_likelihood(photos_at([-1], [1])))

    assert evidence(0.9) > 2 * evidence(0.4)


def test_only_a_named_difference_is_taken_to_be_the_largest():
    photos = photos_at([2.5, 0], [1.5, 0], [2.5, 3])
    said = [Said(OPEN, 0, True)]

    named = Statements(models(), said, AVERAGE, LIBRARY).log_likelihood(photos)
    answered = Statements(models(), said, AVERAGE, LIBRARY, [True]).log_likelihood(photos)

    assert named[0] - named[1] > 2 * (answered[0] - answered[1])
    assert named[0] > named[2] + 0.1
    assert answered[0] == pytest.approx(answered[2])


def test_a_photo_is_not_more_open_than_itself():
    statements = Statements(models(), [Said(OPEN, 0, True)], AVERAGE, LIBRARY)

    itself, as_open = statements.log_likelihood(np.vstack([AVERAGE, photos_at([0, 0, 0, -1])]))

    assert itself < as_open - 1


def test_a_statement_overrules_only_the_part_of_the_query_that_opposes_it():
    def lead_of_snow(query):
        said = [Said(SNOWY, 0, True)]
        statements = Statements(models(0.5), said, AVERAGE, LIBRARY, query=query)
        return np.ptp(statements.log_likelihood(photos_at([0, 0, 4], [0, 0, 1])))

    assert lead_of_snow(-15 * AXES[SNOWY]) > lead_of_snow(0) + 3
    assert lead_of_snow(15 * AXES[OTHER]) == pytest.approx(lead_of_snow(0), abs=0.5)


def test_agreement_has_a_column_for_each_statement():
    said = [Said(OPEN, 0, True), Said(SHINY, 0, False)]

    chances = Statements(models(), said, AVERAGE, LIBRARY).agreement(photos_at([3, 3], [0, -3]))

    assert chances == pytest.approx(np.array([[1, 0], [0.5, 1]]), abs=0.05)
