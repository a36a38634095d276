"""Photos made in code, so that the tests need no sample files."""

import io
import itertools

from PIL import Image, ImageDraw
from PIL.ExifTags import GPS, IFD, Base
from sklearn.datasets import load_sample_image

_serial = itertools.count()


def shape(colour="red", kind="circle", size=(400, 300), ground="white"):
    """A circle, square or triangle, which the real model tells apart by colour and by form."""
    picture = Image.new("RGB", size, ground)
    draw = ImageDraw.Draw(picture)
    circle = (size[0] / 2, size[1] / 2, min(size) * 0.4)
    if kind == "circle":
        draw.circle(circle[:2], circle[2], fill=colour)
    else:
        draw.regular_polygon(circle, {"triangle": 3, "square": 4}[kind], fill=colour)
    return picture


def flower():
    """A real photograph, of an orange dahlia. It comes with scikit-learn."""
    return Image.fromarray(load_sample_image("flower.jpg"))


def temple():
    """A real photograph, of a Chinese temple above a lake. It comes with scikit-learn."""
    return Image.fromarray(load_sample_image("china.jpg"))


def encoded(picture, format="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def jpeg(picture=None, *, taken=None, offset=None, position=None, caption=None, orientation=None):
    """A JPEG with these EXIF facts, whose bytes differ from those of every other call."""
    exif = Image.Exif()
    exif[Base.Software] = f"test {next(_serial)}"
    if caption:
        exif[Base.ImageDescription] = caption.encode()
    if orientation is not None:
        exif[Base.Orientation] = orientation
    if taken:
        exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = taken
    if offset:
        exif.get_ifd(IFD.Exif)[Base.OffsetTimeOriginal] = offset
    if position:
        latitude, longitude = position
        exif.get_ifd(IFD.GPSInfo).update(
            {
                GPS.GPSLatitudeRef: "N" if latitude >= 0 else "S",
                GPS.GPSLatitude: _sexagesimal(latitude),
                GPS.GPSLongitudeRef: "E" if longitude >= 0 else "W",
                GPS.GPSLongitude: _sexagesimal(longitude),
            }
        )
    return encoded(picture or shape(), exif=exif, quality=90)


def _sexagesimal(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return (*divmod(minutes, 60), round(seconds, 4))
