"""Finding place names in captions, whatever their case, accents and spacing. No Django here."""

import re
import unicodedata
from collections.abc import Iterable

_LONGEST_NAME_WORDS = 8
_SHORTEST_TELLING_WORD = 4
_CAPTION_WORDS_READ = 200


def words(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    unaccented = "".join(char for char in decomposed if not unicodedata.combining(char))
    return re.findall(r"[^\W_]+", unaccented)


def name_keys(names: Iterable[str]) -> dict[str, bool]:
    """Each key under which these names are found, and whether it is a whole name."""
    split = [parts for name in names if (parts := words(name))]
    partial = {
        word: False for parts in split for word in parts if len(word) >= _SHORTEST_TELLING_WORD
    }
    # Without its spaces a name is also its hashtag.
    return partial | {"".join(parts): True for parts in split}


def caption_keys(caption: str) -> set[str]:
    """Every run of words in a caption that could be a name."""
    parts = words(caption)[:_CAPTION_WORDS_READ]
    return {
        "".join(parts[start : start + length])
        for start in range(len(parts))
        for length in range(1, _LONGEST_NAME_WORDS + 1)
    }
