"""Turns a publisher's checkpoint into the files of an installed model."""

import itertools
import math
import shutil
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError

from . import samples
from .checkpoint import WEIGHTS, Checkpoint, Floats
from .inputs import TextInput, picture_input
from .quantize import Channels, Int8Layers, Observer, float_layer
from .runtime import Session, usable_cores
from .store import TOKEN_TABLE, TOKENIZER, Manifest, ModelUnavailable, Progress, Tower, graph_path
from .towers import write_tower

MIN_FIDELITY = 0.99
TABLE_ROWS_AT_ONCE = 8192
STEPS = 7  # The token table, then three for each tower.


def build(source: Path, folder: Path, on_progress: Callable[[Progress], None]) -> None:
    checkpoint = Checkpoint(source)
    steps = itertools.count()

    def step() -> None:
        on_progress(Progress("preparing", next(steps), STEPS))

    try:
        _build(checkpoint, folder, step)
    except SafetensorError as error:
        raise ModelUnavailable(f"The model's {WEIGHTS} is damaged or incomplete.") from error


def _build(checkpoint: Checkpoint, folder: Path, step: Callable[[], None]) -> None:
    step()
    shutil.copyfile(checkpoint.folder / TOKENIZER, folder / TOKENIZER)
    _write_token_table(checkpoint, folder / TOKEN_TABLE)
    inputs = {"text": _text_samples(checkpoint, folder), "image": _image_samples(checkpoint)}
    step()

    fidelity: dict[Tower, float] = {}
    float_layers: dict[Tower, list[str]] = {}
    for tower in checkpoint.architectures:
        tuning, checks = inputs[tower]
        channels = _observe(checkpoint, tower, folder, tuning)
        step()
        write_tower(checkpoint, tower, graph_path(folder, tower, "float32"), float_layer)
        expected = _vectors(graph_path(folder, tower, "float32"), checks)
        step()
        path = graph_path(folder, tower, "int8")
        for kept in float_layer_choices(channels):
            write_tower(checkpoint, tower, path, Int8Layers(channels, kept))
            fidelity[tower] = float((_vectors(path, checks) * expected).sum(axis=1).mean())
            float_layers[tower] = kept
            if fidelity[tower] >= MIN_FIDELITY:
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
        fidelity=fidelity,
        float_layers=float_layers,
    ).write(folder)


def float_layer_choices(layers: Collection[str]) -> Iterator[list[str]]:
    """Ever more layers to keep in float, the most delicate first, ending with all of them."""
    first_block = [name for name in layers if name.startswith("0.")]
    yield first_block
    for kinds in (("out",), ("out", "fc2")):
        yield [name for name in layers if name in first_block or name.endswith(kinds)]
    yield list(layers)


def _write_token_table(checkpoint: Checkpoint, path: Path) -> None:
    name = "text_model.embeddings.token_embedding.weight"
    shape = checkpoint.shape(name)
    with path.open("wb") as file:
        header = {"descr": "<f2", "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(file, header)
        for start in range(0, shape[0], TABLE_ROWS_AT_ONCE):
            rows = checkpoint.rows(name, start, min(start + TABLE_ROWS_AT_ONCE, shape[0]))
            file.write(rows.astype("<f2").tobytes())


def _text_samples(checkpoint: Checkpoint, folder: Path) -> tuple[list[Floats], list[Floats]]:
    try:
        text_input = TextInput(folder, checkpoint.text_length)
    except ValueError as error:
        raise ModelUnavailable(f"The model's {TOKENIZER} cannot be read.") from error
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
