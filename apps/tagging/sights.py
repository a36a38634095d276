"""What a photo's picture says about its tags."""

from collections import defaultdict
from collections.abc import Sequence

from apps.accounts.models import Person
from apps.tagging.methods import seeing
from apps.tagging.methods.meanings import meanings_of
from apps.tagging.methods.seeing import PictureWord
from apps.tagging.selectors import visible_weights
from apps.tagging.spelling import tag_key
from apps.tagging.words import most_used
from apps.vision.encoder import Vectors
from apps.vision.index import visible_photos
from apps.vision.model import current_version
from apps.vision.models import Phrase
from apps.vision.packing import unpack

_GROUP_WORDS = 300
_LOOKALIKES = 40


def picture_words(viewer: Person) -> list[PictureWord]:
    """The group's words, and the everyday ones for which it has no word of its own."""
    group = most_used(viewer, _GROUP_WORDS)
    keys = {word.key for word in group}
    # "Alpine lake" has the sense of "lake", but cannot stand in for it.
    senses = {word.sense for word in group if " " not in word.name}
    everyday = [
        name
        for name in seeing.EVERYDAY_WORDS
        if tag_key(name) not in keys and not any(m.id in senses for m in meanings_of(name)[:1])
    ]
    return [
        *(PictureWord(word.name, is_group_word=True) for word in group),
        *(PictureWord(name, is_group_word=False) for name in everyday),
    ]


def stored_vectors(texts: Sequence[str]) -> dict[str, Vectors]:
    """Only those that a worker has made; making hundreds would keep the viewer waiting."""
    stored = Phrase.objects.filter(model_version=current_version(), text__in=texts)
    return {text: unpack([vector])[0] for text, vector in stored.values_list("text", "vector")}


def seen_in(viewer: Person, photo: Vectors) -> tuple[dict[str, float], bool]:
    """The chance of each word by its spelling, and whether every word could be tried."""
    words = picture_words(viewer)
    vectors = stored_vectors([word.name for word in words])
    ready = [word for word in words if word.name in vectors]
    chances = seeing.from_picture([float(vectors[word.name] @ photo) for word in ready], ready)
    seen = {word.name: float(chance) for word, chance in zip(ready, chances, strict=True)}
    return seen, len(ready) == len(words)


def on_lookalikes(viewer: Person, photo_id: int, photo: Vectors) -> dict[str, float]:
    """The chance of each tag by its key."""
    photos = visible_photos(viewer)
    nearest = [id for id in photos.nearest(photo, _LOOKALIKES).tolist() if id != photo_id]
    tags = defaultdict(list)
    weights = visible_weights(viewer).filter(resource__in=nearest)
    for id, key in weights.values_list("resource", "tag__name"):
        tags[id].append(key)
    cosines = (photos.vectors(list(tags)) @ photo).tolist()
    return seeing.from_lookalikes(list(zip(cosines, tags.values(), strict=True)))
