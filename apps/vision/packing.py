"""Vectors as the database holds them: little-endian float16, which loses nothing that matters."""

from collections.abc import Iterable

import numpy as np

from apps.vision.encoder import Vectors

_STORED = np.dtype("<f2")


def pack(vector: Vectors) -> bytes:
    return vector.astype(_STORED).tobytes()


def unpack(packed: Iterable[bytes | memoryview]) -> Vectors:
    return np.array([np.frombuffer(vector, _STORED) for vector in packed], np.float32)
