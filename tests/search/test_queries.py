import pytest

from tests.member import Member, run_jobs
from tests.pictures import jpeg, shape
from tests.searching import found, names


def test_free_text_finds_titles_captions_and_tags_in_any_form(owner, photos):
    link = owner.save_link("https://example.org/zxqv", title="Élan's baking notes")
    owner.patch(f"resources/{photos['temple']}/", {"caption": "Where we stayed with Wilhelmina"})
    owner.tag({"id": photos["blue triangle"]}, "#KwisatzHaderach")

    assert found(owner, "the elan bake")[0] == link["title"]
    assert found(owner, "zxqv")[0] == link["title"]
    assert found(owner, "wilhelmina")[0] == "temple"
    assert found(owner, "haderach")[0] == found(owner, "kwisatzhaderach")[0] == "blue triangle"

    owner.patch(f"resources/{link['id']}/", {"title": "Renamed"})
    assert "Renamed" not in found(owner, "baking")


@pytest.mark.parametrize("text", ["a* NEAR b", "col:umn -x ^y {z}", "it's 5\"", "*", "' ; --"])
def test_what_people_type_is_never_index_syntax(owner, photos, text):
    assert len(found(owner, text)) == len(photos)


def test_words_of_private_resources_find_nothing_for_others(owner, other):
    owner.save_link("https://example.org/", title="Surprise party")

    assert (found(owner, "surprise"), found(other, "surprise")) == (["Surprise party"], [])


def test_yes_or_no_conditions_exclude(owner, other, photos):
    owner.tag({"id": photos["flower"]}, "garden")
    owner.tag(owner.save_link("https://example.org/", title="link"), "garden")
    other.upload(jpeg(taken="2019:07:14 23:59:59"), name="theirs", visibility="shared")
    place = owner.post("places/", {"name": "Summer Palace"})
    owner.put(f"resources/{photos['temple']}/place/", {"place": place["id"]})
    album = owner.post("collections/", {"name": "Été"})
    owner.put(f"collections/{album['id']}/resources/{photos['red circle']}/")
    run_jobs()

    for text, expected in {
        "tag:Garden": {"flower", "link"},
        "tag:garden NOT kind:link": {"flower"},
        "kind:links": {"link"},
        "by:other": {"theirs"},
        "NOT by:me": {"theirs"},
        "date:2019-07-14": {"theirs"},
        "before:2020 after:2018": {"theirs"},
        'place:"summer palace" OR in:ÉTÉ': {"temple", "red circle"},
        "a circle (place:palace OR tag:garden) kind:photo": {"temple", "flower"},
        "tag:garden AND NOT tag:garden": set(),
    }.items():
        assert set(found(owner, text)) == expected, text


def test_graded_conditions_only_rank(owner, photos):
    for name, position in (("close", (60.001, 25)), ("far", (10, 10))):
        owner.upload(jpeg(shape("green", "square"), position=position), name=name)
    owner.post("places/", {"name": "Home", "latitude": 60, "longitude": 25})
    run_jobs()

    for text, best in {
        "a circle colour:blue": ["blue circle"],
        "a triangle NOT color:blue": ["red triangle"],
        f"like:{photos['flower']}": ["flower"],
        "near:home": ["close", "far"],
        "near:10,10": ["far", "close"],
        "a circle more:blue": ["blue circle"],
    }.items():
        results = found(owner, text)
        assert (results[: len(best)], len(results)) == (best, 8), text


def test_an_example_is_compared_in_every_way_that_it_can_be(owner):
    example = owner.upload(jpeg(taken="2020:01:01 12:00:00", position=(60, 25)), name="example")
    owner.upload(jpeg(taken="2020:01:01 13:00:00"), name="same day")
    owner.upload(jpeg(position=(60, 25)), name="same place")
    for photo in (example, owner.upload(name="same tag")):
        owner.tag(photo, "ours")
    owner.upload(name="only the same picture")
    run_jobs()

    search = owner.post("searches/", {"example": example["id"]})

    ways = [weight["name"] for weight in search["lesson"]["weights"]]
    assert ways == ["subject", "colour", "layout", "tags", "time", "place"]
    assert (names(search)[0], names(search)[-1]) == ("example", "only the same picture")


@pytest.mark.parametrize(
    "mistake",
    [
        "by:nobody",
        "kind:video",
        "colour:puce",
        "like:999",
        "near:91,0",
        "in:x",
        "place:x",
        "date:x",
    ],
)
def test_a_mistake_is_pointed_at_and_leaves_the_search_as_it_was(owner, mistake):
    search = owner.post("searches/", {"text": "dog"})
    path = f"searches/{search['id']}/"

    error = owner.patch(path, {"text": f"dog {mistake}"}, expect=400)

    assert error["detail"].startswith("At character 5: ")
    assert error["spot"] == {"start": 4, "end": 4 + len(mistake)}
    assert owner.get(path) == search


def test_other_peoples_private_names_are_unknown(owner, other, photos):
    owner.post("places/", {"name": "Home", "latitude": 60, "longitude": 25})
    album = owner.post("collections/", {"name": "Gifts"})
    owner.put(f"collections/{album['id']}/resources/{photos['flower']}/")

    for text in ("place:home", "near:home", "in:gifts", f"like:{owner.upload()['id']}"):
        other.post("searches/", {"text": text}, expect=400)
    assert other.ids("resources/", {"collection": album["id"]}) == []
    assert other.ids("collections/", {"resource": photos["flower"]}) == []


def test_a_search_outlives_a_name_in_its_query(owner, photos):
    album = owner.post("collections/", {"name": "Gifts"})
    search = owner.post("searches/", {"text": "in:gifts OR a flower"})
    filtered = owner.post("searches/", {"text": "in:gifts"})

    owner.delete(f"collections/{album['id']}/")

    assert names(owner.get(f"searches/{search['id']}/"))[0] == "flower"
    assert names(owner.get(f"searches/{filtered['id']}/")) == []


def test_a_username_is_found_in_any_script_and_case(owner):
    Member("Åsa").save_link("https://example.org/", title="link", visibility="shared")

    assert found(owner, "by:ÅSA") == ["link"]


def test_a_shared_collection_shows_each_viewer_only_what_they_may_see(owner, other, photos):
    album = owner.post("collections/", {"name": "Best", "visibility": "shared"})
    path = f"collections/{album['id']}/"
    for photo in (photos["flower"], photos["temple"], owner.upload()["id"]):
        owner.put(f"{path}resources/{photo}/")
    owner.delete(f"{path}resources/{photos['temple']}/")

    assert other.ids("resources/", {"collection": album["id"]}) == [photos["flower"]]
    assert found(other, "in:best") == ["flower"]
    other.put(f"{path}resources/{photos['temple']}/", expect=403)
    other.patch(path, {"name": "Mine"}, expect=403)


def test_conditions_are_added_and_removed_without_typing(owner, photos):
    owner.tag({"id": photos["red circle"]}, "to do")
    path = f"searches/{owner.post('searches/', {'text': 'circle OR triangle'})['id']}/"

    search = owner.post(f"{path}conditions/", {"field": "tag", "value": "to do", "negated": True})

    assert search["text"] == '(circle OR triangle) NOT tag:"to do"'
    assert "red circle" not in names(search)
    assert "red circle" in names(owner.patch(path, {"text": search["parts"][1]["without"]}))


def test_a_round_scans_for_its_shortlist_within_the_filters(owner, photos, monkeypatch):
    monkeypatch.setattr("apps.search.rounds.SHORTLIST", 1)
    for name in ("blue triangle", "red circle"):
        owner.tag({"id": photos[name]}, "chosen")

    assert found(owner, "a blue circle") == ["blue circle"]
    assert found(owner, "a triangle tag:chosen") == ["blue triangle"]
