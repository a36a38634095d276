import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.tagging.spelling import canonical, tag_key

SAME = [
    ["New York", "new  york", "#NewYork", "newYork", "new_york", "NEW-YORK", "newyork"],
    ["dog", "Dogs", "#dogs", "ｄｏｇ", "dog\u200b"],  # noqa: RUF001
    ["female vocalist", "femaleVocalists", "femalevocalists"],
    ["wild goose", "wild geese"],
    ["city", "cities"],
    ["movie", "movies"],
    ["bus", "buses"],
    ["lens", "lenses"],
    ["woman", "women"],
    ["shoe", "shoes"],
    ["selfie", "selfies"],
    ["80s", "80's"],
    ["Straße", "STRASSE"],
    ["café", "cafe\u0301"],
    ["İstanbul", "istanbul"],
    ["ΟΔΟΣ", "οδος"],
    ["Новый год", "#НовыйГод"],
    ["किताब घर", "किताब_घर"],
    ["東京", "＃東京"],  # noqa: RUF001
]
APART = [
    ["c", "c++", "c#", "c--"],
    ["net", ".net"],
    ["blue", "blues"],
    ["new", "news"],
    ["glass", "glasses"],
    ["cs", "css"],
    ["io", "ios"],
    ["opus", "opera"],
    ["andrea", "andreas"],
    ["80", "80s"],
    ["12", "1-2", "-12"],
    ["कल", "काल"],
    ["🐶", "🐱"],
]


@pytest.mark.parametrize("spellings", SAME, ids=str)
def test_spellings_of_one_tag_meet(spellings):
    assert len(set(map(tag_key, spellings))) == 1


@pytest.mark.parametrize("spellings", APART, ids=str)
def test_different_tags_stay_apart(spellings):
    assert len(set(map(tag_key, spellings))) == len(spellings)


def test_a_tag_is_shown_in_words():
    typed = ["#GoldenHour", "streetArt", "snake_case", "YouTube", "iPhone", "Hip-Hop"]
    shown = ["golden hour", "street art", "snake case", "youtube", "iphone", "hip-hop"]

    assert list(map(canonical, typed)) == shown


@given(st.text() | st.text("aAsS_-' #1"))
def test_the_shown_spelling_is_the_same_tag(typed):
    assert canonical(canonical(typed)) == canonical(typed)
    assert tag_key(canonical(typed)) == tag_key(typed)
    assert bool(tag_key(typed)) == bool(canonical(typed))
