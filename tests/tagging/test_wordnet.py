"""Our reader against NLTK's, on the same files."""

import random
import warnings

import nltk.data
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from apps.tagging.methods import wordnet
from benchmarks.interests.profiles import yardstick


class Reference(WordNetCorpusReader):
    def open(self, file):
        # NLTK's own refuses hard links, which is how uv installs files.
        return nltk.data.SeekableUnicodeStreamReader((wordnet.FOLDER / file).open("rb"), "utf-8")

    def map_wn(self, version="wordnet"):
        """There is no other WordNet to map senses to."""


def test_senses_and_depths_are_nltks(monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(wordnet.FOLDER)])
    with warnings.catch_warnings(action="ignore"):  # It warns that only English is present.
        reference = Reference(str(wordnet.FOLDER), omw_reader=None)
    lemmas = random.Random(0).sample(sorted(reference.all_lemma_names("n")), 300)

    for lemma in [*lemmas, "dogs", "geese", "hip-hop"]:
        first, word = reference.synsets(lemma, "n")[0], lemma.replace("_", " ")

        assert wordnet.depth(wordnet.synset(first.offset())) == first.min_depth() + 1
        assert yardstick(word) == first.min_depth() + 1, word
