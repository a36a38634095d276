"""Learning and asking, in a made-up library whose true attribute is known."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.attributes.methods.labels import NO_PHOTO, Labels, majority
from apps.attributes.methods.learning import adapt, train_generic
from apps.attributes.methods.model import Model, unit
from apps.attributes.methods.neighbours import Neighbours
from apps.attributes.methods.questions import next_pair, next_photo

AXES = np.eye(24, dtype=np.float32)
PHOTOS = np.array([unit(row) for row in np.random.default_rng(0).normal(size=(200, 24))])
TRUTH = PHOTOS[:, 0]
SURE_GROUP = Model(AXES[0], reliability=0.95, scale=40.0, labelled_photos=500)
LEARNERS = pytest.mark.parametrize("learn", [train_generic, adapt])

pairs = st.tuples(st.integers(0, 5), st.integers(NO_PHOTO, 5), st.integers(-1, 1))
label_rows = st.lists(pairs.filter(lambda row: row[0] != row[1]), max_size=12)


def word(direction):
    return Model(unit(direction), reliability=0.6, scale=9.0)


def answers(truth, count, seed=0):
    drawn = np.random.default_rng(seed).permutation(len(truth))[: 2 * count].reshape(-1, 2)
    return Labels.of((a, b, np.sign(truth[a] - truth[b])) for a, b in drawn)


def fidelity(model, truth=TRUTH):
    return np.corrcoef(model.scores(PHOTOS), truth)[0, 1]


def rows_of(labels):
    return np.column_stack([labels.first, labels.second, labels.answer]).tolist()


def taught(start, truth, count, seed=0):
    model, rows = start, []
    for _ in range(count):
        first, second = next_pair(model, PHOTOS, Labels.of(rows), seed=seed)
        rows.append((first, second, np.sign(truth[first] - truth[second])))
        model = adapt(start, PHOTOS, Labels.of(rows), PHOTOS)
    return model


def test_the_majority_wins_whichever_way_round_a_pair_was_shown():
    people = [Labels.of([(1, 0, 1)]), Labels.of([(0, 1, -1)]), Labels.of([(0, 1, 1)])]
    assert rows_of(majority(people)) == [[1, 0, 1]]


def test_repeating_oneself_and_inferred_labels_win_no_votes():
    people = [
        Labels.of([(0, NO_PHOTO, 1)] * 3),
        Labels.of([(0, NO_PHOTO, -1)]),
        Labels.of([(0, NO_PHOTO, 1), (1, 2, 1)], inferred=True),
    ]
    assert rows_of(majority(people)) == [[0, NO_PHOTO, 0]]


@given(st.lists(label_rows, max_size=4))
def test_the_vote_ignores_order_and_is_settled(people):
    vote = majority([Labels.of(rows) for rows in people])
    assert rows_of(vote) == rows_of(majority([Labels.of(rows[::-1]) for rows in people[::-1]]))
    assert rows_of(vote) == rows_of(majority([vote]))


def test_a_model_survives_storage():
    model = Model(AXES[3], 0.7, 12.0, -0.5)
    stored = Model.from_bytes(model.to_bytes())
    assert stored.reliability == 0.7
    assert np.array_equal(stored.probabilities(PHOTOS), model.probabilities(PHOTOS))


def test_a_well_taught_model_survives_storage():
    model = train_generic(word(AXES[0]), PHOTOS, answers(TRUTH, 100), PHOTOS)
    assert model.neighbours
    assert np.array_equal(Model.from_bytes(model.to_bytes()).scores(PHOTOS), model.scores(PHOTOS))


def test_look_alikes_average_out_errors_and_a_loner_keeps_its_score():
    library = PHOTOS[np.repeat([0, 1, 2], [30, 30, 1])]
    truth = np.repeat([0.0, 5.0, 9.0], [30, 30, 1])
    scores = truth + np.append(np.tile([1, -1], 30), 0)
    errors = np.abs(Neighbours.among(library, scores).smooth(library, scores) - truth)
    assert errors[:-1].max() < 0.5
    assert errors[-1] < 0.1


@LEARNERS
def test_no_labels_change_nothing(learn):
    start = word(AXES[0])
    assert learn(start, PHOTOS[:0], Labels.of(), PHOTOS) is start


@LEARNERS
def test_labels_teach_a_meaningless_word(learn):
    start = word(AXES[1])
    model = learn(start, PHOTOS, answers(TRUTH, 100), PHOTOS)
    assert fidelity(model) > 0.85
    assert model.reliability > start.reliability


@LEARNERS
@pytest.mark.parametrize("seed", range(3))
def test_eight_contrary_answers_turn_a_word_round(learn, seed):
    assert fidelity(learn(word(AXES[0]), PHOTOS, answers(-TRUTH, 8, seed), PHOTOS)) < -0.85


def test_six_contrary_answers_to_our_questions_turn_even_a_sure_group():
    assert fidelity(taught(SURE_GROUP, -TRUTH, 6)) < -0.85


def test_one_slip_does_not_ruin_a_sure_group():
    slip = Labels.of([(TRUTH.argmin(), TRUTH.argmax(), 1)])
    assert fidelity(adapt(SURE_GROUP, PHOTOS, slip, PHOTOS)) > 0.85


@pytest.mark.parametrize("other_seed", [0, 1], ids=["same pairs", "other pairs"])
def test_two_people_who_cancel_out_each_get_their_own_meaning(other_seed):
    people = [answers(TRUTH, 10), answers(-TRUTH, 10, other_seed)]
    generic = train_generic(word(AXES[0]), PHOTOS, majority(people), PHOTOS)
    generic = Model.from_bytes(generic.to_bytes())
    one, other = (fidelity(adapt(generic, PHOTOS, labels, PHOTOS)) for labels in people)
    assert one > 0.8 > -0.8 > other


def test_inferred_labels_count_for_less():
    explicit = answers(PHOTOS[:, 1], 10)
    inferred = replace(explicit, inferred=np.ones(10, bool))
    more, less = (
        fidelity(adapt(word(AXES[0]), PHOTOS, labels, PHOTOS), PHOTOS[:, 1])
        for labels in (explicit, inferred)
    )
    assert more > less > fidelity(word(AXES[0]), PHOTOS[:, 1])


def test_about_the_same_draws_two_photos_together():
    ends = [TRUTH.argmax(), TRUTH.argmin()]
    start = word(AXES[0])
    model = adapt(start, PHOTOS, Labels.of([(*ends, 0)]), PHOTOS)
    assert np.ptp(model.scores(PHOTOS[ends])) < 0.8 * np.ptp(start.scores(PHOTOS[ends]))


def test_yes_and_no_move_the_threshold():
    start, wanted, rows = word(AXES[0]), TRUTH > 0.2, []
    model = start
    for _ in range(25):
        row = next_photo(model, PHOTOS, Labels.of(rows), seed=0)
        rows.append((row, NO_PHOTO, 1 if wanted[row] else -1))
        model = adapt(start, PHOTOS, Labels.of(rows), PHOTOS)
    assert np.mean((start.probabilities(PHOTOS) > 0.5) == wanted) < 0.75
    assert np.mean((model.probabilities(PHOTOS) > 0.5) == wanted) > 0.88


def test_saying_no_to_the_best_matches_is_strict_and_not_contrary():
    refusals = Labels.of((row, NO_PHOTO, -1) for row in TRUTH.argsort()[-6:])
    model = adapt(word(AXES[0]), PHOTOS, refusals, PHOTOS)
    assert np.mean(model.probabilities(PHOTOS) > 0.5) < 0.1


@settings(deadline=None, max_examples=40, derandomize=True)
@given(label_rows, st.sampled_from([0, 1, 2, 50]), st.booleans())
def test_any_labels_and_any_library_give_a_sound_model(rows, size, duplicates):
    photos = PHOTOS[[0] * 50] if duplicates else PHOTOS[:50]
    generic = train_generic(word(AXES[0]), photos, Labels.of(rows), photos[:size])
    model = adapt(generic, photos, Labels.of(rows), photos[:size])
    assert model.direction.dtype == np.float32
    assert np.linalg.norm(model.direction) == pytest.approx(1, abs=1e-5)
    assert 0 <= model.reliability <= 1
    assert np.isfinite(model.probabilities(PHOTOS)).all()
    assert next_pair(model, photos, Labels.of(rows), seed=0) is not None


def test_chosen_questions_teach_more_than_random_ones():
    start = word(AXES[0] + 1.5 * AXES[1])
    chosen = [fidelity(taught(start, TRUTH, 20, seed)) for seed in range(4)]
    drawn = [fidelity(adapt(start, PHOTOS, answers(TRUTH, 20, s), PHOTOS)) for s in range(4)]
    assert np.mean(chosen) > np.mean(drawn)


@pytest.mark.parametrize("size", [0, 1, 2, 5])
def test_every_question_is_asked_once(size):
    model, photos, rows = word(AXES[0]), PHOTOS[:size], []
    while pair := next_pair(model, photos, Labels.of(rows), seed=0):
        rows.append((*pair, 1))
    while (row := next_photo(model, photos, Labels.of(rows), seed=0)) is not None:
        rows.append((row, NO_PHOTO, 1))
    assert len(rows) == len({frozenset(row[:2]) for row in rows}) == size * (size + 1) // 2


def test_questions_keep_to_the_candidates_and_shun_duplicates():
    photos = PHOTOS[[0, 0, 1, 2]]
    asked = Labels.of([(3, 2, np.sign(TRUTH[2] - TRUTH[1]))])
    pair = next_pair(word(AXES[0]), photos, asked, seed=0, candidates=[(0, 1), (2, 3), (0, 2)])
    assert set(pair) == {0, 2}
    assert next_pair(word(AXES[0]), photos, asked, seed=0, candidates=[]) is None
