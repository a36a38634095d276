"""Where an installed model lives, and what its folder holds."""

import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, Self

DEFAULT_MODEL = "google/siglip2-base-patch16-224"

# Raise this with any change that alters the vectors or the layout of the folder.
RECIPE = 2

MANIFEST = "manifest.json"
TOKENIZER = "tokenizer.json"
TOKEN_TABLE = "tokens.npy"  # noqa: S105

Precision = Literal["int8", "float32"]
Tower = Literal["image", "text"]


class ModelUnavailable(Exception):
    """The model cannot be fetched, built or loaded. The text is fit to show to a person."""


@dataclass(frozen=True)
class Progress:
    """Counts bytes while downloading, and steps while preparing."""

    stage: Literal["downloading", "preparing"]
    done: int
    total: int


@dataclass(frozen=True)
class Manifest:
    dimensions: int
    image_size: int
    text_length: int
    logit_scale: float
    logit_bias: float
    # What the check at installation found, for whoever wonders why one machine is slower.
    checked: dict[Tower, dict[str, Any]]

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / MANIFEST).read_bytes()))

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")


def model_version(model: str) -> str:
    """Names the vectors that this model makes. Goes by the name alone, so all hosts agree."""
    name = os.path.normpath(model)
    label = re.sub(r"[^a-z0-9]+", "-", Path(name).name.lower())[:40].strip("-") or "model"
    digest = hashlib.sha256(os.fsencode(name)).hexdigest()[:8]
    return f"{label}-{digest}-r{RECIPE}"


def is_installed(model: str, cache: Path) -> bool:
    return (cache / model_version(model) / MANIFEST).is_file()


def graph_path(folder: Path, tower: Tower, precision: Precision) -> Path:
    return folder / f"{tower}-{precision}.onnx"
