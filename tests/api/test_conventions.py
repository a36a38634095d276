import re

import pytest
from rest_framework.test import APIClient

from apps.library.models import Resource
from tests.pictures import jpeg

OPEN_TO_VISITORS = {"/api/v1/session/", "/api/v1/join/"}


def test_every_route_but_signing_in_and_joining_needs_an_account(owner):
    schema = owner.get("schema/", {"format": "json"})
    operations = [
        (method, re.sub(r"\{\w+\}", "1", path))
        for path, methods in schema["paths"].items()
        for method in methods
        if path not in OPEN_TO_VISITORS
    ]

    replies = {(method, path): APIClient().generic(method, path) for method, path in operations}

    assert len(replies) > 30
    assert [route for route, reply in replies.items() if reply.status_code != 401] == []


def test_the_health_check_needs_no_account(client):
    assert client.get("/healthz").status_code == 200


def test_an_error_names_the_field_at_fault(owner):
    link = owner.save_link("https://example.org/")
    tags = [{"name": "fine"}, {"name": "bad", "confidence": 9}]

    error = owner.put(f"resources/{link['id']}/my-tags/", {"tags": tags}, expect=400)

    assert error["detail"].startswith("tags.1.confidence: ")
    assert list(error["fields"]) == ["tags.1.confidence"]
    assert owner.post("places/", {}, expect=400)["detail"] == "The name is required."


@pytest.mark.parametrize(
    ("body", "code"),
    [("{", 400), ("[]", 400), ("null", 400), ("[" * 100_000, 400), (" " * 3_000_000, 413)],
    ids=["cut short", "list", "null", "deep", "large"],
)
def test_a_bad_body_gets_a_sentence(owner, body, code):
    assert owner.post("resources/", body, content_type="application/json", expect=code)["detail"]


@pytest.mark.parametrize("path", ["nothing/", "resources", f"resources/{10**30}/"])
def test_an_unknown_address_gets_json(owner, path):
    assert owner.get(path, expect=404)["detail"]


def test_paging_passes_through_ties_and_is_not_upset_by_new_rows(owner):
    photos = [owner.upload(jpeg(taken="2001:01:01 00:00:00"))["id"] for _ in range(5)]

    page, seen = owner.get("resources/", {"limit": 2}), []
    while True:
        seen += [resource["id"] for resource in page["results"]]
        owner.save_link(f"https://example.org/{Resource.objects.count()}")
        if not page["next"]:
            break
        page = owner.get(page["next"])

    assert seen == photos[::-1]


@pytest.mark.parametrize("query", [{"cursor": "made-up"}, {"limit": 0}, {"limit": "many"}])
def test_a_bad_page_is_refused(owner, query):
    owner.get("resources/", query, expect=400)
