from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from apps.search import services
from apps.search.models import Search
from apps.search.tasks import clear_old_searches
from tests.pictures import flower, jpeg
from tests.searching import names, say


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
    undone = owner.delete(f"searches/{start['id']}/feedback/{statement['id']}/")
    assert (undone["statements"], names(undone)) == ([], names(start))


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


def test_a_pasted_picture_is_an_example_that_stays_out_of_the_library(owner, other, photos):
    search = owner.send_file("searches/", "pasted.jpg", jpeg(flower().rotate(20)))

    assert names(search)[0] == "flower"
    assert owner.get(f"searches/{search['id']}/") == search
    assert len(owner.ids("resources/")) == len(photos)
    assert owner.request("get", search["picture_url"])["Content-Type"] == "image/webp"
    other.get(search["picture_url"], expect=404)
    assert "notes.txt" in owner.send_file("searches/", "notes.txt", b"x", expect=400)["detail"]


def test_any_step_can_be_returned_to_and_built_on(owner, photos):
    start = owner.post("searches/", {"text": "circle"})
    path = f"searches/{start['id']}/"
    blue = say(owner, start, "more", "blue", photos["red circle"])

    assert owner.patch(path, {"step": blue["previous_step"]}) == start
    red = say(owner, start, "more", "red", photos["blue circle"])
    assert [each["attribute"] for each in red["statements"]] == ["red"]
    assert owner.patch(path, {"step": blue["step"]}) == blue
    owner.patch(path, {"step": 99}, expect=400)


def test_the_oldest_kept_step_can_be_built_on(owner, photos, monkeypatch):
    monkeypatch.setattr(services, "STEPS_KEPT", 2)
    search = owner.post("searches/", {})
    say(owner, search, "more", "red", photos["flower"])
    owner.patch(f"searches/{search['id']}/", {"step": 1})

    assert len(say(owner, search, "more", "blue", photos["flower"])["statements"]) == 1


def test_a_statement_that_is_hidden_takes_up_no_room(owner, other, photos, monkeypatch):
    monkeypatch.setattr(services, "MAX_STATEMENTS", 1)
    search = other.post("searches/", {})
    say(other, search, "more", "red", photos["flower"])

    owner.set_visibility({"id": photos["flower"]}, "private")

    assert len(say(other, search, "more", "red", photos["temple"])["statements"]) == 1


def test_a_saved_search_is_listed_and_outlasts_unsaved_ones(owner, other, photos):
    saved, _ = (owner.post("searches/", {"text": "circle"})["id"] for _ in range(2))
    owner.patch(f"searches/{saved}/", {"name": "Circles"})
    Search.objects.update(updated_at=timezone.now() - timedelta(days=91))

    clear_old_searches.run()

    assert (owner.ids("searches/"), other.ids("searches/")) == ([saved], [])
    assert Search.objects.count() == 1


def test_the_end_of_the_good_matches_is_marked(owner, photos):
    def good_matches(text):
        return owner.post("searches/", {"text": text})["good_matches"]

    assert (good_matches("an orange flower"), good_matches("a giraffe")) == (1, 0)
    assert good_matches("") is good_matches("more:formal") is None
    assert good_matches("an orange flower more:formal") >= 1


def test_a_result_says_why_it_ranks_where_it_does(owner, photos):
    search = owner.post("searches/", {"text": "a circle kind:photo"})
    search = say(owner, search, "more", "blue", photos["red circle"])

    best, worst = (
        owner.get(f"searches/{search['id']}/reasons/{photos[name]}/")
        for name in ("blue circle", "flower")
    )

    assert (best["rank"], worst["rank"]) == (1, names(search).index("flower") + 1)
    assert [reason["verdict"] for reason in best["reasons"]] == ["for"] * 3
    assert best["reasons"][2]["text"] == "More blue than this"
    assert best["reasons"][2]["resource"]["filename"] == "red circle"
    assert worst["reasons"][0] == {
        "text": "Weak match for “a circle”",
        "verdict": "against",
        "resource": None,
    }


def test_a_question_that_is_answered_or_skipped_is_not_asked_again(owner, photos):
    search = owner.post("searches/", {})
    path, asked = f"searches/{search['id']}/", []

    for route in ("feedback/", "skips/", "skips/", "feedback/"):
        question = owner.get(f"{path}question/")["question"]
        asked.append((question["attribute"], question["resource"]["id"]))
        word, photo = asked[-1]
        answer = {"attribute": word, "resource": photo, "direction": "more", "prompted": True}
        owner.post(path + route, answer)

    assert len(set(asked)) == 4
    assert len(owner.get(path)["statements"]) == 2
    assert owner.get(f"{path}words/")["results"]


def test_an_empty_library_has_no_advice(owner):
    path = f"searches/{owner.post('searches/', {})['id']}/"

    assert owner.get(f"{path}question/") == {"question": None}
    assert owner.get(f"{path}words/")["results"] == []


def test_a_round_takes_no_more_queries_as_statements_pile_up(owner, photos):
    search, counts = owner.post("searches/", {"text": "circle"}), []
    for word, photo in zip(("red", "blue", "round"), photos.values(), strict=False):
        say(owner, search, "more", word, photo)
        with CaptureQueriesContext(connection) as queries:
            owner.get(f"searches/{search['id']}/")
        counts.append(len(queries))

    assert max(counts) == counts[0] <= 13
