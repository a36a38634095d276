import io
import os
import shutil
from datetime import timedelta

import pytest
from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone
from PIL import Image

from apps.library.models import Original
from apps.library.originals import store_original
from apps.library.tasks import discard_abandoned_files
from tests.member import run_jobs
from tests.pictures import encoded, flower, jpeg, shape


def stored_files(settings):
    return [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


def test_an_upload_is_described_and_kept_byte_for_byte(owner):
    content = jpeg(
        taken="2019:07:14 18:30:00", position=(-33.85, -70.5), caption="Harbour", orientation=6
    )

    photo = owner.upload(content, name="Crémieux 1.PNG")

    assert photo == owner.get(f"resources/{photo['id']}/")
    assert (photo["kind"], photo["filename"]) == ("photo", "Crémieux 1.PNG")
    assert (photo["width"], photo["height"], photo["caption"]) == (300, 400, "Harbour")
    assert (photo["latitude"], photo["longitude"]) == pytest.approx((-33.85, -70.5))
    original = owner.request("get", photo["original_url"])
    assert (original.getvalue(), original["Content-Type"]) == (content, "image/jpeg")


@pytest.mark.parametrize("offset", ["", "+05:30", "-03:30", "+00:00"])
def test_the_time_is_the_cameras_wall_clock(owner, settings, offset):
    settings.TIME_ZONE = "Pacific/Auckland"

    photo = owner.upload(jpeg(taken="2019:07:14 18:30:00", offset=offset))

    assert owner.get(f"resources/{photo['id']}/")["taken_at"] == f"2019-07-14T18:30:00{offset}"


def test_the_library_is_in_order_of_taking(owner):
    newer, undated, older = (
        owner.upload(jpeg(taken=taken))["id"]
        for taken in ("2020:01:01 00:00:00", None, "2010:01:01 00:00:00")
    )

    assert owner.ids("resources/") == [undated, newer, older]


def test_the_same_photo_again_changes_nothing(owner):
    content = jpeg()
    first = owner.upload(content, expect=201)

    assert owner.upload(content, name="copy.jpg", visibility="shared", expect=200) == first


@pytest.mark.parametrize("content", [b"", b"plain text", encoded(flower())[:9000]], ids=len)
def test_a_bad_file_is_named_and_leaves_nothing_behind(owner, settings, content):
    error = owner.upload(content, name="broken.jpg", expect=400)
    run_jobs()

    assert error["detail"].startswith("broken.jpg: ")
    assert (owner.ids("resources/"), stored_files(settings)) == ([], [])


def test_an_oversized_upload_is_refused(owner, settings):
    settings.MAX_FILE_BYTES = 1000

    assert "limit" in owner.upload(expect=413)["detail"]


def test_a_lost_rendition_is_made_again(owner, settings):
    photo = owner.upload(jpeg(shape(size=(800, 600))))
    shutil.rmtree(settings.MEDIA_ROOT / "renditions")

    thumbnail = owner.request("get", photo["thumbnail_url"], headers={"Accept": "image/webp"})

    assert Image.open(io.BytesIO(thumbnail.getvalue())).size == (400, 300)


def test_an_original_goes_with_its_last_reference(owner, other, settings):
    content = jpeg()
    mine, theirs = owner.upload(content), other.upload(content)

    owner.delete(f"resources/{mine['id']}/")
    run_jobs()
    assert other.request("get", theirs["original_url"]).getvalue() == content

    other.delete(f"resources/{theirs['id']}/")
    run_jobs()
    assert stored_files(settings) == []


def test_housekeeping_removes_only_what_a_dead_process_left(owner, settings):
    owner.upload()
    kept = stored_files(settings)
    store_original(io.BytesIO(jpeg()))
    half_written = settings.MEDIA_ROOT / "unfinished" / "half"
    half_written.touch()

    discard_abandoned_files.run()
    assert len(stored_files(settings)) == len(kept) + 2

    Original.objects.update(claimed_at=timezone.now() - timedelta(days=1))
    os.utime(half_written, (0, 0))
    discard_abandoned_files.run()
    assert set(stored_files(settings)) == set(kept)


def test_a_write_that_fails_midway_leaves_no_file(library, settings):
    class Failing(File):
        def chunks(self):
            yield b"half"
            raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        default_storage.save("originals/photo", Failing(io.BytesIO()))

    assert stored_files(settings) == []


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        (" https://example.org/a?b=c#d ", "https://example.org/a?b=c#d"),
        ("example.org/page", "https://example.org/page"),
        ("example.org:8443/page", "https://example.org:8443/page"),
        ("http://wiki/Start", "http://wiki/Start"),
    ],
)
def test_a_link_is_saved_once(owner, typed, saved):
    link = owner.save_link(typed, title="A page")

    assert (link["kind"], link["url"], link["thumbnail_url"]) == ("link", saved, None)
    assert owner.post("resources/", {"url": saved}, expect=200) == link


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "data:text/html,x", "ftp://example.org", "two words", "http://["]
)
def test_only_web_addresses_are_links(owner, url):
    assert "http" in owner.post("resources/", {"url": url}, expect=400)["detail"]


def test_a_link_stays_with_everyone_who_saved_it(owner, other):
    mine = owner.save_link("https://example.org/", visibility="shared")
    theirs = other.save_link("https://example.org/")

    owner.delete(f"resources/{mine['id']}/")

    assert other.ids("resources/") == [theirs["id"]]


def test_a_page_of_resources_takes_two_queries(owner, other, django_assert_num_queries):
    for member in (owner, other) * 3:
        member.upload(visibility="shared")

    with django_assert_num_queries(2):
        assert len(owner.ids("resources/")) == 6
