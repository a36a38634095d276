import numpy as np
import pytest
from PIL import Image

from apps.search.methods.likeness import colour_match, distance_match, time_match, visual_likenesses
from apps.search.methods.query import GOOD_MATCH, Pictures, Query
from apps.vision.methods.looks import describe
from tests.pictures import shape


def test_at_first_the_subject_decides_and_looks_break_ties():
    other_subject, same_subject = [0.6, 0.8], [0.85, 0.53]
    vectors = np.array([[1, 0], same_subject, same_subject, other_subject], np.float32)
    same_look, other_look = describe(shape()), describe(shape("yellow", ground="navy"))
    looks = np.array([same_look, same_look, other_look, same_look])
    query = Query.all_of(visual_likenesses(vectors[0], looks[0]))

    values = query.measure(Pictures(np.arange(4), vectors, looks))

    assert (np.diff(query.scores(values, query.starting_weights)) < 0).all()


def test_a_patch_is_enough_for_a_vivid_colour_and_not_for_a_common_one():
    def patch(colour):
        picture = Image.new("RGB", (64, 64), "blue")
        picture.paste(colour, (0, 0, 32, 32))
        return describe(picture)[None]

    assert colour_match(patch("red"), "red") > GOOD_MATCH > colour_match(patch("grey"), "grey")
    assert 0 < colour_match(patch("red"), "green") < 0.01


@pytest.mark.parametrize("match", [time_match, distance_match])
def test_closeness_falls_with_the_gap_and_is_nothing_when_unknown(match):
    same, near, far, before, unknown = match([0, 2, 1e6, -2, np.nan])

    assert 1 == same > near == before > far > unknown == 0
