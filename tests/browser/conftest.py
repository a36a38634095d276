import itertools
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.searcher import Searcher, share_shapes
from tests.browser.visitor import PATIENCE_MS, Visitor
from tests.instance import PASSWORD, Instance

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, under which Django refuses the other tests' queries.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def new_visitor(browser):
    """Opens a browser profile. Whatever error it then logs fails the test."""
    visitors = []

    def open_profile(url, kind=Visitor, **options):
        visitors.append(kind(browser.new_context(base_url=url, locale="en-GB", **options)))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@contextmanager
def running_club(folder):
    """A server, an API client that can invite people to it, and names for them."""
    instance = Instance(folder)
    try:
        with instance.start().add_person("host") as host:
            yield instance, host, (f"member{number}" for number in itertools.count())
    finally:
        instance.stop()


def admit(visitor, club):
    _, host, usernames = club
    token = host.post("invitations/").json()["url"].split("/")[-2]
    account = {"token": token, "username": next(usernames), "password": PASSWORD}
    assert visitor.page.request.post("/api/v1/join/", data=account).ok


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """One server for a module's tests."""
    with running_club(tmp_path_factory.mktemp("club")) as club:
        yield club


@pytest.fixture(scope="session")
def club_with_shapes(tmp_path_factory):
    """One server for all tests of searching, so that the model is loaded once."""
    with running_club(tmp_path_factory.mktemp("shapes")) as club:
        share_shapes(club[1])
        yield club


@pytest.fixture
def new_searcher(club_with_shapes, new_visitor):
    """Signs in someone new, who sees the shapes, at the start of a search."""

    def join(**options):
        searcher = new_visitor(club_with_shapes[0].url, Searcher, **options)
        admit(searcher, club_with_shapes)
        searcher.page.goto("/search")
        return searcher

    return join


@pytest.fixture
def new_member(club, new_visitor):
    """Signs in someone new. Their library is empty, as long as the tests leave nothing shared."""
    instance = club[0]

    def join(**options):
        visitor = new_visitor(instance.url, **options)
        admit(visitor, club)
        visitor.page.goto("/")
        expect(visitor.heading("Start with a few photos")).to_be_visible()
        return visitor

    return join
