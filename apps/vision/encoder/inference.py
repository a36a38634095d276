"""The encoder that the rest of Morelike calls."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .inputs import TextInput, picture_input
from .runtime import Session, usable_cores
from .store import Manifest, ModelUnavailable, Precision, Tower, graph_path, model_version

Vectors = NDArray[np.float32]
T = TypeVar("T")

# A text's matrices are too small to keep more threads busy.
MAX_TEXT_THREADS = 4


class Encoder:
    """Thread-safe. Touches no file until it is used, and loads each tower only when needed."""

    def __init__(self, model: str, cache: Path, *, precision: Precision = "int8") -> None:
        self.version = model_version(model)
        self._folder = cache / self.version
        self._precision = precision
        self._image_tower = _Lazy(lambda: self._open("image", threads=1))
        self._text_tower = _Lazy(self._open_text_tower)

    @property
    def dimensions(self) -> int:
        return self._manifest.dimensions

    @property
    def image_size(self) -> int:
        return self._manifest.image_size

    def encode_images(self, pictures: Sequence[Image.Image]) -> Vectors:
        """One row of unit length for each upright picture."""
        if not pictures:
            return np.empty((0, self.dimensions), dtype=np.float32)
        size, session = self.image_size, self._image_tower.get()
        for picture in pictures:
            picture.load()  # Pillow's lazy decoding is not safe if a picture is listed twice.
        # A picture per core is faster than all cores on each picture in turn. A lone picture gets
        # one core too, because the number of threads changes the rounding.
        with ThreadPoolExecutor(usable_cores(), thread_name_prefix="encoder") as pool:
            vectors = pool.map(lambda each: session.vector(picture_input(each, size)), pictures)
            return np.stack(list(vectors))

    def encode_texts(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. Whatever exceeds the model's length is cut."""
        if not texts:
            return np.empty((0, self.dimensions), dtype=np.float32)
        text_input, session = self._text_tower.get()
        return np.stack([session.vector(text_input(text)) for text in texts])

    def match_logits(self, cosines: NDArray[Any]) -> NDArray[Any]:
        """The model's log-odds that a text describes a picture, given their vectors' cosine."""
        return np.asarray(cosines * self._manifest.logit_scale + self._manifest.logit_bias)

    @cached_property
    def _manifest(self) -> Manifest:
        try:
            return Manifest.read(self._folder)
        except FileNotFoundError as error:
            raise ModelUnavailable("The model is not installed yet.") from error
        except (OSError, ValueError, TypeError) as error:
            raise self._unreadable() from error

    def _open(self, tower: Tower, *, threads: int) -> Session:
        try:
            return Session(graph_path(self._folder, tower, self._precision), threads=threads)
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            raise self._unreadable() from error

    def _open_text_tower(self) -> tuple[TextInput, Session]:
        try:
            text_input = TextInput(self._folder, self._manifest.text_length)
        except (OSError, ValueError, EOFError, sqlite3.Error) as error:
            raise self._unreadable() from error
        return text_input, self._open("text", threads=min(usable_cores(), MAX_TEXT_THREADS))

    def _unreadable(self) -> ModelUnavailable:
        return ModelUnavailable(
            f"The model in {self._folder} cannot be loaded; delete that folder to install it anew."
        )


class _Lazy(Generic[T]):
    def __init__(self, load: Callable[[], T]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._value: T | None = None

    def get(self) -> T:
        with self._lock:
            if self._value is None:
                self._value = self._load()
            return self._value
