from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from apps.accounts.models import ApiToken, Invitation, Person
from apps.accounts.services import create_api_token, create_person, invite
from apps.accounts.tasks import clear_expired
from tests.instance import PASSWORD

pytestmark = pytest.mark.usefixtures("library")


def join(token, username="newcomer", password=PASSWORD):
    body = {"token": token, "username": username, "password": password}
    return APIClient().post("/api/v1/join/", body)


def token_from(member):
    return member.post("invitations/")["url"].split("/")[-2]


def test_the_servers_own_link_makes_the_first_administrator(client):
    _, token = invite(inviter=None)

    reply = client.post(f"/join/{token}/", {"username": "first", "password": PASSWORD})

    assert reply.url == "/"
    assert client.get("/api/v1/me/").json()["is_admin"] is True
    assert Client().get(f"/join/{token}/").status_code == 404


def test_every_first_administrator_link_dies_once_there_is_an_administrator():
    _, token = invite(inviter=None)
    create_person(username="admin", password=PASSWORD, is_admin=True)

    assert join(token).status_code == 400


def test_an_invitation_admits_one_ordinary_member(owner):
    token = token_from(owner)

    assert join(token).json()["is_admin"] is False
    assert "used or has expired" in join(token, "second").json()["detail"]
    assert owner.get("invitations/")["results"] == []


def test_expired_revoked_and_made_up_invitations_admit_nobody(owner):
    expired = token_from(owner)
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    revoked = token_from(owner)
    owner.delete(f"invitations/{owner.ids('invitations/')[0]}/")

    assert [join(token).status_code for token in (expired, revoked, "made-up")] == [400] * 3
    assert Person.objects.count() == 1


def test_housekeeping_clears_only_expired_invitations(owner):
    token_from(owner)
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    fresh = owner.post("invitations/")

    clear_expired.run()

    assert Invitation.objects.get().id == fresh["id"]


def test_only_the_inviter_sees_and_revokes_an_invitation(owner, other):
    invitation = owner.post("invitations/")

    assert other.ids("invitations/") == []
    other.delete(f"invitations/{invitation['id']}/", expect=404)


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        ("OWNER", PASSWORD, "taken"),
        ("..", PASSWORD, "starts with a letter"),
        ("a/b", PASSWORD, "starts with a letter"),
        ("newcomer", "short", "too short"),
        ("newcomer", "password123", "too common"),
    ],
)
def test_a_refused_account_keeps_the_invitation(owner, client, username, password, cause):
    token = token_from(owner)

    assert cause in join(token, username, password).json()["detail"]
    assert (
        cause in client.post(f"/join/{token}/", {"username": username, "password": password}).text
    )
    assert join(token).status_code == 201


def test_there_is_no_sign_up_page(client):
    assert client.get("/accounts/signup/").status_code == 404


def test_tokens_are_stored_only_as_hashes(owner):
    secrets = [token_from(owner), create_api_token(person=owner.person)]

    stored = str([*Invitation.objects.values(), *ApiToken.objects.values()])

    assert not any(secret in stored for secret in secrets)
