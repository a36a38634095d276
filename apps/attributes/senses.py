"""What a word means to one person: their own model, or else the group's, or else the word's."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from django.db.models import Q

from apps.accounts.models import Person
from apps.attributes.methods.model import MODEL_VERSION, Model
from apps.attributes.methods.wording import word_model
from apps.attributes.models import Attribute, Meaning, Trained
from apps.attributes.selectors import attributes_for
from apps.vision.encoder import Vectors
from apps.vision.index import VisiblePhotos
from apps.vision.model import current_version
from apps.vision.phrases import text_vector

# How many of the library's photos, around those in hand, tell what the subject is.
_NEIGHBOURS = 12
_TAUGHT_WORDS_OFFERED = 100


def trained_version() -> str:
    return f"{current_version()}-attributes{MODEL_VERSION}"


def stored_model(row: Trained | None) -> Model | None:
    if row is None or row.model is None or row.model_version != trained_version():
        return None
    return Model.from_bytes(bytes(row.model))


def model_from_word(word: str, opposite: str, photos: VisiblePhotos, in_view: Vectors) -> Model:
    return word_model(
        word, opposite, in_view=in_view, library=photos.sample, text_vector=text_vector
    )


class Senses:
    """One person's models, for one request or job."""

    def __init__(self, person: Person, photos: VisiblePhotos) -> None:
        self._person = person
        self._photos = photos
        self._attributes: dict[str, Attribute | None] = {}
        self._meanings: dict[str, Meaning] = {}

    def load(self, words: Iterable[str]) -> None:
        """Read these words' rows in two queries, instead of two for each."""
        new = set(words) - set(self._attributes)
        self._attributes |= dict.fromkeys(new) | Attribute.objects.in_bulk(new, field_name="name")
        meanings = self._person.meanings.filter(attribute__name__in=new)
        self._meanings |= {
            each.attribute.name: each for each in meanings.select_related("attribute")
        }

    def of(self, word: str, *, around: Sequence[int] = ()) -> Model:
        """An untaught word is read as said of the kind of thing that the photos `around` show."""
        self.load([word])
        return stored_model(self._meanings.get(word)) or self.of_group(word, around=around)

    def of_group(self, word: str, *, around: Sequence[int] = ()) -> Model:
        self.load([word])
        if model := stored_model(self._attributes[word]):
            return model
        opposite = self._meanings[word].opposite if word in self._meanings else ""
        return model_from_word(word, opposite, self._photos, self._in_view(around))

    @cached_property
    def taught_words(self) -> list[str]:
        """The words that this person or the group has taught, up to a limit."""
        mine = self._person.meanings.exclude(model=None).values("attribute")
        trained = attributes_for(self._person).filter(Q(id__in=mine) | ~Q(model=None))
        return list(trained.values_list("name", flat=True)[:_TAUGHT_WORDS_OFFERED])

    @cached_property
    def taught(self) -> dict[str, Model]:
        self.load(self.taught_words)
        return {word: self.of(word) for word in self.taught_words}

    def _in_view(self, around: Sequence[int]) -> Vectors:
        library = self._photos.sample
        if not around:
            return library
        in_hand = self._photos.vectors(sorted(set(around)))
        neighbours = np.argsort(library @ in_hand.mean(axis=0))[-_NEIGHBOURS:]
        return np.vstack([in_hand, library[neighbours]])
