import pytest


@pytest.fixture
def link(owner):
    return owner.save_link("https://example.org/", visibility="shared")
