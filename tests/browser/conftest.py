import itertools
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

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

    def open_profile(url, **options):
        visitors.append(Visitor(browser.new_context(base_url=url, locale="en-GB", **options)))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """One server for a module's tests, and an API client that can invite people to it."""
    instance = Instance(tmp_path_factory.mktemp("club"))
    try:
        with instance.start().add_person("host") as host:
            yield instance, host, (f"member{number}" for number in itertools.count())
    finally:
        instance.stop()


@pytest.fixture
def new_member(club, new_visitor):
    """Signs in someone new. Their library is empty, as long as the tests leave nothing shared."""
    instance, host, usernames = club

    def join(**options):
        visitor = new_visitor(instance.url, **options)
        token = host.post("invitations/").json()["url"].split("/")[-2]
        account = {"token": token, "username": next(usernames), "password": PASSWORD}
        assert visitor.page.request.post("/api/v1/join/", data=account).ok
        visitor.page.goto("/")
        expect(visitor.heading("Start with a few photos")).to_be_visible()
        return visitor

    return join
