"""Fetches a model's files from the Hugging Face hub.

`hf_hub_download` retries for a long while on its own and draws on the terminal, so the hub's
client supplies only addresses, credentials and the connection.
"""

import hashlib
import logging
import re
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path

import huggingface_hub as hub
from huggingface_hub import constants, errors
from huggingface_hub.utils import build_hf_headers, httpx  # type: ignore[attr-defined]

from .checkpoint import CONFIG, WEIGHTS, read_architectures
from .store import TOKENIZER, ModelUnavailable, Progress

FIRST_ANSWER_SECONDS = 8
CHUNK_BYTES = 1 << 20


def download(model: str, folder: Path, on_progress: Callable[[Progress], None]) -> None:
    """Fills `folder`, carrying on from whatever an earlier attempt left there."""
    constants.HF_HUB_DISABLE_TELEMETRY = True
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        _download_files(model, folder, on_progress)
    except errors.HFValidationError as error:
        raise ModelUnavailable(f"“{model}” is neither a folder nor a model's name.") from error
    except errors.OfflineModeIsEnabled as error:
        raise ModelUnavailable(
            "The model cannot be downloaded while HF_HUB_OFFLINE is set."
        ) from error
    except errors.HfHubHTTPError as error:
        raise ModelUnavailable(_explain_refusal(model, error.response)) from error
    except httpx.HTTPError as error:
        raise ModelUnavailable(
            f"The model hub at {httpx.URL(constants.ENDPOINT).host} cannot be reached."
        ) from error


def _explain_refusal(model: str, response: httpx.Response) -> str:
    status = response.status_code
    if status not in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return f"The model hub answered with error {status}."
    filename = Path(response.request.url.path).name
    if filename in (TOKENIZER, WEIGHTS):
        return f"The model hub offers no {filename} for “{model}”."
    return f"The model hub has no public model named “{model}”."


def _download_files(model: str, folder: Path, on_progress: Callable[[Progress], None]) -> None:
    # The small config comes first, so that a wrong model is refused before the long download.
    config_url = hub.hf_hub_url(model, CONFIG)
    config = hub.get_hf_file_metadata(config_url, timeout=FIRST_ANSWER_SECONDS)
    folder.mkdir(exist_ok=True)
    (folder / CONFIG).write_bytes(b"".join(_stream(config_url, start=0)))
    read_architectures(folder / CONFIG)

    urls = {
        folder / name: hub.hf_hub_url(model, name, revision=config.commit_hash)
        for name in (TOKENIZER, WEIGHTS)
    }
    files = {path: hub.get_hf_file_metadata(url) for path, url in urls.items()}
    total = sum(file.size or 0 for file in files.values())
    done = 0
    for path, file in files.items():
        for size in _fetch(urls[path], path, file):
            on_progress(Progress("downloading", done + size, max(total, done + size)))
        done += path.stat().st_size


def _fetch(url: str, path: Path, expected: hub.HfFileMetadata) -> Iterator[int]:
    """Yields the size of the file as it grows."""
    # Large files have their SHA-256 as their tag. Without one, a resumed file can't be trusted.
    checksum = expected.etag if re.fullmatch("[0-9a-f]{64}", expected.etag or "") else None
    with path.open("a+b") as file:
        if not checksum or file.tell() > (expected.size or 0):
            file.truncate(0)
            file.seek(0)
        yield file.tell()
        if file.tell() != expected.size:
            for chunk in _stream(url, start=file.tell()):
                file.write(chunk)
                yield file.tell()
        file.seek(0)
        if checksum and hashlib.file_digest(file, "sha256").hexdigest() != checksum:
            file.truncate(0)
            raise ModelUnavailable(f"The model's {path.name} was damaged on its way here.")


def _stream(url: str, *, start: int) -> Iterator[bytes]:
    headers = build_hf_headers() | {"Accept-Encoding": "identity"}
    if start:
        headers["Range"] = f"bytes={start}-"
    with hub.get_session().stream(
        "GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
    ) as response:
        hub.hf_raise_for_status(response)
        # A mirror may ignore the range and send the whole file.
        skip = 0 if response.status_code == HTTPStatus.PARTIAL_CONTENT else start
        try:
            for chunk in response.iter_bytes(CHUNK_BYTES):
                yield chunk[skip:]
                skip = max(0, skip - len(chunk))
        except httpx.TransportError as error:
            raise ModelUnavailable("The connection to the model hub broke off.") from error
