"""Vectors for texts. The encoder takes tens of milliseconds for each, so they are remembered."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

import numpy as np
from django.conf import settings

from apps.vision.encoder import Encoder, Vectors
from apps.vision.model import current_encoder
from apps.vision.models import Phrase
from apps.vision.packing import pack, unpack


def text_vector(text: str) -> Vectors:
    """What people type stays in this process's memory, and is not written down."""
    return _text_vector(current_encoder(), text)


def remember_texts(texts: Iterable[str], *, are_public: bool = False) -> None:
    """Store vectors ahead, for texts that would be too many to encode while someone waits.

    Those of public texts are also kept beside the model, where every data folder finds them.
    """
    encoder, wanted = current_encoder(), set(texts)
    known = Phrase.objects.filter(model_version=encoder.version, text__in=wanted)
    missing = sorted(wanted - set(known.values_list("text", flat=True)))
    vectors = _shared(encoder, missing) if are_public and missing else encoder.encode_texts(missing)
    Phrase.objects.bulk_create(
        [
            Phrase(model_version=encoder.version, text=text, vector=pack(vector))
            for text, vector in zip(missing, vectors, strict=True)
        ],
        ignore_conflicts=True,
    )


def _shared(encoder: Encoder, texts: list[str]) -> Vectors:
    digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
    path = settings.MORELIKE_CACHE / encoder.version / f"texts-{digest}.npy"
    if path.exists():
        return np.asarray(np.load(path))
    vectors = encoder.encode_texts(texts)
    with suppress(OSError):  # The cache may be read-only.
        draft = path.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, vectors)
        draft.replace(path)
    return vectors


@lru_cache(maxsize=4096)
def _text_vector(encoder: Encoder, text: str) -> Vectors:
    stored = Phrase.objects.filter(model_version=encoder.version, text=text).first()
    # Rounded like a stored one, so that results do not shift once a text is stored.
    packed = stored.vector if stored else pack(encoder.encode_texts([text])[0])
    vector: Vectors = unpack([packed])[0]
    vector.flags.writeable = False
    return vector
