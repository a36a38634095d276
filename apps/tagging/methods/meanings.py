"""What a tag can mean: a sense in WordNet, or an entry in a loaded vocabulary."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from apps.tagging.methods import wordnet
from apps.tagging.spelling import joined, tag_key

# Stands in for the depth of a tag that has none; about that of an everyday noun.
NEUTRAL_DEPTH = 8

KeywordPath = tuple[str, ...]
"""A vocabulary's entry, with those above it, broadest first."""

# A meaning with fewer uses than this share of the commonest one's is taken for a stray.
_USUAL_SHARE = 0.25
_AFTER_THE_HEAD = re.compile(r" (?:at|by|for|from|i|in|of|on|that|to|with) .*")


@dataclass(frozen=True)
class Meaning:
    id: str
    word: str = field(compare=False)
    gloss: str = field(compare=False)
    depth: int = field(compare=False)
    broader: tuple[tuple["Meaning", int], ...] = field(compare=False, repr=False)
    """Each with the steps that lead there."""
    synset: wordnet.Synset | None = field(compare=False, repr=False)
    is_keyword: bool = field(compare=False, default=False)


def meanings_of(spelling: str, keywords: Sequence[KeywordPath] = ()) -> list[Meaning]:
    """Likeliest first. A phrase that is not listed means a kind of its main noun."""
    whole = own_meanings(spelling, keywords)
    words = re.split(r"[ /-]+", _AFTER_THE_HEAD.sub("", spelling))
    for start in range(len(words)):
        # Initials are nouns to WordNet, and "plan b" is no kind of boron.
        if not whole and len(tail := " ".join(words[start:])) > 2:
            whole = own_meanings(tail)
    return whole


def own_meanings(spelling: str, keywords: Sequence[KeywordPath] = ()) -> list[Meaning]:
    """Those of the tag as a whole."""
    return [*map(keyword_meaning, keywords), *map(_wordnet_meaning, _synsets(spelling))]


def likely_meanings(
    spelling: str, keywords: Sequence[KeywordPath], uses: Mapping[str, int]
) -> list[Meaning]:
    """What a word means with no context: as it is mostly used, or else as English mostly uses it.

    `uses` counts the uses of each meaning's id.
    """
    meanings = own_meanings(spelling, keywords)
    listed = [meaning for meaning in meanings if meaning.is_keyword]
    twins = [_wordnet_meaning(meaning.synset) for meaning in listed if meaning.synset]
    usual = max(uses.values(), default=0) * _USUAL_SHARE
    if used := [each for each in meanings if each.id in uses and uses[each.id] >= usual]:
        return [*sorted(used, key=lambda meaning: -uses[meaning.id]), *listed, *twins]
    if listed:
        return [*listed, *twins]
    attested = [
        meaning
        for meaning in meanings[1:]
        if (synset := meaning.synset)
        and wordnet.times_seen(tag_key(spelling), synset)
        and not synset.is_unlikely_tag
    ]
    return [*meanings[:1], *attested]


@lru_cache(maxsize=4096)
def keyword_meaning(path: KeywordPath) -> Meaning:
    """An entry lies a step below its parent, and no higher than WordNet has the same thing.

    Counting from 1 at a list's top would make its specialists look like beginners.
    """
    parent = keyword_meaning(path[:-1]) if len(path) > 1 else None
    twin = _wordnet_twin(path)
    broader: dict[Meaning, int] = {}
    for above, steps in ((twin, 0), (parent, 1)):
        if above:
            broader |= {above: steps} | {each: steps + more for each, more in above.broader}
    depths = [*([parent.depth + 1] if parent else []), *([twin.depth] if twin else [])]
    digest = hashlib.sha256("\t".join(path).encode()).hexdigest()
    return Meaning(
        f"k{digest[:19]}",
        word=path[-1],
        gloss=" > ".join(path),
        depth=max(depths, default=NEUTRAL_DEPTH),
        broader=tuple(broader.items()),
        synset=twin.synset if twin else None,
        is_keyword=True,
    )


def _wordnet_twin(path: KeywordPath) -> Meaning | None:
    """The sense that agrees with the entries above: Rose is a flower only under Plants."""
    above = {synset for word in path[:-1] for synset in _synsets(word)}
    for synset in _synsets(path[-1]):
        if len(path) == 1 or not above.isdisjoint(wordnet.ancestors(synset)):
            return _wordnet_meaning(synset)
    return None


def _synsets(spelling: str) -> list[wordnet.Synset]:
    found = dict.fromkeys(wordnet.senses(tag_key(spelling)) + wordnet.senses(joined(spelling)))
    return list(found)


@lru_cache(maxsize=20_000)
def _wordnet_meaning(synset: wordnet.Synset) -> Meaning:
    return Meaning(
        f"n{synset.offset:08}",
        word=synset.words[0],
        gloss=synset.gloss,
        depth=wordnet.depth(synset),
        broader=tuple((_wordnet_meaning(s), n) for s, n in wordnet.ancestors(synset).items()),
        synset=synset,
    )
