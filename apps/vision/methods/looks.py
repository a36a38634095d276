"""A photo's colours and layout, which the encoder's vector mostly ignores, as one short row."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Looks = NDArray[np.float32]

# Raise this when the same picture would give another row.
LOOK_VERSION = 2

# The hue, in degrees, at which each colour ends. Red begins again after pink.
_HUES = {"red": 13, "orange": 40, "yellow": 66, "green": 160, "teal": 190, "blue": 255}
_HUES |= {"purple": 305, "pink": 345}
COLOURS = (*_HUES, "brown", "black", "grey", "white")
_SHADE_LIMITS = (0.35, 0.62)
_SHADES = len(_SHADE_LIMITS) + 1
_GRID = 8
_COLOUR_PART = slice(len(COLOURS) * _SHADES)
_LAYOUT_PART = slice(_COLOUR_PART.stop, None)
LOOK_SIZE = _COLOUR_PART.stop + _GRID**2


def describe(picture: Image.Image) -> Looks:
    small = picture.resize((32, 32), Image.Resampling.BOX)
    hue, saturation, value = np.asarray(small.convert("HSV"), float).reshape(-1, 3).T / 255
    colour = _name_colours(hue * 360, saturation, value)
    shade = np.digitize(value * (1 - saturation / 3), _SHADE_LIMITS)
    shares = np.bincount(colour * _SHADES + shade, minlength=_COLOUR_PART.stop) / len(colour)

    layout = np.asarray(small.convert("L").resize((_GRID, _GRID), Image.Resampling.BOX), float)
    layout = layout.ravel() - layout.mean()
    # Square roots make a dot product of two rows the overlap of their colours.
    return np.concatenate([np.sqrt(shares), layout / max(np.linalg.norm(layout), 1)], dtype="f4")


def colour_overlap(looks: Looks, other: Looks) -> NDArray[np.float32]:
    """From 0, no colour in common, to 1."""
    return np.asarray(np.clip(looks[:, _COLOUR_PART] @ other[_COLOUR_PART], 0, 1))


def layout_correlation(looks: Looks, other: Looks) -> NDArray[np.float32]:
    """From -1, light where the other is dark, to 1."""
    return np.asarray(np.clip(looks[:, _LAYOUT_PART] @ other[_LAYOUT_PART], -1, 1))


def colour_share(looks: Looks, colour: str) -> NDArray[np.float32]:
    """How much of each picture has a named colour."""
    start = COLOURS.index(colour) * _SHADES
    return np.asarray((looks[:, start : start + _SHADES] ** 2).sum(axis=1))


def _name_colours(
    hue: NDArray[np.float64], saturation: NDArray[np.float64], value: NDArray[np.float64]
) -> NDArray[np.intp]:
    """Each pixel's position in COLOURS. Hue decides, unless the pixel is dark or pale."""
    by_hue = np.digitize(hue, [*_HUES.values()]) % len(_HUES)
    is_hue = {name: by_hue == index for index, name in enumerate(_HUES)}
    chroma = saturation * value
    # A warm tint passes for white or grey long after a cool one has become a colour.
    is_warm = is_hue["orange"] | is_hue["yellow"]
    is_neutral = (chroma < 0.09) | (saturation < np.where(is_warm, 0.2, 0.15))
    is_dull = (value < 0.68) | (saturation < np.where(is_hue["orange"], 0.55, 0.4))
    # The first that fits wins.
    exceptions = [
        ("black", is_neutral & (value < 0.22)),
        ("white", is_neutral & (value > 0.82)),
        ("grey", is_neutral),
        ("pink", is_hue["red"] & (value > 0.7) & (saturation < 0.5)),
        ("brown", is_hue["red"] & ((saturation < 0.5) | ((hue > 6) & (hue < 90) & (value < 0.5)))),
        ("green", is_hue["yellow"] & is_dull & (hue > 55)),
        ("brown", is_warm & is_dull),
        ("red", is_hue["pink"] & (hue > 335) & (value < 0.7) & (saturation > 0.6)),
        ("purple", is_hue["pink"] & (value < 0.55)),
    ]
    return np.select(
        [fits for _, fits in exceptions], [COLOURS.index(name) for name, _ in exceptions], by_hue
    )
