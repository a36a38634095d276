"""Decoding a photo once, at reduced size, into the renditions that people see."""

import io
from dataclasses import dataclass, field
from typing import IO, Any

from PIL import ExifTags, Image, ImageCms

# Raise this when the same original would give different renditions.
RENDITION_VERSION = 1

_SRGB = ImageCms.createProfile("sRGB")
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Rendition:
    name: str
    format: str
    short_side: int
    long_side: int
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def media_type(self) -> str:
        return f"image/{self.format}"

    def size_for(self, size: tuple[int, int]) -> tuple[int, int]:
        scale = min(1, self.short_side / min(size), self.long_side / max(size))
        return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))

    def encode(self, picture: Image.Image) -> bytes:
        resized = picture.resize(self.size_for(picture.size), reducing_gap=2)
        # A rendition carries no metadata, not even a comment.
        resized.info = {}
        encoded = io.BytesIO()
        resized.save(encoded, self.format, quality=80, **self.options)
        return encoded.getvalue()


PREVIEW = Rendition("preview", "jpeg", short_side=1440, long_side=8192)
THUMBNAIL = Rendition("thumbnail", "webp", short_side=300, long_side=2400, options={"method": 2})
RENDITIONS = (PREVIEW, THUMBNAIL)


@dataclass(frozen=True)
class Decoded:
    picture: Image.Image
    """Upright, sRGB, opaque, and no larger than the preview."""
    full_size: tuple[int, int]
    """The original's size when upright."""


def decode(image: Image.Image) -> Decoded:
    width, height = image.size
    image.draft(None, PREVIEW.size_for(image.size))
    image.load()
    picture = _eight_bit(image).resize(PREVIEW.size_for((width, height)), reducing_gap=2)
    picture = _opaque_srgb(picture, image.info.get("icc_profile"))

    # Read after loading: the TIFF and HEIF decoders turn the picture themselves and drop the tag.
    # `ImageOps.exif_transpose` would turn it at full size, and fails on EXIF it cannot rewrite.
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if orientation in _UPRIGHTING:
        picture = picture.transpose(_UPRIGHTING[orientation])
    is_sideways = orientation in (5, 6, 7, 8)
    return Decoded(picture, (height, width) if is_sideways else (width, height))


def decode_small(preview: IO[bytes], side: int) -> Image.Image:
    """Decode a preview as cheaply as leaves `side` pixels in each direction."""
    picture = Image.open(preview)
    picture.draft("RGB", (side, side))
    picture.load()
    return picture


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # A plain conversion clips 16-bit grey to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _opaque_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
        picture = picture.convert("RGB")
    if profile:
        try:
            source = ImageCms.getOpenProfile(io.BytesIO(profile))
            if not ImageCms.getProfileDescription(source).startswith("sRGB"):
                return ImageCms.buildTransform(source, _SRGB, picture.mode, "RGB").apply(picture)
        except ImageCms.PyCMSError:
            pass  # Browsers, too, show a picture with a broken profile as sRGB.
    return picture.convert("RGB")
