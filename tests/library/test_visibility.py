import pytest

from tests.member import run_jobs

READS = [
    "",
    "original/",
    "preview/",
    "thumbnail/",
    "my-tags/",
    "tags/",
    "place/",
    "place-suggestions/",
]


def test_new_resources_follow_the_persons_default_which_starts_private(owner):
    assert owner.upload()["visibility"] == "private"

    owner.patch("me/", {"default_visibility": "shared"})

    assert owner.upload()["visibility"] == "shared"
    assert owner.save_link("https://example.org/")["visibility"] == "shared"
    assert owner.upload(visibility="private")["visibility"] == "private"


@pytest.mark.parametrize("route", READS)
def test_a_private_resource_looks_like_one_that_does_not_exist(owner, other, route):
    photo = owner.upload(visibility="shared")
    path = f"resources/{photo['id']}/{route}"
    assert other.request("get", path).status_code == 200

    owner.set_visibility(photo, "private")

    assert owner.request("get", path).status_code == 200
    assert other.get(path, expect=404) == other.get(f"resources/999/{route}", expect=404)


def test_a_browsers_copy_of_a_picture_is_good_only_while_it_is_shared(owner, other):
    photo = owner.upload(visibility="shared")
    first = other.request("get", photo["thumbnail_url"])
    headers = {"If-None-Match": first["ETag"]}

    assert set(first["Cache-Control"].split(", ")) == {"private", "no-cache"}
    assert other.request("get", photo["thumbnail_url"], headers=headers).status_code == 304
    owner.set_visibility(photo, "private")
    assert other.request("get", photo["thumbnail_url"], headers=headers).status_code == 404


def test_administrators_see_no_more_than_anyone_else(owner, other):
    other.person.is_superuser = True
    other.person.save()
    owner.upload()

    assert other.ids("resources/") == []


def test_only_the_owner_changes_or_deletes(owner, other):
    path = f"resources/{owner.upload(visibility='shared')['id']}/"

    other.patch(path, {"caption": "mine now"}, expect=403)
    other.delete(path, expect=403)

    assert owner.patch(path, {"caption": "Still mine"})["caption"] == "Still mine"


def test_unsharing_hides_everywhere_before_any_worker_runs(owner, other):
    photo = owner.upload(visibility="shared")
    owner.tag(photo, "secret")
    other.tag(photo, "secret")
    run_jobs()

    def seen_by_other():
        return [
            other.ids("resources/"),
            other.ids("resources/", {"tag": "secret"}),
            other.get("tags/", {"q": "sec"})["results"],
            other.post("searches/", {"text": "a red circle"})["results"],
            other.get("people/owner/interests/")["interests"],
            other.get("people/other/interests/")["interests"],
        ]

    assert all(seen_by_other())
    owner.set_visibility(photo, "private")
    assert not any(seen_by_other())
    run_jobs()
    assert not any(seen_by_other())

    owner.set_visibility(photo, "shared")
    run_jobs()
    assert all(seen_by_other())
