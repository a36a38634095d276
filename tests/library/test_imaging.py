import io
import struct
import zlib
from datetime import datetime, timedelta, timezone

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageDraw, ImageOps
from PIL.ExifTags import GPS, Base
from PIL.TiffImagePlugin import IFDRational

from apps.library.imaging.exif import parse_position, parse_time, read_facts
from apps.library.imaging.formats import FORMATS, UnreadablePhoto, open_photo
from apps.library.imaging.pixels import RENDITIONS, decode
from tests.pictures import encoded, flower, jpeg, shape


def decoded(content):
    with open_photo(io.BytesIO(content)) as image:
        return decode(image)


def facts(content):
    with open_photo(io.BytesIO(content)) as image:
        return read_facts(image)


def difference(a, b):
    return np.abs(np.asarray(a, float) - np.asarray(b, float)).mean()


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_gives_the_picture(format):
    assert difference(decoded(encoded(shape(), format)).picture, shape()) < 3


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(9))
def test_a_photo_is_turned_upright_exactly_once(format, orientation):
    stored = flower().resize((96, 64))
    stored.getexif()[Base.Orientation] = orientation
    upright = ImageOps.exif_transpose(stored)

    result = decoded(encoded(stored, format, exif=stored.getexif().tobytes()))

    assert result.full_size == upright.size
    assert difference(result.picture, upright) < 10


def test_a_large_photo_keeps_its_true_size():
    result = decoded(jpeg(shape(size=(6000, 4000)), orientation=6))

    assert (result.full_size, result.picture.size) == ((4000, 6000), (1440, 2160))


@pytest.mark.parametrize("size", [(790, 37_000), (20_000, 1), (1, 1)])
def test_any_shape_has_renditions(size):
    picture = decoded(encoded(Image.new("L", size, 128), "PNG")).picture

    for rendition in RENDITIONS:
        assert max(Image.open(io.BytesIO(rendition.encode(picture))).size) <= rendition.long_side


def test_black_lines_on_a_clear_ground_stay_visible():
    drawing = Image.new("RGBA", (50, 50))
    ImageDraw.Draw(drawing).line((0, 25, 50, 25), "black", 5)

    picture = decoded(encoded(drawing, "PNG")).picture

    assert (picture.getpixel((5, 5)), picture.getpixel((5, 25))) == ((255,) * 3, (0,) * 3)


def test_sixteen_bit_grey_is_not_clipped_to_white():
    grey = Image.fromarray(np.full((8, 8), 128 * 257, np.uint16))

    assert decoded(encoded(grey, "PNG")).picture.getpixel((0, 0)) == (128, 128, 128)


def test_colours_follow_the_profile_and_survive_a_broken_one():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # The same profile under another name, with red and green primaries changed over.
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    red = Image.new("RGB", (8, 8), "red")

    assert decoded(encoded(red, "PNG", icc_profile=swapped)).picture.getpixel((0, 0))[1] > 250
    assert decoded(encoded(red, "PNG", icc_profile=b"junk")).picture.getpixel((0, 0))[0] == 255


def test_renditions_carry_no_metadata():
    photo = Image.open(io.BytesIO(jpeg(position=(60, 25), caption="secret")))
    picture = decoded(encoded(photo, exif=photo.getexif(), comment="secret", xmp=b"secret")).picture

    for rendition in RENDITIONS:
        content = rendition.encode(picture)
        assert b"secret" not in content
        assert not Image.open(io.BytesIO(content)).getexif()


def huge_png():
    content = bytearray(encoded(Image.new("L", (1, 1)), "PNG"))
    content[16:24] = struct.pack(">II", 50_000, 50_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<svg onload='alert(1)'/>", "not a JPEG"),
        (encoded(shape(), "PPM"), "not a JPEG"),
        (encoded(flower())[:9000], "cut short"),
        (huge_png(), "limit of 250 megapixels"),
        (encoded(shape(), "TIFF", tiffinfo={Base.NewSubfileType: 1}), "RAW"),
    ],
    ids=["empty", "svg", "other format", "truncated", "too many pixels", "raw"],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(UnreadablePhoto, match=cause):
        decoded(content)


SMALL_JPEG = jpeg(shape(size=(16, 16)), taken="2020:01:02 03:04:05", position=(1, 2), caption="x")


@given(st.dictionaries(st.integers(0, 400), st.integers(0, 255), max_size=4))
def test_a_damaged_header_is_read_or_refused_and_never_crashes(damage):
    content = bytes(damage.get(index, byte) for index, byte in enumerate(SMALL_JPEG))
    try:
        position = facts(content).position
    except UnreadablePhoto:
        return
    assert position is None or (abs(position[0]) <= 90 and abs(position[1]) <= 180)


@given(st.floats(-90, 90), st.floats(0.001, 180), st.sampled_from([1, -1]))
def test_a_position_comes_back_in_any_hemisphere(latitude, longitude, side):
    position = (latitude, side * longitude)

    found = facts(jpeg(shape(size=(8, 8)), position=position)).position

    assert found == pytest.approx(position, abs=1e-6)


@pytest.mark.parametrize("parts", [(0, 0, 0), (IFDRational(0, 0),) * 3, (200, 0, 0), "north", None])
def test_a_receiver_with_no_fix_gives_no_position(parts):
    assert parse_position({GPS.GPSLatitude: parts, GPS.GPSLongitude: parts}) is None


@given(st.datetimes(datetime(1800, 1, 1)), st.none() | st.integers(-12 * 60, 14 * 60))  # noqa: DTZ001
def test_a_time_comes_back_with_an_offset_only_if_it_had_one(clock, minutes):
    zone = None if minutes is None else timezone(timedelta(minutes=minutes))
    moment = clock.replace(microsecond=0, tzinfo=zone)

    parsed = parse_time(f"{moment:%Y:%m:%d %H:%M:%S}", moment.isoformat()[19:])

    assert parsed.isoformat() == moment.isoformat()


@pytest.mark.parametrize("written", ["0000:00:00 00:00:00", "    :  :     :  :  ", "", 5, None])
def test_a_blank_time_is_no_time(written):
    assert parse_time(written) is None


@pytest.mark.parametrize(
    ("written", "caption"),
    [("Café Σ", "Café Σ"), ("OLYMPUS DIGITAL CAMERA  ", ""), ("SONY DSC", ""), ("   ", "")],
)
def test_a_caption_is_what_a_person_wrote(written, caption):
    assert facts(jpeg(caption=written)).caption == caption
