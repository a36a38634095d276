"""What WordNet says of a tag. The data is copied in at build time by `hatch_build.py`."""

import threading
import warnings
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).with_name("wordnet")
# The reader seeks in files that it keeps open.
_reader_lock = threading.Lock()


@dataclass(frozen=True)
class Sense:
    name: str
    depth: int
    """Nodes on the shortest hypernym path to the root, whose depth is 1."""


def first_sense(tag: str) -> Sense | None:
    """The commonest noun sense of a tag. Only nouns share one root, so only they have a depth."""
    with _reader_lock:
        synsets = _reader().synsets(tag.replace(" ", "_"), pos="n")
        return Sense(synsets[0].name(), synsets[0].min_depth() + 1) if synsets else None


@cache
def _reader() -> Any:
    # Imported here, because NLTK and its index take seconds and 100 MB that only a worker needs.
    import nltk.data
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class BundledWordNet(WordNetCorpusReader):  # type: ignore[misc]
        def open(self, file: str) -> Any:
            # NLTK's own refuses hard links, which is how uv installs files.
            return nltk.data.SeekableUnicodeStreamReader((_FOLDER / file).open("rb"), "utf-8")

        def map_wn(self, version: str = "wordnet") -> None:
            """There is no other WordNet to map senses to."""

    nltk.data.path.append(str(_FOLDER))  # NLTK reads only from the folders listed there.
    with warnings.catch_warnings(action="ignore"):  # It warns that only English is present.
        return BundledWordNet(str(_FOLDER), omw_reader=None)
