"""Choosing each tag's meaning from the tags around it, and from the picture.

After Lesk (1986), with glosses extended by their neighbours' as Banerjee and Pedersen (2003) do:
meanings that are described in the same rare words belong together.
"""

import math
import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from apps.tagging.methods import wordnet
from apps.tagging.methods.meanings import Meaning
from apps.tagging.spelling import tag_key

# How far the evidence can outweigh a meaning's being the less common one.
_CONTEXT_WEIGHT = 14.0
_PICTURE_WEIGHT = 60.0
# Up to this cosine, a photo has nothing to do with a description.
_UNRELATED_PICTURE = 0.06
_PICTURED_MEANINGS = 5
_COUNT_WEIGHT = 0.6
_RANK_WEIGHT = 0.4
_KEYWORD_HEAD_START = 8.0
_UNLIKELY_HANDICAP = 3.0
_ROUNDS = 3
# Only the heaviest tags make the context, which bounds the work on a much-tagged resource.
_CONTEXT_TAGS = 30
_LINKED_SENSES = 12
# Anything this near the root, such as "artifact", is too general to tie two meanings together.
_GENERAL_DEPTH = 5
_STEM_LETTERS = 7
# A stem that more definitions than this use is as empty as "the".
_COMMON_STEM = 2500

Signature = tuple[NDArray[np.int64], NDArray[np.float64]]


@dataclass(frozen=True)
class Word:
    spelling: str
    meanings: Sequence[Meaning]
    people: int = 1


def choose_meanings(
    words: Sequence[Word], picture: Mapping[Meaning, float] | None = None
) -> list[Meaning | None]:
    """A meaning for each of one resource's tags that has any.

    `picture` holds the cosine of the photo with the description of some of the meanings.
    """
    if all(len(word.meanings) < 2 for word in words):
        return first_meanings(words)
    signatures = [
        signature
        for word in words
        for signature in [*map(_signature, word.meanings)] or [_weighted(_stems(word.spelling))]
    ]
    sizes = [len(word.meanings) or 1 for word in words]
    owners, starts = np.repeat(np.arange(len(words)), sizes), np.cumsum([0, *sizes[:-1]])
    prior = np.concatenate([_prior(word, picture or {}) for word in words])

    voices = np.sqrt([word.people for word in words])
    voices[np.argsort(-voices, kind="stable")[_CONTEXT_TAGS:]] = 0
    speaking = np.flatnonzero(voices[owners])
    rows = _matrix(signatures)
    likeness = (rows @ rows[speaking].T).toarray()
    # "Rock" and "indie rock" have the same meanings, and would only echo each other's guess.
    names = [word.meanings[-1].id if word.meanings else word.spelling for word in words]
    nouns = np.unique(names, return_inverse=True)[1][owners]
    likeness[nouns[:, None] == nouns[speaking]] = 0
    # More tags are more evidence, but far from independent evidence.
    likeness *= voices[owners[speaking]] / np.linalg.norm(voices)

    scores = prior
    for _ in range(_ROUNDS):
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owners])
        belief = odds / np.add.reduceat(odds, starts)[owners]
        scores = prior + _CONTEXT_WEIGHT * np.sqrt(likeness @ belief[speaking])
    return [
        word.meanings[int(np.argmax(own))] if word.meanings else None
        for word, own in zip(words, np.split(scores, starts[1:]), strict=True)
    ]


def first_meanings(words: Sequence[Word]) -> list[Meaning | None]:
    return [word.meanings[0] if word.meanings else None for word in words]


def descriptions(word: Word) -> dict[Meaning, str]:
    """The texts to hold a photo against, if the word leaves a choice."""
    likely = [m for m in word.meanings if not (m.synset and m.synset.is_unlikely_tag)]
    if len(word.meanings) < 2:
        return {}
    return {m: f"a photo of {word.spelling}, {m.gloss}" for m in likely[:_PICTURED_MEANINGS]}


def _prior(word: Word, picture: Mapping[Meaning, float]) -> NDArray[np.float64]:
    scores = [
        _commonness(word.spelling, meaning)
        - _RANK_WEIGHT * math.log(rank)
        + _PICTURE_WEIGHT * max(picture.get(meaning, 0) - _UNRELATED_PICTURE, 0)
        for rank, meaning in enumerate(word.meanings, 1)
    ]
    return np.array(scores or [0.0])


def _commonness(spelling: str, meaning: Meaning) -> float:
    if meaning.is_keyword or meaning.synset is None:
        return _KEYWORD_HEAD_START
    seen = wordnet.times_seen(tag_key(spelling), meaning.synset)
    return _COUNT_WEIGHT * math.log1p(seen) - _UNLIKELY_HANDICAP * meaning.synset.is_unlikely_tag


@lru_cache(maxsize=20_000)
def _signature(meaning: Meaning) -> Signature:
    sources = [(f"{meaning.word} {meaning.gloss}", 1.0)]
    if meaning.synset:
        linked = map(wordnet.synset, meaning.synset.linked[:_LINKED_SENSES])
        sources += [(_text(meaning.synset), 1.0), *((_text(each), 0.3) for each in linked)]
    sources += [
        (_text(above.synset) if above.synset else above.word, 0.8**steps)
        for above, steps in meaning.broader
        if above.is_keyword or above.depth > _GENERAL_DEPTH
    ]
    stems: dict[str, float] = {}
    for text, weight in sorted(sources, key=lambda source: source[1]):
        stems |= _stems(text, weight)
    return _weighted(stems)


def _text(synset: wordnet.Synset) -> str:
    return " ".join([*synset.words, synset.gloss])


def _stems(text: str, weight: float = 1.0) -> dict[str, float]:
    words = re.findall(r"[^\W\d_]{3,}", text.lower())
    return dict.fromkeys((word.removesuffix("s")[:_STEM_LETTERS] for word in words), weight)


def _weighted(stems: Mapping[str, float]) -> Signature:
    uses = _definitions_using()
    telling = [stem for stem in stems if uses[stem] < _COMMON_STEM]
    # The added uses keep a name that nothing else mentions from drowning the rest.
    values = np.array([stems[s] * math.log(2 * _COMMON_STEM / (uses[s] + 100)) for s in telling])
    columns = np.array([zlib.crc32(stem.encode()) for stem in telling], np.int64)
    return columns, values / (np.linalg.norm(values) or 1)


def _matrix(signatures: Sequence[Signature]) -> sparse.csr_array:
    columns, values = zip(*signatures, strict=True)
    stems, compact = np.unique(np.concatenate(columns), return_inverse=True)
    ends = np.cumsum([0, *map(len, columns)])
    return sparse.csr_array((np.concatenate(values), compact, ends), (len(columns), len(stems) + 1))


@cache
def _definitions_using() -> Counter[str]:
    return Counter(stem for gloss in wordnet.all_glosses() for stem in _stems(gloss))
