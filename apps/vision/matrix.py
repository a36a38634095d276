"""Photo vectors as memory-mapped int8, in which a photo's row is its id. No Django here."""

import os
from pathlib import Path
from typing import Any

import numkong
import numpy as np
from numpy.typing import NDArray

from apps.vision.encoder import Vectors
from apps.vision.methods.looks import LOOK_SIZE, Looks

Ids = NDArray[np.int64]

# A row's audience is one of these, or the id of the only person who may see it.
NOBODY = 0
EVERYONE = -1


def quantise(vectors: Vectors) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Return whole numbers and each row's scale, whose product is close to the vectors."""
    scales = np.maximum(np.abs(vectors).max(axis=-1), np.float32(1e-12)) / 127
    return np.rint(vectors / scales[..., None]).astype(np.int8), scales


class VectorMatrix:
    """Every process on a host maps the same files. Writers must take turns; readers need not."""

    def __init__(self, folder: Path, dimensions: int, rows: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.rows = rows
        self._levels = _mapped(folder / "levels.i8", np.int8, (rows, dimensions))
        self._scales = _mapped(folder / "scales.f32", np.float32, (rows,))
        self._looks = _mapped(folder / "looks.f16", np.float16, (rows, LOOK_SIZE))
        self._audiences = _mapped(folder / "audiences.i64", np.int64, (rows,))
        self._file = folder / "audiences.i64"
        self._identity = self._file.stat()

    @property
    def was_replaced(self) -> bool:
        """Whether another process has deleted the files that this one still has mapped."""
        return not (self._file.exists() and os.path.samestat(self._file.stat(), self._identity))

    def put(self, ids: Ids, vectors: Vectors, looks: Looks, audiences: Ids) -> None:
        self._looks[ids] = looks
        self._levels[ids], self._scales[ids] = quantise(vectors)
        # Last, so that no reader finds a row before its vector is whole.
        self._audiences[ids] = audiences

    def remove(self, ids: Ids) -> None:
        self._audiences[ids] = NOBODY
        self._levels[ids] = self._looks[ids] = 0

    def flush(self) -> None:
        for array in (self._levels, self._scales, self._looks, self._audiences):
            array.flush()

    def ids_seen_by(self, person_id: int) -> Ids:
        return np.flatnonzero((self._audiences == EVERYONE) | (self._audiences == person_id))

    def vectors(self, ids: Ids) -> Vectors:
        vectors = np.asarray(self._levels[ids], np.float32)
        vectors *= self._scales[ids, None]
        return vectors

    def looks(self, ids: Ids) -> Looks:
        return np.asarray(self._looks[ids], np.float32)

    def scan(self, direction: Vectors, ids: Ids) -> NDArray[np.float32]:
        """The dot product of each of the ascending `ids` with a direction, in one pass."""
        levels, scale = quantise(direction[None])
        rows = self._levels[: ids[-1] + 1]
        dots = np.asarray(numkong.cdist(rows, levels, metric="dot", out_dtype="float32"))
        return np.asarray(dots[ids, 0] * self._scales[ids] * scale)


def _mapped(
    path: Path, dtype: type[np.generic], shape: tuple[int, ...]
) -> "np.memmap[tuple[int, ...], np.dtype[Any]]":
    path.touch()
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    if path.stat().st_size < size:
        os.truncate(path, size)
    return np.memmap(path, dtype, "r+", shape=shape)
