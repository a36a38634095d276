"""Turns pictures and texts into the arrays that the graphs take."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .store import TOKEN_TABLE, TOKENIZER

# Far more than fits in the model's tokens; spares the tokenizer a pasted book.
MAX_CHARACTERS = 4096


def picture_input(picture: Image.Image, size: int) -> NDArray[np.float32]:
    """The picture squashed to a square, as rows × columns × RGB between -1 and 1."""
    rgb = picture if picture.mode == "RGB" else picture.convert("RGB")
    square = rgb.resize((size, size), Image.Resampling.BILINEAR)
    return np.asarray(square, dtype=np.float32) / np.float32(127.5) - np.float32(1)


class TextInput:
    """Looks a text's tokens up in a table that stays on disk."""

    def __init__(self, folder: Path, length: int) -> None:
        from tokenizers import Padding, Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        pad_id = tokenizer.padding.pad_id if tokenizer.padding else 0
        tokenizer.padding = Padding(length=length, pad_id=pad_id)
        tokenizer.truncation = Truncation(max_length=length)
        self._tokenizer = tokenizer.compile()
        self._table = np.load(folder / TOKEN_TABLE, mmap_mode="r")

    def __call__(self, text: str) -> NDArray[np.float32]:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        clean = text[:MAX_CHARACTERS].lower().encode(errors="replace").decode()
        ids = self._tokenizer.encode(clean, encode_special_tokens=True).ids
        return np.asarray(self._table[ids], dtype=np.float32)
