"""How the spellings of one tag meet."""

import re
import unicodedata
from functools import lru_cache

from apps.tagging.methods import wordnet

MAX_TAG_LENGTH = 100

# Soft hyphens, zero-width spaces and direction marks come along when text is pasted.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_PLAIN_MARKS = str.maketrans("\u2010\u2013\u2019", "--'")
_INNER_UNDERSCORES = re.compile(r"(?<=[^\W_])_+(?=[^\W_])")
_INNER_SEPARATORS = re.compile(r"(?<=[^ _'-])[ _'-]+(?=[^ _'-])")
_UNKNOWN_PLURAL = re.compile(r"[a-z]{2}[^\W\daiosu]s\Z", re.ASCII)
_SHORTEST_NOUN, _LONGEST_NOUN = 3, 70
# These look like plurals, but people who type them do not mean several of the singular.
_OWN_MEANING = {
    "arms", "blues", "customs", "glasses", "goods", "https", "mars", "physics", "shorts", "wales",
    "woods",
}  # fmt: skip
# WordNet lists these as nouns too, like "opera" and "data", which are no longer felt as plurals.
_PLAIN_PLURALS = {"men", "teeth"}


@lru_cache(maxsize=20_000)
def canonical(typed: str) -> str:
    """A tag as it is shown: lower case, no leading #, and single spaces between its words."""
    text = unicodedata.normalize("NFKC", typed.translate(_UNSEEN)).strip()
    # "#StreetArt" and "streetArt" are two words, but "YouTube" and "iPhone" are one.
    if text.startswith("#") or (text[:2].isalpha() and text[:2].islower()):
        text = "".join(
            f" {letter}" if letter.isupper() and before.islower() else letter
            for before, letter in zip(f" {text}", text, strict=False)
        )
    text = unicodedata.normalize("NFKC", text.replace("İ", "i").lower()).translate(_PLAIN_MARKS)
    return " ".join(_INNER_UNDERSCORES.sub(" ", text).split()).lstrip("# ")


def joined(typed: str) -> str:
    """A tag with nothing between its words. Signs stay, so c, c++ and c# are three tags."""

    def between_digits(gap: re.Match[str]) -> str:
        return "-" if (gap.string[gap.start() - 1] + gap.string[gap.end()]).isdigit() else ""

    return _INNER_SEPARATORS.sub(between_digits, canonical(typed).casefold())


@lru_cache(maxsize=20_000)
def tag_key(typed: str) -> str:
    """What all spellings of a tag have in common: joined, and in the singular."""
    word = joined(typed)
    # The last noun is sought in the joined form, so that spacing cannot change the result.
    earliest = max(_SHORTEST_NOUN, len(word) - _LONGEST_NOUN)
    for start in (0, *range(earliest, len(word) - _SHORTEST_NOUN + 1)):
        if singular := _singular(word[start:]):
            return word[:start] + singular
    return word[:-1] if _UNKNOWN_PLURAL.search(word) else word


def _singular(word: str) -> str | None:
    """None unless the word is a noun or the plural of one."""
    if word in _OWN_MEANING:
        return word
    is_noun = wordnet.is_noun(word)
    if (irregular := wordnet.irregular_singulars(word)) and (not is_noun or word in _PLAIN_PLURALS):
        return irregular[0]
    if not word.endswith("ss"):
        bases = [base for base in wordnet.regular_singulars(word) if len(base) >= _SHORTEST_NOUN]
        if bases:
            # "Crosses" are seldom lacrosse sticks: the commoner word has more meanings.
            return max(bases, key=lambda base: len(wordnet.senses(base)))
    return word if is_noun else None
