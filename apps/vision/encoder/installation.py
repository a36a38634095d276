"""Puts a model into the cache, whole or not at all."""

import errno
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from .store import ModelUnavailable, Progress, is_installed, model_version


def install(model: str, cache: Path, on_progress: Callable[[Progress], None]) -> None:
    """Makes one attempt to install a hub model or a local folder, unless it is there already."""
    target = cache / model_version(model)
    # The name is fixed, so that an attempt takes over what a killed one left behind.
    workspace = cache / f"{target.name}.partial"
    if is_installed(model, cache) and not workspace.exists():
        return

    from filelock import FileLock

    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{target.name}.lock"):
            if not is_installed(model, cache):
                workspace.mkdir(exist_ok=True)
                source = _obtain(model, workspace / "download", on_progress)
                _build_and_publish(source, workspace / "build", target, on_progress)
            shutil.rmtree(workspace, ignore_errors=True)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise ModelUnavailable(f"The disk that holds {cache} is full.") from error
        raise ModelUnavailable(
            f"The model cannot be installed in {cache}: {error.strerror or error}."
        ) from error


def _obtain(model: str, downloads: Path, on_progress: Callable[[Progress], None]) -> Path:
    folder = Path(os.path.expanduser(model))  # noqa: PTH111 - Path's raises on an unknown user.
    if model and folder.is_dir():
        return folder
    if folder.is_absolute() or model.startswith((".", "~")):
        raise ModelUnavailable(f"There is no model folder at {folder}.")

    from .download import download

    download(model, downloads, on_progress)
    return downloads


def _build_and_publish(
    source: Path, staging: Path, target: Path, on_progress: Callable[[Progress], None]
) -> None:
    from .build import build

    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        build(source, staging, on_progress)
        # Otherwise a power cut could keep the rename and lose the contents.
        for path in staging.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        shutil.rmtree(target, ignore_errors=True)
        staging.rename(target)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
