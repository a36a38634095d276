"""The real model: agreement with `transformers`, int8 fidelity, and awkward input."""

import json
import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import platformdirs
import pytest
from PIL import Image

from apps.vision.encoder import DEFAULT_MODEL, Encoder, ModelUnavailable, install, model_version

CACHE = platformdirs.user_cache_path("morelike")
INPUTS = runpy.run_path(str(Path(__file__).with_name("make_reference.py")))
TEXTS = INPUTS["TEXTS"]


def cosines(first, second):
    return (first * second).sum(axis=1)


@pytest.fixture(scope="module")
def encoder():
    install(DEFAULT_MODEL, CACHE, lambda progress: None)
    return Encoder(DEFAULT_MODEL, CACHE)


@pytest.fixture(scope="module")
def reference():
    with np.load(INPUTS["REFERENCE"]) as arrays:
        return dict(arrays)


@pytest.fixture(scope="module")
def pictures():
    return INPUTS["pictures"]()


@pytest.fixture(scope="module")
def image_vectors(encoder, pictures):
    return encoder.encode_images(pictures)


@pytest.mark.usefixtures("encoder")
def test_float32_agrees_with_transformers(reference, pictures):
    exact = Encoder(DEFAULT_MODEL, CACHE, precision="float32")
    images, texts = exact.encode_images(pictures), exact.encode_texts(TEXTS)

    assert cosines(images, reference["images"]).min() > 0.999
    assert cosines(texts, reference["texts"]).min() > 0.999
    np.testing.assert_allclose(exact.match_logits(images @ texts.T), reference["logits"], atol=0.1)


def test_int8_stays_close_to_transformers(encoder, reference, image_vectors):
    assert cosines(image_vectors, reference["images"]).mean() > 0.99
    assert cosines(encoder.encode_texts(TEXTS), reference["texts"]).min() > 0.99


def test_texts_find_their_pictures_in_any_language(encoder, image_vectors):
    texts = encoder.encode_texts(["湖边的寺庙", "une fleur orange", "a red circle, a blue square"])

    assert (texts @ image_vectors.T).argmax(axis=1).tolist() == [0, 1, 2]


def test_a_vector_does_not_depend_on_its_batch(encoder, pictures, image_vectors):
    among_others = encoder.encode_images([Image.new("RGB", (9, 9), "white"), pictures[0]])

    np.testing.assert_array_equal(encoder.encode_images(pictures[:1])[0], image_vectors[0])
    np.testing.assert_array_equal(among_others[1], image_vectors[0])
    np.testing.assert_array_equal(
        encoder.encode_texts(["dog"])[0], encoder.encode_texts(["a red door", "dog"])[1]
    )


def test_odd_pictures_give_unit_vectors(encoder):
    vectors = encoder.encode_images(
        [Image.new("RGB", (1, 1)), Image.new("RGB", (5000, 2), "gray"), Image.new("L", (30, 40))]
    )

    assert (vectors.shape, vectors.dtype) == ((3, encoder.dimensions), np.float32)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)


def test_odd_texts_give_unit_vectors(encoder):
    vectors = encoder.encode_texts(["", " \t\n", "a\0b", "\ud83d", "<eos><pad>", "\U0010ffff" * 99])

    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)


def test_case_and_overflow_are_ignored(encoder):
    start = "a dog " * 40
    short, long = encoder.encode_texts([start, start.upper() + "and a cat " * 100_000])

    np.testing.assert_array_equal(short, long)


def test_nothing_in_gives_nothing_out(encoder):
    assert encoder.encode_images([]).shape == encoder.encode_texts([]).shape == (0, 768)
    assert encoder.image_size == 224


def test_threads_can_share_an_encoder_from_its_first_use(encoder):
    fresh, words = Encoder(DEFAULT_MODEL, CACHE), ["sea", "snow", "sand", "stone"]
    with ThreadPoolExecutor(len(words)) as pool:
        vectors = list(pool.map(lambda word: fresh.encode_texts([word])[0], words))

    np.testing.assert_array_equal(vectors, encoder.encode_texts(words))


def test_a_missing_or_damaged_model_is_explained(encoder, tmp_path):
    waiting = Encoder(DEFAULT_MODEL, tmp_path)
    with pytest.raises(ModelUnavailable, match="not installed"):
        waiting.encode_texts(["dog"])

    folder = tmp_path / model_version(DEFAULT_MODEL)
    folder.mkdir()
    (folder / "manifest.json").write_bytes((CACHE / encoder.version / "manifest.json").read_bytes())
    with pytest.raises(ModelUnavailable, match="delete that folder"):
        waiting.encode_texts(["dog"])
    with pytest.raises(ModelUnavailable, match="delete that folder"):
        waiting.encode_images([Image.new("RGB", (1, 1))])


def test_importing_loads_no_heavy_library_and_turns_telemetry_off():
    script = (
        "import json, os, sys, apps.vision.encoder;"
        "print(json.dumps([os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules]))"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"ORT_DISABLE_TELEMETRY": "0"},
    )
    telemetry_off, *modules = json.loads(output)

    assert telemetry_off == "1"
    heavy = {"django", "huggingface_hub", "onnx", "onnxruntime", "sklearn", "tokenizers"}
    assert not heavy & set(modules)
