"""Reads a SigLIP model in the form its publisher ships it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from .store import TOKENIZER, ModelUnavailable, Tower

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
FILES = (CONFIG, TOKENIZER, WEIGHTS)

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Architecture:
    blocks: int
    heads: int
    epsilon: float


@dataclass(frozen=True)
class Linear:
    """Stands for `inputs @ weight + bias`."""

    weight: Floats
    bias: Floats


def read_architectures(config_file: Path) -> dict[Tower, Architecture]:
    try:
        config = json.loads(config_file.read_bytes())
        if config["model_type"] != "siglip":
            raise ModelUnavailable(
                f"The model is of type “{config['model_type']}”, "
                "and only fixed-resolution SigLIP models are supported."
            )
        return {
            "image": _architecture(config.get("vision_config", {})),
            "text": _architecture(config.get("text_config", {})),
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelUnavailable(f"The model's {CONFIG} does not describe a model.") from error


def _architecture(config: dict[str, Any]) -> Architecture:
    # A config lists only what differs from SigLIP's base size.
    activation = config.get("hidden_act", "gelu_pytorch_tanh")
    if activation != "gelu_pytorch_tanh":
        raise ModelUnavailable(f"The model's activation, “{activation}”, is not supported.")
    return Architecture(
        blocks=int(config.get("num_hidden_layers", 12)),
        heads=int(config.get("num_attention_heads", 12)),
        epsilon=float(config.get("layer_norm_eps", 1e-6)),
    )


class Checkpoint:
    """Opens the weights anew for each read: a mapping held open would grow to the whole file."""

    def __init__(self, folder: Path) -> None:
        missing = [name for name in FILES if not (folder / name).is_file()]
        if missing:
            raise ModelUnavailable(f"The model folder {folder} lacks {', '.join(missing)}.")
        self.folder = folder
        self.architectures = read_architectures(folder / CONFIG)

    def shape(self, name: str) -> tuple[int, ...]:
        with self._open() as weights:
            return tuple(weights.get_slice(name).get_shape())

    def tensor(self, name: str) -> Floats:
        with self._open() as weights:
            return np.asarray(weights.get_tensor(name), dtype=np.float32)

    def rows(self, name: str, start: int, stop: int) -> Floats:
        with self._open() as weights:
            return np.asarray(weights.get_slice(name)[start:stop], dtype=np.float32)

    def linear(self, name: str) -> Linear:
        return Linear(self.tensor(f"{name}.weight").T, self.tensor(f"{name}.bias"))

    @property
    def image_size(self) -> int:
        patches, _ = self.shape("vision_model.embeddings.position_embedding.weight")
        patch_size = self.shape("vision_model.embeddings.patch_embedding.weight")[-1]
        return round(float(np.sqrt(patches))) * patch_size

    @property
    def text_length(self) -> int:
        return self.shape("text_model.embeddings.position_embedding.weight")[0]

    def _open(self) -> Any:
        return safe_open(self.folder / WEIGHTS, framework="numpy")
