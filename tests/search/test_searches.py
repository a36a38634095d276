import pytest

from apps.search import services
from apps.search.models import Search
from tests.member import run_jobs
from tests.pictures import flower, jpeg, shape, temple


@pytest.fixture
def photos(owner):
    pictures = {
        f"{colour} {kind}": shape(colour, kind)
        for colour in ("red", "blue")
        for kind in ("circle", "triangle")
    } | {"flower": flower(), "temple": temple()}
    ids = {
        name: owner.upload(jpeg(picture), name=name, visibility="shared")["id"]
        for name, picture in pictures.items()
    }
    run_jobs()
    return ids


def names(search):
    return [result["filename"] for result in search["results"]]


def say(member, search, direction, word, photo_id, **options):
    body = {"attribute": word, "direction": direction, "resource": photo_id}
    return member.post(f"searches/{search['id']}/feedback/", body, **options)


def test_words_and_examples_find_photos_by_their_content(owner, photos):
    for name in photos:
        assert names(owner.post("searches/", {"text": f"a {name}"}))[0] == name

    like_a_circle = names(owner.post("searches/", {"example": photos["red circle"]}))
    assert like_a_circle[0] == "red circle"
    assert set(like_a_circle[-2:]) == {"flower", "temple"}


@pytest.mark.parametrize(("direction", "word"), [("more", "blue"), ("less", "red")])
def test_any_word_steers_a_search_until_it_is_taken_back(owner, photos, direction, word):
    start = owner.post("searches/", {"example": photos["red circle"]})

    steered = say(owner, start, direction, word, photos["red circle"])

    assert names(steered)[0] == "blue circle"
    assert owner.get(f"searches/{start['id']}/") == steered
    (statement,) = steered["statements"]
    assert (statement["attribute"], statement["resource"]["filename"]) == (word, "red circle")
    assert owner.delete(f"searches/{start['id']}/feedback/{statement['id']}/") == start


def test_saying_the_opposite_replaces_a_statement(owner, photos):
    search = owner.post("searches/", {})
    say(owner, search, "more", "Blue", photos["flower"])

    (statement,) = say(owner, search, "less", "blue", photos["flower"])["statements"]

    assert statement["direction"] == "less"


def test_contradictions_never_empty_the_results(owner, photos):
    search = owner.post("searches/", {})
    say(owner, search, "more", "blue", photos["blue circle"])

    assert len(say(owner, search, "less", "blue", photos["red circle"])["results"]) == len(photos)


def test_results_come_in_pages(owner, photos):
    whole = owner.post("searches/", {"text": "circle"})

    first = owner.get(f"searches/{whole['id']}/", {"limit": 4})
    second = owner.get(first["next"])

    assert (names(first) + names(second), second["next"]) == (names(whole), None)


def test_an_empty_library_gives_no_results(owner):
    assert owner.post("searches/", {"text": "dog"})["results"] == []


def test_a_search_is_private(owner, other, photos):
    search = say(owner, owner.post("searches/", {}), "more", "blue", photos["flower"])

    other.get(f"searches/{search['id']}/", expect=404)
    say(other, search, "more", "red", photos["flower"], expect=404)
    other.delete(f"searches/{search['id']}/feedback/{search['statements'][0]['id']}/", expect=404)


def test_evidence_from_a_photo_that_is_no_longer_shared_is_dropped(owner, other, photos):
    search = other.post("searches/", {"example": photos["flower"]})
    say(other, search, "more", "blue", photos["flower"])

    owner.set_visibility({"id": photos["flower"]}, "private")

    after = other.get(f"searches/{search['id']}/")
    assert (after["example"], after["statements"]) == (None, [])
    assert names(after) == names(other.post("searches/", {}))


def test_bad_feedback_leaves_the_search_as_it_was(owner, other, photos, monkeypatch):
    monkeypatch.setattr(services, "MAX_STATEMENTS", 1)
    hidden, link = other.upload()["id"], owner.save_link("https://example.org/")["id"]
    unindexed, good = owner.upload()["id"], photos["flower"]
    search = say(owner, owner.post("searches/", {}), "more", "red", good)

    for direction, word, photo, code in [
        ("more", "blue", hidden, 404),
        ("more", "blue", 10**30, 404),
        ("more", "blue", link, 400),
        ("more", "blue", unindexed, 409),
        ("more", " ", good, 400),
        ("more", "x" * 61, good, 400),
        ("most", "blue", good, 400),
        ("more", "one too many", good, 400),
    ]:
        assert say(owner, search, direction, word, photo, expect=code)["detail"]

    assert owner.get(f"searches/{search['id']}/") == search


def test_without_the_model_a_search_says_why(owner, settings, tmp_path):
    settings.MORELIKE_CACHE = tmp_path

    assert "model" in owner.post("searches/", {"text": "dog"}, expect=503)["detail"]
    assert not Search.objects.exists()
