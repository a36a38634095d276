import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Model
from apps.search.methods.questions import next_question
from apps.search.methods.statements import Statements

AXES = np.eye(4, dtype=np.float32)
SPREAD = 0.03
LEVELS = np.random.default_rng(0).standard_normal((300, 3))
PHOTOS = np.column_stack([SPREAD * LEVELS, np.ones(300)]).astype(np.float32)
PHOTOS /= np.linalg.norm(PHOTOS, axis=1, keepdims=True)


def models(*reliabilities):
    return [Model(axis, each) for axis, each in zip(AXES, reliabilities, strict=False)]


def ask(known, log_posterior=None, said=(), excluded=(), seed=0, photos=PHOTOS):
    return next_question(
        photos,
        np.zeros(len(photos)) if log_posterior is None else log_posterior,
        known,
        said,
        photos,
        photos,
        excluded=excluded,
        seed=seed,
        prompted=[True] * len(said),
    )


@pytest.mark.parametrize("likeliest", [-1, 0, 1])
def test_the_question_halves_the_likely_photos(likeliest):
    _, row = ask(models(0.9), -((LEVELS[:, 0] - likeliest) ** 2) * 2)

    assert LEVELS[row, 0] == pytest.approx(0.8 * likeliest, abs=0.45)


def test_it_asks_about_the_attribute_that_it_can_judge_best():
    assert ask(models(0.4, 0.9, 0.4))[0] == 1


def test_it_does_not_ask_about_what_the_likely_photos_share():
    assert ask(models(0.9, 0.7), -(LEVELS[:, 0] ** 2) * 50)[0] == 1


def test_it_knows_that_the_same_question_would_get_the_same_answer():
    known = models(0.7, 0.68)
    attribute, row = ask(known)

    assert attribute == 0
    assert ask(known, said=[Said(0, row, True)] * 3)[0] == 1
    assert LEVELS[ask(known[:1], said=[Said(0, row, True)] * 3)[1], 0] > LEVELS[row, 0] + 0.3


def test_a_skip_moves_on_to_another_attribute():
    known = models(0.9, 0.8)

    assert ask(known, excluded={ask(known)})[0] == 1


@settings(deadline=None, derandomize=True, max_examples=15)
@given(st.integers(2, 5), st.integers(1, 3), st.integers(0, 99))
def test_every_question_comes_once_and_then_none(size, attributes, seed):
    known, asked = models(*[0.7] * attributes), set()
    for _ in range(size * attributes):
        asked.add(ask(known, excluded=asked, seed=seed, photos=PHOTOS[:size]))

    assert asked == {(attribute, row) for attribute in range(attributes) for row in range(size)}
    assert ask(known, excluded=asked, photos=PHOTOS[:size]) is None


def test_there_is_no_question_without_attributes_or_a_choice_of_photos():
    assert ask([]) is None
    assert ask(models(0.8), photos=PHOTOS[:1]) is None
    assert ask(models(0.8), np.full(300, -np.inf)) is None


def test_a_photo_that_is_ruled_out_is_not_shown():
    assert ask(models(0.8), np.where(np.arange(300) < 2, 0, -np.inf))[1] < 2


def test_the_seed_decides_between_equal_questions():
    assert ask(models(0.8), seed=1) == ask(models(0.8), seed=1)
    assert len({ask(models(0.8), seed=seed) for seed in range(5)}) > 1


def test_true_answers_bring_the_target_to_the_front():
    known, ranks = models(0.95, 0.95, 0.95), []
    for target in range(10):
        said, asked, scores = [], set(), np.zeros(300)
        for _ in range(10):
            attribute, row = ask(known, scores, said, asked)
            asked.add((attribute, row))
            if row != target:
                said.append(
                    Said(attribute, row, LEVELS[target, attribute] > LEVELS[row, attribute])
                )
            statements = Statements(known, said, PHOTOS, PHOTOS, [True] * len(said))
            scores = statements.log_likelihood(PHOTOS)
        ranks.append((scores >= scores[target]).sum())

    assert np.median(ranks) <= 5
