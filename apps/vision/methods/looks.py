"""A photo's colours and layout, which the encoder's vector mostly ignores, as one short row."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Looks = NDArray[np.float32]

# Raise this when the same picture would give another row.
LOOK_VERSION = 1

_HUES = {"red": 0, "orange": 28, "yellow": 55, "green": 115, "teal": 178, "blue": 220}
_HUES |= {"purple": 275, "pink": 325}
COLOURS = (*_HUES, "brown", "black", "grey", "white")
_SHADES = 3
_GRID = 8
_COLOUR_PART = slice(len(COLOURS) * _SHADES)
_LAYOUT_PART = slice(_COLOUR_PART.stop, None)
LOOK_SIZE = _COLOUR_PART.stop + _GRID**2


def describe(picture: Image.Image) -> Looks:
    small = picture.resize((32, 32), Image.Resampling.BOX)
    hue, saturation, value = np.asarray(small.convert("HSV"), float).reshape(-1, 3).T / 255
    gaps = np.abs((hue[:, None] * 360 - np.array([*_HUES.values()]) + 180) % 360 - 180)
    colour = np.select(
        [value < 0.16, (saturation < 0.15) & (value > 0.85), saturation < 0.15],
        [COLOURS.index(name) for name in ("black", "white", "grey")],
        gaps.argmin(axis=1),
    )
    colour[(colour == COLOURS.index("orange")) & (value < 0.65)] = COLOURS.index("brown")
    shade = np.minimum(value * _SHADES, _SHADES - 1).astype(int)
    shares = np.bincount(colour * _SHADES + shade, minlength=_COLOUR_PART.stop) / len(colour)

    layout = np.asarray(small.convert("L").resize((_GRID, _GRID), Image.Resampling.BOX), float)
    layout = layout.ravel() - layout.mean()
    # Square roots make a dot product of two rows the overlap of their colours.
    return np.concatenate([np.sqrt(shares), layout / max(np.linalg.norm(layout), 1)], dtype="f4")


def colour_overlap(looks: Looks, other: Looks) -> NDArray[np.float32]:
    """From 0, no colour in common, to 1."""
    return np.clip(looks[:, _COLOUR_PART] @ other[_COLOUR_PART], 0, 1)


def layout_correlation(looks: Looks, other: Looks) -> NDArray[np.float32]:
    """From -1, light where the other is dark, to 1."""
    return np.clip(looks[:, _LAYOUT_PART] @ other[_LAYOUT_PART], -1, 1)


def colour_share(looks: Looks, colour: str) -> NDArray[np.float32]:
    """How much of each picture has a named colour."""
    start = COLOURS.index(colour) * _SHADES
    return np.asarray((looks[:, start : start + _SHADES] ** 2).sum(axis=1))
