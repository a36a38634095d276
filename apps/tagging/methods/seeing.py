"""Tag suggestions that need no history: from a picture, from photos like it, and from a title."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from apps.tagging.methods import wordnet
from apps.tagging.methods.suggesting import Floats
from apps.tagging.spelling import MAX_TAG_LENGTH, canonical, tag_key

EVERYDAY_WORDS = Path(__file__).with_name("everyday_words.txt").read_text("utf-8").splitlines()
"""What a library with no tags yet is offered."""

# A word at this cosine with a photo is as likely to fit as not. The scale is the model's own.
_FITTING, _SHARPNESS = 0.08, 110
# Text that names no thing, such as "to sort", fits every photo a little.
_GROUP_NOUN_BONUS, _NON_NOUN_HANDICAP = 0.008, 0.02
# Two photos at this cosine are as likely to share a subject as not.
_ALIKE, _ALIKE_SHARPNESS = 0.8, 25
_TITLE_GROUP_WORD, _TITLE_NOUN = 0.6, 0.15
_TITLE_WORDS, _LONGEST_PHRASE = 60, 3
# WordNet knows these as an element, a state, a testament and so on.
_NOT_SUBJECTS = {
    "are", "being", "best", "can", "does", "get", "has", "have", "here", "how", "html", "index",
    "its", "make", "may", "more", "now", "one", "out", "over", "there", "two", "use", "using",
    "was", "who", "why", "will", "www",
}  # fmt: skip


@dataclass(frozen=True)
class PictureWord:
    name: str
    is_group_word: bool


def from_picture(cosines: ArrayLike, words: Sequence[PictureWord]) -> Floats:
    """The chance that each word fits the photo. Bare words rank better than "a photo of…"."""
    leanings = [
        _GROUP_NOUN_BONUS * word.is_group_word
        if wordnet.is_noun(tag_key(word.name))
        else -_NON_NOUN_HANDICAP
        for word in words
    ]
    fit = np.add(cosines, leanings)
    return np.asarray(expit(_SHARPNESS * (fit - _FITTING)), float)


def from_lookalikes(photos: Sequence[tuple[float, Collection[str]]]) -> dict[str, float]:
    """The chance of each tag, given the cosine and the tags of some tagged photos."""
    says = [float(expit(_ALIKE_SHARPNESS * (cosine - _ALIKE))) for cosine, _ in photos]
    chances: dict[str, float] = defaultdict(float)
    for say, (_, tags) in zip(says, photos, strict=True):
        for tag in tags:
            # The addition stands for the doubt that any of them is alike enough.
            chances[tag] += say / (sum(says) + 0.25)
    return chances


def phrases_in(text: str) -> dict[str, str]:
    """By key, each run of a few words that could be a tag."""
    words = re.findall(r"[^\s!-\"$-&(-*,./:-@[-^`{-~·•–—“”]+", text)[:_TITLE_WORDS]  # noqa: RUF001
    runs = (
        " ".join(map(canonical, words[start : start + length])).strip("-'_ ")
        for length in range(1, _LONGEST_PHRASE + 1)
        for start in range(len(words) - length + 1)
    )
    return {tag_key(run): run for run in runs if canonical(run) and len(run) <= MAX_TAG_LENGTH}


def from_title(phrases: Mapping[str, str], group_words: Collection[str]) -> dict[str, float]:
    return {
        key: _TITLE_GROUP_WORD if key in group_words else _TITLE_NOUN
        for key, phrase in phrases.items()
        if key in group_words or _is_subject(key, phrase)
    }


def either(chances: Collection[float]) -> float:
    """The chance that at least one of several independent clues is right."""
    return float(1 - np.prod([1 - chance for chance in chances]))


def _is_subject(key: str, phrase: str) -> bool:
    if len(key) < 3 or phrase in _NOT_SUBJECTS or key.isdigit():
        return False
    # Joined, "a way" or "to do" would pass for nouns.
    nouns = [noun.lower() for sense in wordnet.senses(key) for noun in sense.words]
    return any(noun.count(" ") == phrase.count(" ") and tag_key(noun) == key for noun in nouns)
