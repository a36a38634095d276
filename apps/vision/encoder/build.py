"""Turns a publisher's checkpoint into the files of an installed model."""

import errno
import itertools
import math
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, RuntimeException
from safetensors import SafetensorError

from . import samples
from .checkpoint import CONFIG, WEIGHTS, Checkpoint, Floats
from .inputs import TextInput, picture_input
from .quantize import Channels, Int8Layers, Observer, float_layer
from .runtime import Session, usable_cores
from .store import TOKEN_TABLE, TOKENIZER, Manifest, ModelUnavailable, Progress, Tower, graph_path
from .towers import write_tower
from .vocabulary import write_vocabulary

# The check samples resemble the tuning ones, so this stands for about 0.99 on other photos.
MIN_FIDELITY = 0.995
TABLE_ROWS_AT_ONCE = 8192
STEPS = 7  # The vocabulary, then three for each tower.


@dataclass(frozen=True)
class Recipe:
    float_layers: list[str]
    merges_tokens: bool = False


def build(source: Path, folder: Path, on_progress: Callable[[Progress], None]) -> None:
    checkpoint = Checkpoint(source)
    steps = itertools.count()

    def step() -> None:
        on_progress(Progress("preparing", next(steps), STEPS))

    try:
        _build(checkpoint, folder, step)
    except SafetensorError as error:
        raise ModelUnavailable(f"The model's {WEIGHTS} is damaged or incomplete.") from error
    except (ValueError, IndexError, Fail, InvalidArgument, RuntimeException) as error:
        raise ModelUnavailable(f"The model's {WEIGHTS} does not fit its {CONFIG}.") from error
    except MemoryError as error:
        raise ModelUnavailable("There is not enough memory to prepare the model.") from error


def _build(checkpoint: Checkpoint, folder: Path, step: Callable[[], None]) -> None:
    step()
    _write_vocabulary(checkpoint, folder)
    _write_token_table(checkpoint, folder / TOKEN_TABLE)
    inputs = {"text": _text_samples(checkpoint, folder), "image": _image_samples(checkpoint)}
    step()

    checked: dict[Tower, dict[str, Any]] = {}
    for tower in checkpoint.architectures:
        tuning, checks = inputs[tower]
        channels = _observe(checkpoint, tower, folder, tuning)
        step()
        write_tower(checkpoint, tower, graph_path(folder, tower, "float32"), float_layer)
        expected = _vectors(graph_path(folder, tower, "float32"), checks)
        step()
        path = graph_path(folder, tower, "int8")
        for recipe in _recipes(tower, channels):
            layers = Int8Layers(channels, recipe.float_layers)
            write_tower(checkpoint, tower, path, layers, merge=recipe.merges_tokens)
            fidelity = float((_vectors(path, checks) * expected).sum(axis=1).mean())
            if fidelity >= MIN_FIDELITY:
                checked[tower] = {"fidelity": fidelity, **asdict(recipe)}
                break
        else:
            raise ModelUnavailable(f"The model's {WEIGHTS} does not produce usable vectors.")
        step()

    Manifest(
        dimensions=expected.shape[1],
        image_size=checkpoint.image_size,
        text_length=checkpoint.text_length,
        logit_scale=math.exp(checkpoint.tensor("logit_scale").item()),
        logit_bias=checkpoint.tensor("logit_bias").item(),
        checked=checked,
    ).write(folder)


def _recipes(tower: Tower, layers: Collection[str]) -> Iterator[Recipe]:
    """From the fastest to the most faithful, which is float32 itself."""
    # A picture's first block has to tell flat patches apart by their faint position signal.
    first_block = [name for name in layers if name.startswith("0.")]
    if tower == "image":
        yield Recipe(first_block, merges_tokens=True)
    else:
        yield Recipe([])
    yield Recipe(first_block)
    yield Recipe([name for name in layers if name in first_block or name.endswith(("out", "fc2"))])
    yield Recipe(list(layers))


def _write_token_table(checkpoint: Checkpoint, path: Path) -> None:
    name = "text_model.embeddings.token_embedding.weight"
    shape = checkpoint.shape(name)
    with path.open("wb") as file:
        header = {"descr": "<f2", "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(file, header)
        for start in range(0, shape[0], TABLE_ROWS_AT_ONCE):
            rows = checkpoint.rows(name, start, min(start + TABLE_ROWS_AT_ONCE, shape[0]))
            file.write(rows.astype("<f2").tobytes())


def _write_vocabulary(checkpoint: Checkpoint, folder: Path) -> None:
    try:
        write_vocabulary(checkpoint.folder / TOKENIZER, folder)
    except (ValueError, KeyError, TypeError) as error:
        raise ModelUnavailable(f"The model's {TOKENIZER} cannot be read.") from error
    except sqlite3.OperationalError as error:
        full = error.sqlite_errorcode == sqlite3.SQLITE_FULL
        raise OSError(errno.ENOSPC if full else errno.EIO, str(error)) from error


def _text_samples(checkpoint: Checkpoint, folder: Path) -> tuple[list[Floats], list[Floats]]:
    text_input = TextInput(folder, checkpoint.text_length)
    return list(map(text_input, samples.TUNING_TEXTS)), list(map(text_input, samples.CHECK_TEXTS))


def _image_samples(checkpoint: Checkpoint) -> tuple[list[Floats], list[Floats]]:
    size = checkpoint.image_size
    return (
        [picture_input(picture, size) for picture in samples.tuning_pictures()],
        [picture_input(picture, size) for picture in samples.check_pictures()],
    )


def _observe(
    checkpoint: Checkpoint, tower: Tower, folder: Path, inputs: Sequence[Floats]
) -> dict[str, Channels]:
    # The plain float32 graph overwrites this one.
    path, observer = graph_path(folder, tower, "float32"), Observer()
    write_tower(checkpoint, tower, path, observer)
    session = Session(path, threads=usable_cores())
    for values in inputs:
        observer.record(session.outputs(values))
    return observer.channels()


def _vectors(graph: Path, inputs: Sequence[Floats]) -> Floats:
    session = Session(graph, threads=usable_cores())
    return np.stack([session.vector(values) for values in inputs])
