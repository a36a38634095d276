from datetime import timedelta

import hypothesis
import numpy as np
import pytest
from django.conf import settings
from django.core.cache import cache

from apps.search.tasks import encode_stock_texts
from apps.vision.encoder import install
from apps.vision.model import current_encoder
from tests.instance import Instance
from tests.member import Member, run_jobs
from tests.pictures import flower, jpeg, shape, temple

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def installed_model():
    """The real model, which the product fetches once into the user's cache."""
    install(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE, lambda progress: None)


@pytest.fixture
def library(db, settings, tmp_path, monkeypatch):
    """An empty database and data folder."""
    settings.MORELIKE_DATA = tmp_path
    settings.MEDIA_ROOT = tmp_path / "files"
    cache.clear()
    # Renewing a lease, from another thread, would wait for the test's own transaction.
    monkeypatch.setattr("apps.jobs.leases.LEASE", timedelta(hours=1))


@pytest.fixture
def owner(library):
    return Member("owner")


@pytest.fixture
def other(library):
    return Member("other")


@pytest.fixture(scope="session")
def gallery():
    pictures = {
        f"{colour} {kind}": shape(colour, kind)
        for colour in ("red", "blue")
        for kind in ("circle", "triangle")
    } | {"flower": flower(), "temple": temple()}
    return {name: jpeg(picture) for name, picture in pictures.items()}


@pytest.fixture
def photos(owner, gallery):
    """The ids of six searchable photos that the owner shares, by their file names."""
    ids = {
        name: owner.upload(content, name=name, visibility="shared")["id"]
        for name, content in gallery.items()
    }
    encode_stock_texts.enqueue()
    run_jobs()
    return ids


@pytest.fixture(scope="session", autouse=True)
def remembered_vectors(installed_model):
    """The real encoder, spared from working out the same picture again in every test."""
    encoder = current_encoder()
    encode, known = encoder.encode_images, {}

    def encode_once(pictures):
        keys = [hash(picture.tobytes()) for picture in pictures]
        new = {
            key: picture for key, picture in zip(keys, pictures, strict=True) if key not in known
        }
        known.update(zip(new, encode(list(new.values())), strict=True))
        return np.array([known[key] for key in keys])

    encoder.encode_images = encode_once


@pytest.fixture
def stopped_instance(tmp_path):
    instance = Instance(tmp_path)
    yield instance
    instance.stop()


@pytest.fixture
def instance(stopped_instance):
    return stopped_instance.start()
