"""Turns pictures and texts into vectors that can be compared. See docs/encoder.md."""

import os

from .inference import Encoder, Vectors
from .installation import install
from .store import DEFAULT_MODEL, ModelUnavailable, Progress, is_installed, model_version

# ONNX Runtime reports usage to its makers unless this is set before it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = [
    "DEFAULT_MODEL",
    "Encoder",
    "ModelUnavailable",
    "Progress",
    "Vectors",
    "install",
    "is_installed",
    "model_version",
]
