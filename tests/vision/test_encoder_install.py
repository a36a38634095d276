"""Installation, with a tiny random SigLIP and a hub on a loopback port."""

import errno
import hashlib
import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants
from PIL import Image
from safetensors.numpy import save_file

from apps.vision.encoder import (
    Encoder,
    ModelUnavailable,
    build,
    install,
    is_installed,
    model_version,
    quantize,
)
from apps.vision.encoder.vocabulary import Vocabulary

WIDTH = 32
NAME = "someone/tiny"
MERGES = [["t", "h"], ["h", "e"], ["th", "e"], ["▁", "the"], ["e", "e"], ["t", "he"]]


def ignore(progress):
    pass


def tiny_weights():
    square = (WIDTH, WIDTH)
    layers = {
        "text_model.final_layer_norm": (WIDTH,),
        "text_model.head": square,
        "vision_model.embeddings.patch_embedding": (WIDTH, 3, 4, 4),
        "vision_model.post_layernorm": (WIDTH,),
        "vision_model.head.layernorm": (WIDTH,),
    }
    for name in ("attention.out_proj", "mlp.fc1", "mlp.fc2"):
        layers[f"vision_model.head.{name}"] = square
    for block in (f"{t}_model.encoder.layers.{i}" for t in ("text", "vision") for i in (0, 1)):
        layers |= {f"{block}.layer_norm{i}": (WIDTH,) for i in (1, 2)}
        layers |= {f"{block}.mlp.fc{i}": square for i in (1, 2)}
        layers |= {f"{block}.self_attn.{part}_proj": square for part in ("q", "k", "v", "out")}
    shapes = {
        "logit_scale": (1,),
        "logit_bias": (1,),
        "text_model.embeddings.token_embedding.weight": (20_000, WIDTH),
        "text_model.embeddings.position_embedding.weight": (16, WIDTH),
        "vision_model.embeddings.position_embedding.weight": (9, WIDTH),
        "vision_model.head.probe": (1, 1, WIDTH),
        "vision_model.head.attention.in_proj_weight": (3 * WIDTH, WIDTH),
        "vision_model.head.attention.in_proj_bias": (3 * WIDTH,),
    }
    for name, shape in layers.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    random = np.random.default_rng(0)
    return {
        name: random.standard_normal(shape, np.float32) * (0.02 if "bias" in name else 0.4)
        for name, shape in shapes.items()
    }


def tiny_tokenizer():
    pieces = [f"<0x{byte:02X}>" for byte in range(256)] + list("the▁")
    pieces += dict.fromkeys(left + right for left, right in MERGES)
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Replace", "pattern": {"String": " "}, "content": "▁"},
        "model": {
            "type": "BPE",
            "byte_fallback": True,
            "vocab": {piece: number for number, piece in enumerate(pieces)},
            "merges": MERGES,
        },
    }


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "tiny"
    folder.mkdir()
    tower = {"num_hidden_layers": 2, "num_attention_heads": 2}
    config = {"model_type": "siglip", "text_config": tower, "vision_config": tower}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tiny_tokenizer()))
    save_file(tiny_weights(), folder / "model.safetensors")
    return folder


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.answer()

    def do_GET(self):
        self.wfile.write(self.server.mishap(self.answer()))

    def answer(self):
        hub = self.server
        hub.requests.append(self.headers)
        path = hub.source / Path(self.path).name
        found = self.path.startswith(f"/{NAME}/") and path.exists()
        content = path.read_bytes() if found else b""
        asked = re.fullmatch(r"bytes=(\d+)-", self.headers["Range"] or "")
        start = int(asked[1]) if asked and hub.honours_ranges else 0
        self.send_response(hub.status or (404 if not found else 206 if start else 200))
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return content[start:]

    def log_message(self, *arguments):
        pass


def use_hub(monkeypatch, port):
    endpoint = f"http://127.0.0.1:{port}"
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)


@pytest.fixture
def hub(source, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.source, server.requests, server.status = source, [], None
        server.honours_ranges, server.mishap = True, bytes
        use_hub(monkeypatch, server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def folders(cache):
    return [path.name for path in cache.iterdir() if path.is_dir()]


def test_versions_are_safe_file_names_that_tell_models_apart():
    names = ["a/model", "b/model", "/srv/a/model", "../模型", "a" * 300]
    versions = {model_version(name) for name in names}

    assert len(versions) == len(names)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{1,63}", version) for version in versions)
    assert model_version("/srv/a/model/") == model_version("/srv/a/model")


def test_an_installed_folder_no_longer_needs_its_source(source, cache):
    assert not is_installed(str(source), cache)
    install(str(source), cache, ignore)
    shutil.rmtree(source)
    install(str(source), cache, pytest.fail)

    encoder = Encoder(str(source), cache)
    assert encoder.image_size == 12
    assert encoder.encode_images([Image.new("RGB", (5, 5))]).shape == (1, WIDTH)
    assert encoder.encode_texts(["the"]).shape == (1, WIDTH)


def test_a_download_reports_progress_and_leaves_only_the_model(hub, cache, capfd):
    reports = []
    install(NAME, cache, reports.append)

    for stage in ("downloading", "preparing"):
        done = [report.done / report.total for report in reports if report.stage == stage]
        assert done == sorted(done)
        assert (done[0], done[-1]) == (0, 1)
    assert folders(cache) == [model_version(NAME)]
    assert capfd.readouterr() == ("", "")
    assert not any(re.search("agent/|torch", headers["User-Agent"]) for headers in hub.requests)


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_is_resumed(hub, cache, honours_ranges):
    hub.mishap, hub.honours_ranges = lambda content: content[:1_500_000], honours_ranges
    with pytest.raises(ModelUnavailable, match="broke off"):
        install(NAME, cache, ignore)

    hub.mishap = bytes
    install(NAME, cache, ignore)

    assert is_installed(NAME, cache)
    assert hub.requests[-1]["Range"]


def test_a_damaged_download_is_fetched_again(hub, cache):
    hub.mishap = lambda content: content[::-1] if len(content) > 1_000_000 else content
    with pytest.raises(ModelUnavailable, match="damaged on its way"):
        install(NAME, cache, ignore)

    hub.mishap = bytes
    install(NAME, cache, ignore)

    assert is_installed(NAME, cache)


@pytest.mark.parametrize(
    ("model", "status", "cause"),
    [
        (NAME, 503, "error 503"),
        ("someone/else", None, "no public model named"),
        ("not a/name/at all", None, "neither a folder nor"),
        ("./no-such-folder", None, "no model folder"),
    ],
)
def test_a_refusal_is_explained_without_retrying(hub, cache, model, status, cause):
    hub.status = status
    with pytest.raises(ModelUnavailable, match=cause):
        install(model, cache, ignore)

    assert len(hub.requests) <= 1


def test_an_unreachable_hub_is_explained(cache, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        use_hub(monkeypatch, closed.getsockname()[1])
        with pytest.raises(ModelUnavailable, match="cannot be reached"):
            install(NAME, cache, ignore)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("tokenizer.json", None, "lacks tokenizer.json"),
        ("tokenizer.json", "[]", "cannot be read"),
        ("config.json", "<html>", "does not describe a model"),
        ("config.json", '{"model_type": "clip"}', "only fixed-resolution SigLIP"),
        ("config.json", '{"model_type": "siglip"}', "damaged or incomplete"),
        ("model.safetensors", "a Git LFS pointer", "damaged or incomplete"),
    ],
)
def test_a_bad_folder_is_explained(source, cache, name, content, cause):
    (source / name).unlink()
    if content:
        (source / name).write_text(content)

    with pytest.raises(ModelUnavailable, match=cause):
        install(str(source), cache, ignore)

    assert not is_installed(str(source), cache)


def test_a_full_disk_is_explained_and_the_space_given_back(source, cache):
    def fill_up(progress):
        if progress.done == 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ModelUnavailable, match="is full"):
        install(str(source), cache, fill_up)

    assert not list(cache.rglob("*.weights"))


def test_a_killed_installation_is_taken_over(source, cache):
    script = (
        "import os, pathlib, sys; from apps.vision.encoder import install;"
        "install(sys.argv[1], pathlib.Path(sys.argv[2]),"
        " lambda progress: progress.done == progress.total and os.kill(os.getpid(), 9))"
    )
    child = subprocess.run(
        [sys.executable, "-c", script, source, cache], cwd=Path(__file__).parents[2]
    )
    assert child.returncode == -signal.SIGKILL
    assert not is_installed(str(source), cache)

    install(str(source), cache, ignore)

    assert folders(cache) == [model_version(str(source))]


def test_callers_at_the_same_time_build_once(source, cache):
    reports = []
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: install(str(source), cache, reports.append), range(3)))

    assert [report.done for report in reports] == list(range(build.STEPS + 1))


def test_layers_stay_in_float_where_int8_falls_short(source, cache, monkeypatch):
    monkeypatch.setattr(quantize, "WEIGHT_LIMIT", 0.6)  # Rounds nearly every weight to zero.
    install(str(source), cache, ignore)

    fast, exact = (
        Encoder(str(source), cache, precision=precision).encode_texts(["the sea"])[0]
        for precision in ("int8", "float32")
    )
    manifest = json.loads((cache / model_version(str(source)) / "manifest.json").read_text())
    assert manifest["checked"]["text"]["float_layers"]
    assert fast @ exact > 0.98


def test_looked_up_pieces_give_the_same_tokens_as_the_whole_tokenizer(source, cache):
    install(str(source), cache, ignore)
    looked_up, whole = Vocabulary(cache / model_version(str(source)), 16), Vocabulary(source, 16)

    random = np.random.default_rng(0)
    for length in range(60):
        text = "".join(random.choice(["t", "h", "e", "he", " ", "é", "'", '"'], length // 2))
        assert looked_up.token_ids(text) == whole.token_ids(text)
