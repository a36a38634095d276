import pytest
from rest_framework.test import APIClient

from tests.instance import PASSWORD

pytestmark = pytest.mark.usefixtures("owner")


def sign_in(client, password=PASSWORD, username="owner"):
    return client.post("/api/v1/session/", {"username": username, "password": password})


def test_signing_in_and_out_through_the_api():
    client = APIClient()

    assert sign_in(client, username="Owner").json()["username"] == "owner"
    assert client.get("/api/v1/me/").status_code == 200
    client.delete("/api/v1/session/")
    assert client.get("/api/v1/me/").status_code == 401


def test_a_session_cannot_write_without_its_csrf_token():
    client = APIClient(enforce_csrf_checks=True)
    csrf = sign_in(client).cookies["csrftoken"].value

    assert client.post("/api/v1/invitations/").status_code == 403
    assert client.post("/api/v1/invitations/", headers={"X-CSRFToken": csrf}).status_code == 201


def test_another_sites_form_cannot_sign_anybody_in():
    form = {"username": "owner", "password": PASSWORD}

    assert APIClient().post("/api/v1/session/", form, format="multipart").status_code == 415


def test_guessing_passwords_locks_the_account_for_a_while():
    client = APIClient()
    for _ in range(5):
        assert "wrong" in sign_in(client, "a guess").json()["detail"]

    assert "Too many" in sign_in(client).json()["detail"]


def test_the_sign_in_page_returns_to_the_page_that_was_asked_for(client):
    page = client.get("/places").url

    assert client.post(page, {"login": "owner", "password": PASSWORD}).url == "/places"


def test_a_wrong_token_and_a_deactivated_members_token_are_refused(owner):
    stranger = APIClient(headers={"Authorization": "Bearer made-up"})
    assert stranger.get("/api/v1/me/").status_code == 401

    owner.person.is_active = False
    owner.person.save()
    owner.get("me/", expect=401)


def test_a_member_changes_their_name_but_not_their_rights(owner, other):
    me = owner.patch("me/", {"name": "The Owner", "is_admin": True})

    assert me["is_admin"] is False
    assert other.get("people/owner/") == {"username": "owner", "name": "The Owner"}
