"""Words, with a made-up encoder in which a text is the sum of its words."""

import zlib
from functools import cache

import numpy as np
import pytest

from apps.attributes.methods.model import Model, unit
from apps.attributes.methods.suggesting import dividing_words, starter_words
from apps.attributes.methods.wording import STOCK_TEXTS, subject_of, word_model

DIMENSIONS = 256


@cache
def meaning(word):
    return unit(np.random.default_rng(zlib.crc32(word.encode())).normal(size=DIMENSIONS))


def text_vector(text):
    words = text.replace(",", "").split()
    return unit(sum(meaning(word) for word in words if word not in ("a", "an", "very")))


def photos_of(subject, count=100, **ranges):
    """Each shows the subject, and each word to a degree drawn from its range."""
    random = np.random.default_rng(zlib.crc32(subject.encode()))
    rows = meaning(subject) + 0.7 * meaning("photo") + random.normal(0, 0.02, (count, DIMENSIONS))
    for word, (low, high) in ranges.items():
        rows += random.uniform(low, high, (count, 1)) * meaning(word)
    return np.array([unit(row) for row in rows])


def model_of(word, library, opposite="", encoder=text_vector):
    return word_model(word, opposite, in_view=library, library=library, text_vector=encoder)


def test_the_subject_is_what_the_photos_share():
    mixture = np.vstack([photos_of(subject, 5) for subject in ("shoe", "dog", "lake", "meal")])
    assert subject_of(photos_of("shoe"), text_vector) == "shoe"
    assert subject_of(mixture, text_vector) == "photo"


@pytest.mark.parametrize("opposite", ["", "matt"])
def test_a_word_ranks_by_what_it_adds(opposite):
    library = photos_of("shoe", shiny=(0, 0.6), sporty=(0, 0.6))
    scores = model_of("shiny", library, opposite).scores(library)
    assert np.corrcoef(scores, library @ meaning("shiny"))[0, 1] > 0.9


@pytest.mark.parametrize("snowy", [0, 5, 50, 95])
def test_a_filter_finds_the_word_however_rare_it_is(snowy):
    library = np.vstack([photos_of("lake", snowy=(0.9, 1))[:snowy], photos_of("lake")[snowy:]])
    passed = model_of("snowy", library).probabilities(library) > 0.5
    assert np.flatnonzero(passed).tolist() == list(range(snowy))


@pytest.mark.parametrize("size", [0, 1, 2])
@pytest.mark.parametrize("opposite", ["", "matt", "shiny"])
def test_a_tiny_library_and_any_opposite_will_do(size, opposite):
    library = photos_of("shoe")[:size]
    model = model_of("shiny", library, opposite)
    shiny, plain = photos_of("shoe", 1, shiny=(1, 1)), photos_of("shoe", 1)
    assert np.linalg.norm(model.direction) == pytest.approx(1, abs=1e-5)
    assert model.probabilities(shiny) > 0.5 > model.probabilities(plain) or opposite == "matt"
    assert model.scores(shiny) > model.scores(plain)
    assert len(set(starter_words(library, text_vector, 5))) == 5


@pytest.mark.parametrize("opposite", ["", "by day"])
def test_a_person_waits_for_three_texts_at_most(opposite):
    asked = set()

    def recording(text):
        asked.add(text)
        return text_vector(text)

    library = photos_of("street")
    starter_words(library, recording, 5)
    assert asked <= set(STOCK_TEXTS)
    model_of("at night", library, opposite, recording)
    assert len(asked - set(STOCK_TEXTS)) <= 3
    assert len(STOCK_TEXTS) <= 250


def test_starters_suit_the_subject_and_vary_in_the_library():
    library = photos_of("shoe", shiny=(0, 0.6), sporty=(0, 0.6), sleepy=(0, 0.6))
    assert set(starter_words(library, text_vector, 2)) == {"shiny", "sporty"}


def test_a_taught_word_is_offered_where_it_divides_and_not_beside_its_twin():
    known = {"glossy": Model(meaning("shiny"))}
    varied = photos_of("shoe", shiny=(0, 0.6), sporty=(0, 0.6))
    all_alike = photos_of("shoe", formal=(0, 0.6), sporty=(0, 0.6))
    offered = set(dividing_words(varied, varied, text_vector, known, 2))
    assert offered in ({"glossy", "sporty"}, {"shiny", "sporty"})
    assert "glossy" not in dividing_words(all_alike, varied, text_vector, known, 2)
