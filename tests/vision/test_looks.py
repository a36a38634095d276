import numpy as np
import pytest
from PIL import Image

from apps.vision.methods.looks import (
    COLOURS,
    LOOK_SIZE,
    colour_overlap,
    colour_share,
    describe,
    layout_correlation,
)
from tests.pictures import shape

# The names on the right are CSS's.
SWATCHES = {
    "red": ["red", "crimson", "darkred", "firebrick"],
    "orange": ["orange", "darkorange", "coral"],
    "yellow": ["yellow", "gold", "khaki"],
    "green": ["green", "lime", "olive", "darkgreen", "palegreen"],
    "teal": ["teal", "turquoise"],
    "blue": ["blue", "navy", "skyblue", "steelblue"],
    "purple": ["purple", "indigo", "blueviolet", "violet"],
    "pink": ["pink", "hotpink", "deeppink"],
    "brown": ["saddlebrown", "sienna", "tan"],
    "black": ["black", "#141018"],
    "grey": ["grey", "silver", "dimgrey"],
    "white": ["white", "ivory", "snow"],
}


def halves(left, right):
    picture = Image.new("RGB", (64, 64), left)
    picture.paste(right, (32, 0, 64, 64))
    return describe(picture)


@pytest.mark.parametrize("colour", COLOURS)
def test_colours_get_the_names_that_people_give_them(colour):
    looks = np.array([halves(swatch, swatch) for swatch in SWATCHES[colour]])

    assert colour_share(looks, colour) == pytest.approx(1)


def test_shares_and_overlap_follow_area():
    looks = np.array([halves("red", "red"), halves("red", "blue"), halves("blue", "blue")])

    assert colour_share(looks, "red") == pytest.approx([1, 0.5, 0])
    assert colour_overlap(looks, looks[0]) == pytest.approx([1, 0.5**0.5, 0])


def test_layout_is_where_the_light_is_whatever_the_colour():
    looks = np.array([halves("navy", "yellow"), halves("white", "black"), halves("red", "red")])

    correlations = layout_correlation(looks, halves("black", "white"))

    assert correlations == pytest.approx([1, -1, 0], abs=1e-5)


def test_the_size_of_a_picture_hardly_matters():
    large, small = describe(shape(size=(800, 600))), describe(shape(size=(200, 150)))

    assert colour_overlap(large[None], small) > 0.99
    assert layout_correlation(large[None], small) > 0.99


@pytest.mark.parametrize("size", [(1, 1), (1, 500), (500, 1)])
def test_even_a_black_sliver_has_a_look_that_tells_it_from_a_link(size):
    look = describe(Image.new("RGB", size))

    assert (look.shape, look.dtype) == ((LOOK_SIZE,), np.float32)
    assert np.isfinite(look).all()
    assert look.any()
