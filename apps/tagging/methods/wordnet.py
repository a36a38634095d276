"""WordNet's nouns, read in place from the files that `hatch_build.py` copies in.

Only nouns share one root, so only they have a depth. Every saved tag needs them, to find its
singular, and NLTK's reader would cost each web process over 100 MB and a lock.
"""

import mmap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

FOLDER = Path(__file__).parent.with_name("wordnet")

_BROADER = {"@", "@i"}
_PEOPLE_FILE = "18"
_NO_SEPARATORS = str.maketrans("", "", "_-' ")
_PLURAL_ENDINGS = [
    ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
    ("men", "man"), ("ies", "y"),
]  # fmt: skip


@dataclass(frozen=True)
class Synset:
    offset: int
    words: tuple[str, ...]
    gloss: str
    broader: tuple[int, ...]
    linked: tuple[int, ...]
    """Its kinds, parts, wholes and topics."""
    is_unlikely_tag: bool
    """Slang, or a person of that name: "cat" for a man, "crane" for the novelist."""


def senses(word: str) -> list[Synset]:
    """The meanings of a lower-case noun, commonest first, however its parts are separated."""
    offsets = _index().get(word.translate(_NO_SEPARATORS), "").split()
    return [synset(int(offset)) for offset in dict.fromkeys(offsets)]


def is_noun(word: str) -> bool:
    return word.translate(_NO_SEPARATORS) in _index()


def irregular_singulars(word: str) -> list[str]:
    return _irregular_plurals().get(word, [])


def regular_singulars(word: str) -> list[str]:
    bases = [word.removesuffix(end) + base for end, base in _PLURAL_ENDINGS if word.endswith(end)]
    return [base for base in bases if is_noun(base)]


@lru_cache(maxsize=20_000)
def synset(offset: int) -> Synset:
    data = _data()
    head, _, gloss = data[offset : data.find(b"\n", offset)].decode().partition(" | ")
    _, file, _, word_count, *fields = head.split()
    words, links = fields[: 2 * int(word_count, 16) : 2], fields[2 * int(word_count, 16) + 1 :]
    nouns = [
        (kind, int(target))
        for kind, target, part in zip(links[::4], links[1::4], links[2::4], strict=True)
        if part == "n"
    ]
    is_slang = ";u" in links or "informal term" in gloss
    return Synset(
        offset,
        words=tuple(word.replace("_", " ") for word in words),
        gloss=gloss.partition('; "')[0].strip(" ;"),  # Examples follow the definition.
        broader=tuple(target for kind, target in nouns if kind in _BROADER),
        linked=tuple(target for kind, target in nouns if kind not in _BROADER),
        is_unlikely_tag=file == _PEOPLE_FILE and ("@i" in links or is_slang),
    )


def ancestors(of: Synset) -> dict[Synset, int]:
    """Everything broader, nearest first, with the fewest steps that lead there."""
    found: dict[Synset, int] = {}
    level, steps = [of], 0
    while level:
        steps += 1
        parents = dict.fromkeys(synset(offset) for each in level for offset in each.broader)
        level = [parent for parent in parents if parent not in found]
        found.update(dict.fromkeys(level, steps))
    return found


def depth(of: Synset) -> int:
    """Nodes on the shortest path to the root, whose depth is 1."""
    return 1 + min((steps for each, steps in ancestors(of).items() if not each.broader), default=0)


def times_seen(word: str, sense: Synset) -> int:
    """How often the word, or its ending, has this sense in the texts that WordNet counted."""
    seen = _counts().get(sense.offset, [])
    return max((count for lemma, count in seen if word.endswith(lemma)), default=0)


def all_glosses() -> Iterator[str]:
    return (line.partition(" | ")[2] for line in _lines("data.noun"))


def _lines(name: str) -> Iterator[str]:
    with (FOLDER / name).open(encoding="utf-8") as file:
        yield from (line for line in file if not line.startswith(" "))  # The licence is indented.


@cache
def _index() -> dict[str, str]:
    """Each noun's offsets, left as text because that takes half the memory."""
    index: dict[str, str] = {}
    for line in _lines("index.noun"):
        lemma, _, count, *fields = line.split()
        word, offsets = lemma.translate(_NO_SEPARATORS), " ".join(fields[-int(count) :])
        if word in index:
            # "Bluebird" the bird goes before any "blue bird".
            offsets = f"{offsets} {index[word]}" if word == lemma else f"{index[word]} {offsets}"
        index[word] = offsets
    return index


@cache
def _counts() -> dict[int, list[tuple[str, int]]]:
    counts: dict[int, list[tuple[str, int]]] = {}
    for key, offset, _, count in map(str.split, _lines("index.sense")):
        lemma, _, part_of_speech = key.partition("%")
        if count != "0" and part_of_speech.startswith("1"):
            counts.setdefault(int(offset), []).append((lemma.translate(_NO_SEPARATORS), int(count)))
    return counts


@cache
def _irregular_plurals() -> dict[str, list[str]]:
    rows = (
        [word.translate(_NO_SEPARATORS) for word in line.split()] for line in _lines("noun.exc")
    )
    return {plural: singulars for plural, *singulars in rows}


@cache
def _data() -> mmap.mmap:
    with (FOLDER / "data.noun").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
