import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.places.ranking import Clues, probabilities
from tests.member import run_jobs
from tests.pictures import flower, jpeg, shape, temple
from tests.places.test_geojson import collection, feature


def add_place(member, name, position=(None, None), **fields):
    body = {"name": name, "latitude": position[0], "longitude": position[1], **fields}
    return member.post("places/", body)


def accept(member, photo, place, **options):
    return member.put(f"resources/{photo['id']}/place/", {"place": place["id"]}, **options)


def suggested(member, photo):
    run_jobs()
    results = member.get(f"resources/{photo['id']}/place-suggestions/")["results"]
    return {each["place"]["name"]: each["reasons"] for each in results}


def import_file(member, *features, **fields):
    return member.send_file("places/import/", "places.geojson", collection(*features), **fields)


def test_gps_ranks_the_nearest_first_and_leaves_out_the_distant(owner):
    add_place(owner, "Far", (61, 25))
    add_place(owner, "Park", (60.01, 25), radius=3000)
    add_place(owner, "Near", (60.0003, 25))

    places = suggested(owner, owner.upload(jpeg(position=(60, 25))))

    assert places == {"Near": ["33 m away"], "Park": ["1.1 km away"]}
    assert list(places) == ["Near", "Park"]


def test_gps_reaches_across_the_date_line(owner, monkeypatch):
    monkeypatch.setattr("apps.places.clues.NEWEST_PLACES", 0)
    add_place(owner, "Taveuni", (-16.8, -179.9999))

    assert list(suggested(owner, owner.upload(jpeg(position=(-16.8, 179.9999))))) == ["Taveuni"]


def test_a_caption_names_the_place_and_not_those_inside_its_name(owner):
    for name in ("Central Park", "Central Park Zoo", "Harbour"):
        add_place(owner, name)

    places = suggested(owner, owner.upload(jpeg(caption="Penguins at #CentralParkZoo")))

    assert next(iter(places.items())) == ("Central Park Zoo", ["The caption names it"])


def test_pixels_alone_tell_places_apart_from_the_first_day(owner):
    for name in ("Chinese temple", "Dahlia garden", "Airport"):
        add_place(owner, name)

    assert next(iter(suggested(owner, owner.upload(jpeg(temple()))))) == "Chinese temple"
    assert next(iter(suggested(owner, owner.upload(jpeg(flower()))))) == "Dahlia garden"


def test_an_answer_helps_with_photos_that_look_alike_or_follow_soon(owner):
    here, there = add_place(owner, "Here"), add_place(owner, "There")
    accept(owner, owner.upload(jpeg(temple(), taken="2020:05:01 12:00:00")), here)
    accept(owner, owner.upload(jpeg(flower(), taken="2020:06:01 12:00:00")), there)

    alike = suggested(owner, owner.upload(jpeg(temple().crop((40, 20, 600, 400)))))
    soon = suggested(owner, owner.upload(jpeg(shape(), taken="2020:06:01 12:10:00")))

    assert next(iter(alike)) == "Here"
    assert alike["Here"][0] == "Looks like another photo taken here"
    assert next(iter(soon)) == "There"
    assert soon["There"][0] == "You were here 10 minutes earlier"


def test_a_suggestion_changes_nothing_until_it_is_accepted(owner):
    place, photo = add_place(owner, "Near", (60, 25)), owner.upload(jpeg(position=(60, 25)))
    path = f"resources/{photo['id']}/place/"
    assert suggested(owner, photo)
    assert owner.get(path) == {"place": None}

    accept(owner, photo, place)
    assert owner.get(path) == {"place": place}
    assert owner.ids("resources/", {"place": place["id"]}) == [photo["id"]]

    owner.delete(path)
    assert owner.get(path) == {"place": None}


def test_private_places_and_photos_do_not_show_through(owner, other):
    home = add_place(owner, "Home", (60, 25))
    cafe = add_place(owner, "Regatta", visibility="shared")
    shared = owner.upload(jpeg(position=(60, 25), caption="home"), visibility="shared")
    accept(owner, shared, home)
    accept(owner, owner.upload(), cafe)

    assert other.ids("places/") == [cafe["id"]]
    assert other.get(f"resources/{shared['id']}/place/") == {"place": None}
    assert other.ids("resources/", {"place": home["id"]}) == []
    assert suggested(other, shared) == {}
    accept(other, other.upload(), home, expect=404)
    accept(other, shared, cafe, expect=403)


def test_deleting_a_shared_place_leaves_other_peoples_answers_standing(owner, other):
    place, photo = add_place(owner, "Regatta", visibility="shared"), other.upload()
    accept(other, photo, place)

    owner.delete(f"places/{place['id']}/")

    assert owner.ids("places/") == []
    assert other.get(f"resources/{photo['id']}/place/")["place"]["name"] == "Regatta"


def test_what_is_added_to_a_place_after_unsharing_reaches_nobody(owner, other):
    place, photo = add_place(owner, "Cottage", visibility="shared"), other.upload()
    accept(other, photo, place)

    owner.patch(f"places/{place['id']}/", {"visibility": "private", "name": "Our secret cottage"})
    owner.delete(f"places/{place['id']}/")

    assert [each["name"] for each in other.get("places/")["results"]] == ["Cottage"]
    assert other.get(f"resources/{photo['id']}/place/")["place"]["name"] == "Cottage"


def test_importing_again_updates_in_place_and_keeps_corrections(owner):
    import_file(owner, feature({"@id": "node/1", "name": "Old", "amenity": "pub"}))
    (place_id,) = owner.ids("places/")
    owner.patch(f"places/{place_id}/", {"name": "Our pub", "category": "pub"})

    report = import_file(owner, feature({"@id": "node/1", "name": "New", "amenity": "bar"}), {})

    assert report == {
        "added": 0,
        "updated": 1,
        "skipped": 1,
        "problems": ["Feature 2 has no name."],
    }
    (place,) = owner.get("places/", {"q": "our PUB"})["results"]
    assert (place["id"], place["category"], place["visibility"]) == (place_id, "bar", "private")


def test_a_bad_file_is_named(owner):
    error = owner.send_file("places/import/", "list.csv", b"name,lat", expect=400)

    assert error["detail"].startswith("list.csv: it is not valid JSON")


@pytest.mark.parametrize(
    "fields",
    [{"name": " "}, {"latitude": 1}, {"latitude": 91, "longitude": 0}, {"radius": "nan"}],
)
def test_a_bad_place_is_refused(owner, fields):
    owner.post("places/", {"name": "Place", **fields}, expect=400)


clues = st.builds(
    Clues,
    radius=st.floats(1, 50_000),
    metres_away=st.none() | st.floats(0, 2e7),
    named_in_caption=st.booleans(),
    look_alike_cosine=st.floats(-1, 1),
    visits=st.integers(0, 10**6),
    hours_since_visit=st.floats(-6, 6),
)


@given(st.lists(clues))
def test_chances_leave_room_for_no_known_place(candidates):
    chances = probabilities(candidates)

    assert (chances > 0).all()
    assert chances.sum() < 1
