"""This host's copy of the model: whether it is here yet, and the one encoder of this process."""

import json
import os
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from django.conf import settings
from rest_framework import status
from rest_framework.exceptions import APIException

from apps.vision.encoder import Encoder, is_installed, model_version
from apps.vision.methods.looks import LOOK_VERSION

State = Literal["ready", "downloading", "preparing", "unavailable"]


@dataclass(frozen=True)
class ModelStatus:
    state: State
    detail: str = ""
    done: int = 0
    total: int = 0


class ModelNotReady(APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE


def model_is_ready() -> bool:
    return is_installed(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE)


def current_version() -> str:
    return model_version(settings.MORELIKE_MODEL)


def embedding_version() -> str:
    """Names everything that goes into a photo's `Embedding`."""
    return f"{current_version()}-looks{LOOK_VERSION}"


def current_encoder() -> Encoder:
    return _encoder(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE)


def model_status() -> ModelStatus:
    if model_is_ready():
        return ModelStatus("ready")
    try:
        return ModelStatus(**json.loads(_status_file().read_text()))
    except FileNotFoundError:
        return ModelStatus("downloading")


def publish_status(news: ModelStatus) -> None:
    """Tell the web process how the installation, which runs in another, is going."""
    draft = _status_file().with_suffix(f".{os.getpid()}")
    draft.write_text(json.dumps(asdict(news)))
    draft.replace(_status_file())


def _status_file() -> Path:
    return settings.MORELIKE_DATA / "model-status.json"


@cache  # A refusal is not cached, so the disk is asked only until the model is there.
def _encoder(model: str, cache_folder: Path) -> Encoder:
    if not is_installed(model, cache_folder):
        cause = model_status().detail or "It is being set up, which happens only once."
        raise ModelNotReady(f"Search needs the picture model, which is not ready yet. {cause}")
    return Encoder(model, cache_folder)
