from datetime import timedelta

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache

from apps.vision.encoder import install
from tests.instance import Instance
from tests.member import Member

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def model():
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


@pytest.fixture
def stopped_instance(tmp_path):
    instance = Instance(tmp_path)
    yield instance
    instance.stop()


@pytest.fixture
def instance(stopped_instance):
    return stopped_instance.start()
