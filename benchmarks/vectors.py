"""Vectors and looks made as the product makes them, and cached by content."""

import hashlib
import io
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from django.conf import settings
from PIL import Image
from tqdm import tqdm

from apps.library.imaging.formats import open_photo
from apps.library.imaging.pixels import PREVIEW, decode, decode_small
from apps.vision.encoder import Encoder, Vectors, install
from apps.vision.methods.looks import LOOK_VERSION, Looks, describe
from apps.vision.packing import pack, unpack

T = TypeVar("T")

BATCH = 32


@cache
def encoder() -> Encoder:
    install(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE, lambda progress: None)
    return Encoder(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE)


def photo_vectors(paths: Sequence[Path]) -> Vectors:
    keys = [_digest(path) for path in paths]
    return _cached(keys, paths, lambda batch: encoder().encode_images([*map(small_picture, batch)]))


def photo_looks(paths: Sequence[Path]) -> Looks:
    keys = [f"look{LOOK_VERSION}:{_digest(path)}" for path in paths]
    return _cached(keys, paths, lambda batch: np.array([describe(small_picture(p)) for p in batch]))


@cache
def text_vector(text: str) -> Vectors:
    vector: Vectors = _cached([f"text:{text}"], [text], encoder().encode_texts)[0]
    return vector


def small_picture(path: Path) -> Image.Image:
    """What the product encodes and describes: the photo's preview, decoded small."""
    with path.open("rb") as file, open_photo(file) as image:
        preview = PREVIEW.encode(decode(image).picture)
    return decode_small(io.BytesIO(preview), encoder().image_size)


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _cached(keys: list[str], items: Sequence[T], encode: Callable[[list[T]], Vectors]) -> Vectors:
    path = settings.MORELIKE_CACHE / f"benchmark-vectors-{encoder().version}.sqlite3"
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as store:
        store.execute("PRAGMA synchronous=OFF")
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")

        def stored(key: str) -> list[bytes]:
            return [v for (v,) in store.execute("SELECT vector FROM vectors WHERE key = ?", [key])]

        missing = [(key, item) for key, item in zip(keys, items, strict=True) if not stored(key)]
        starts = range(0, len(missing), BATCH)
        for start in tqdm(starts, "Encoding", unit="batch", disable=len(starts) < 2 or None):
            batch = dict(missing[start : start + BATCH])
            packed = map(pack, encode(list(batch.values())))
            store.executemany("REPLACE INTO vectors VALUES (?, ?)", zip(batch, packed, strict=True))
        return unpack(stored(key)[0] for key in keys)
