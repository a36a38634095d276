"""Reading a Lightroom keyword list: one keyword a line, indented under its parent."""

import re
from dataclasses import dataclass

from apps.tagging.methods.meanings import KeywordPath
from apps.tagging.spelling import MAX_TAG_LENGTH, canonical

MAX_BYTES = 5 * 2**20
MAX_WORDS = 100_000
MAX_LEVELS = 30

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f]")
_SAVE_AS = "Export the keywords as a text file, and save it as UTF-8."


class BadKeywordList(ValueError):
    pass


@dataclass(frozen=True)
class Entry:
    word: str
    """The last of the path, or a synonym of it."""
    path: KeywordPath


def read_keyword_list(content: bytes) -> list[Entry]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadKeywordList(f"This is not UTF-8 text. {_SAVE_AS}") from None
    if text.startswith("Include On Export"):
        raise BadKeywordList(f"This is Lightroom's table of keyword options. {_SAVE_AS}")
    lines = [(n, line.rstrip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise BadKeywordList("The file holds no keywords.")
    if len(lines) > MAX_WORDS:
        raise BadKeywordList(f"A vocabulary can hold up to {MAX_WORDS:,} keywords and synonyms.")

    entries: list[Entry] = []
    above: list[tuple[int, str]] = []  # The open keywords, with their indentation.
    for number, line in lines:
        cell = line.lstrip()
        indentation = len(line.removesuffix(cell).expandtabs(4))
        word, is_synonym = _word(cell, number)
        if is_synonym:
            path = [name for at, name in above if at < indentation]
            if not path:
                raise BadKeywordList(f"Line {number}: indent the synonym {cell} under its keyword.")
        else:
            above = [*(each for each in above if each[0] < indentation), (indentation, word)]
            path = [name for _, name in above]
        if len(path) > MAX_LEVELS:
            raise BadKeywordList(f"Line {number} is nested more than {MAX_LEVELS} levels deep.")
        entries.append(Entry(word, tuple(path)))
    return list(dict.fromkeys(entries))


def _word(cell: str, number: int) -> tuple[str, bool]:
    """A line's keyword without its brackets, and whether it is a synonym."""
    if _CONTROL_CHARACTER.search(cell):
        raise BadKeywordList(f"Line {number} is not plain text. {_SAVE_AS}")
    if "\t" in cell:
        raise BadKeywordList(f"Line {number} has a tab between words. Put one keyword on a line.")
    if re.fullmatch(r'"([^"]|"")*"', cell):  # As a spreadsheet saves a cell with a comma.
        cell = cell[1:-1].replace('""', '"').strip()
    brackets = cell[:1] + cell[-1:]
    word = " ".join((cell[1:-1] if brackets in ("[]", "{}") else cell).split())
    if not canonical(word):
        raise BadKeywordList(f"Line {number} holds no word.")
    if len(word) > MAX_TAG_LENGTH:
        raise BadKeywordList(f"Line {number} is longer than {MAX_TAG_LENGTH} characters.")
    return word, brackets == "{}"
