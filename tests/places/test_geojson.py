import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.places.geojson import UnreadablePlaces, read_geojson
from apps.places.geometry import distances, window
from apps.places.names import caption_keys, name_keys, words


def feature(properties, coordinates=(24.9, 60.1), kind="Point", **members):
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry, **members}


def collection(*features, encoding="utf-8"):
    document = {"type": "FeatureCollection", "features": features}
    return json.dumps(document, ensure_ascii=False).encode(encoding)


def read(*features, **options):
    return read_geojson(io.BytesIO(collection(*features, **options)))


def test_openstreetmap_features_keep_their_id_other_names_and_credit():
    tags = {"@id": "node/1", "name": "Ateneum", "name:sv": "Konstmuseet", "tourism": "art_museum"}

    (place,) = read(feature(tags)).places

    assert (place.source_id, place.name, place.other_names) == (
        "node/1",
        "Ateneum",
        ["Konstmuseet"],
    )
    assert (place.category, place.latitude, place.longitude) == ("art museum", 60.1, 24.9)
    assert "OpenStreetMap" in place.credit


def test_overture_features_are_read():
    properties = {"names": {"primary": "Regatta"}, "categories": {"primary": "cafe"}}

    (place,) = read(feature(properties, id="08f")).places

    assert (place.source_id, place.name, place.category, place.credit) == (
        "08f",
        "Regatta",
        "cafe",
        "",
    )


def test_a_polygon_becomes_a_centre_and_a_radius():
    ring = [(-0.001, 0), (0, 0.001), (0.001, 0), (0, -0.001), (-0.001, 0)]

    (place,) = read(feature({"name": "Square"}, [ring], "Polygon")).places

    assert (place.latitude, place.longitude, place.radius) == pytest.approx((0, 0, 111.2), abs=0.1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("key", ["Name", "NAME", "title"])
def test_a_file_as_editors_save_it_reads_like_a_clean_one(key, encoding):
    assert read(feature({key: " Café "}), encoding=encoding) == read(feature({"name": "Café"}))


def test_row_numbers_do_not_identify_places():
    (first,), (second,) = (read(feature({"name": name}, id=1)).places for name in "AB")

    assert first.source_id != second.source_id


def test_bad_features_are_named_and_the_rest_are_read():
    reading = read(
        feature({}),
        feature({"name": "Swapped"}, (60, 124)),
        feature({"name": "Nowhere"}, None),
        feature({"name": "Good"}),
    )

    assert [place.name for place in reading.places] == ["Good"]
    assert reading.problems[0] == "Feature 1 has no name."
    assert "longitude, then latitude" in reading.problems[1]
    assert reading.problems[2] == "Feature 3 (Nowhere) has no valid geometry."


@pytest.mark.parametrize(
    "content", [b"", b"{", b"\xff\xff\xff", b"[" * 99_999, b"{}", b"7"], ids=len
)
def test_other_files_are_refused(content):
    with pytest.raises(UnreadablePlaces):
        read_geojson(io.BytesIO(content))


anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("name"), inner),
)
kinds = st.sampled_from(["Point", "LineString", "Polygon", "MultiPolygon", "GeometryCollection"])


@given(st.builds(feature, anything | st.just({"name": "A"}), anything, kinds | anything) | anything)
def test_any_feature_is_a_place_on_the_globe_or_a_problem(odd):
    reading = read(odd)

    assert len(reading.places) + len(reading.problems) == 1
    assert all(abs(place.latitude) <= 90 and place.radius >= 0 for place in reading.places)


def test_distance_matches_a_known_one():
    paris_to_london = distances(48.8566, 2.3522, [51.5074], [-0.1278])

    assert paris_to_london == pytest.approx([343_560], rel=0.001)


@given(st.floats(-90, 90), st.floats(-1, 1), st.floats(-3, 3))
def test_a_window_holds_every_point_within_reach(latitude, northward, eastward):
    other = float(np.clip(latitude + northward, -90, 90))

    north, east = window(latitude, distances(latitude, 0, other, eastward) + 1)

    assert abs(other - latitude) <= north
    assert abs(eastward) <= east


@given(st.text(max_size=30).filter(lambda name: 0 < len(words(name)) <= 8))
def test_a_name_is_found_in_any_caption_that_holds_it(name):
    (whole,) = (key for key, is_whole in name_keys([name]).items() if is_whole)

    assert whole in caption_keys(f"Lunch at {name} today")


@pytest.mark.parametrize("caption", ["#CafeRegatta", "at CAFÉ REGATTA!", "cafe_regatta"])
def test_a_name_is_found_however_it_is_typed(caption):
    assert any(name_keys(["Café Regatta"]).get(key) for key in caption_keys(caption))
