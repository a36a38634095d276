"""Vectors for texts. The encoder takes tens of milliseconds for each, so they are remembered."""

from collections.abc import Iterable
from functools import lru_cache

from apps.vision.encoder import Encoder, Vectors
from apps.vision.model import current_encoder
from apps.vision.models import Phrase
from apps.vision.packing import pack, unpack


def text_vector(text: str) -> Vectors:
    """What people type stays in this process's memory, and is not written down."""
    return _text_vector(current_encoder(), text)


def remember_texts(texts: Iterable[str]) -> None:
    """Store vectors ahead, for texts that would be too many to encode while someone waits."""
    encoder, wanted = current_encoder(), set(texts)
    known = Phrase.objects.filter(model_version=encoder.version, text__in=wanted)
    missing = sorted(wanted - set(known.values_list("text", flat=True)))
    Phrase.objects.bulk_create(
        [
            Phrase(model_version=encoder.version, text=text, vector=pack(vector))
            for text, vector in zip(missing, encoder.encode_texts(missing), strict=True)
        ],
        ignore_conflicts=True,
    )


@lru_cache(maxsize=4096)
def _text_vector(encoder: Encoder, text: str) -> Vectors:
    stored = Phrase.objects.filter(model_version=encoder.version, text=text).first()
    # Rounded like a stored one, so that results do not shift once a text is stored.
    packed = stored.vector if stored else pack(encoder.encode_texts([text])[0])
    vector: Vectors = unpack([packed])[0]
    vector.flags.writeable = False
    return vector
