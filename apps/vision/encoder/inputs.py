"""Turns pictures and texts into the arrays that the graphs take."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .store import TOKEN_TABLE

# Some three times what 64 tokens hold; spares the tokenizer a pasted book.
MAX_CHARACTERS = 1024


def picture_input(picture: Image.Image, size: int) -> NDArray[np.float32]:
    """The picture squashed to a square, as rows of RGB values between -1 and 1."""
    rgb = picture if picture.mode == "RGB" else picture.convert("RGB")
    square = rgb.resize((size, size), Image.Resampling.BILINEAR)
    return np.asarray(square, dtype=np.float32) / np.float32(127.5) - np.float32(1)


class TextInput:
    """Looks a text's tokens up in a table that stays on disk."""

    def __init__(self, folder: Path, length: int) -> None:
        from .vocabulary import Vocabulary

        self._vocabulary = Vocabulary(folder, length)
        self._table = np.load(folder / TOKEN_TABLE, mmap_mode="r")

    def __call__(self, text: str) -> NDArray[np.float32]:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        clean = text[:MAX_CHARACTERS].lower().encode(errors="replace").decode()
        return np.asarray(self._table[self._vocabulary.token_ids(clean)], dtype=np.float32)
