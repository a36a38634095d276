import json
import os

import pytest
from click import ClickException

from apps.jobs.models import Job
from apps.library.models import Original, Resource
from apps.transfer.intake import take_in
from apps.transfer.models import Import
from apps.transfer.tasks import develop_files
from apps.transfer.walking import walk
from config.cli.importing import import_paths
from tests.member import run_jobs
from tests.pictures import encoded, flower, jpeg


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "holiday"
    (path / "day 1").mkdir(parents=True)
    (path / "a.jpg").write_bytes(jpeg())
    (path / "day 1" / "b.JPG").write_bytes(jpeg(flower()))
    return path


def run_import(folder, shared=False):
    import_paths([folder], username="owner", shared=shared)


def filenames(member):
    return sorted(photo["filename"] for photo in member.get("resources/")["results"])


def test_a_folder_is_searchable_when_the_command_returns(owner, other, folder):
    run_import(folder)

    assert owner.post("searches/", {"text": "flower"})["results"][0]["filename"] == "b.JPG"
    assert filenames(other) == []


def test_bad_files_are_named_with_their_cause_and_the_rest_come_in(owner, folder, capsys):
    (folder / "cut.jpg").write_bytes(encoded(flower())[:9000])
    (folder / "notes\x1b[2J.txt").write_text("notes")
    (folder / "film.mp4").write_bytes(b"video")
    (folder / "dangling.jpg").symlink_to("nothing")
    (folder / "loop").symlink_to(folder)
    (folder / ".DS_Store").write_bytes(b"clutter")
    os.mkfifo(folder / "pipe")

    run_import(folder)
    run_jobs()

    output, errors = capsys.readouterr()
    assert output == "2 added, 0 already there, 1 passed over, 4 failed.\n"
    assert "holiday/cut.jpg: the file is damaged or cut short" in errors
    assert "holiday/notes?[2J.txt: it is not a JPEG" in errors
    assert "holiday/dangling.jpg: No such file" in errors
    assert "holiday/film.mp4: videos are not kept" in errors
    assert (filenames(owner), Original.objects.count()) == (["a.jpg", "b.JPG"], 2)
    (report,) = owner.get("imports/")["results"]
    assert (report["total"], report["finished"], len(report["failures"])) == (7, True, 4)


def test_the_librarys_own_files_are_never_imported(owner, other, folder, settings):
    settings.MEDIA_ROOT = folder / "morelike" / "files"
    other.upload(name="private.jpg")
    (folder / "shortcut").symlink_to(settings.MEDIA_ROOT / "originals")

    run_import(folder)

    assert filenames(owner) == ["a.jpg", "b.JPG"]


def test_a_name_that_is_not_utf8_is_imported(owner, folder):
    (folder / os.fsdecode(b"caf\xe9.jpg")).write_bytes(jpeg())

    run_import(folder)

    assert "caf\ufffd.jpg" in filenames(owner)


def test_importing_again_adds_nothing_and_undoes_no_edit(owner, folder, capsys):
    (folder / "copy.jpg").write_bytes((folder / "a.jpg").read_bytes())
    run_import(folder, shared=True)
    edited = owner.patch(f"resources/{owner.ids('resources/')[0]}/", {"visibility": "private"})

    run_import(folder, shared=True)

    assert capsys.readouterr().out.splitlines() == [
        "2 added, 1 already there, 0 passed over, 0 failed.",
        "0 added, 3 already there, 0 passed over, 0 failed.",
    ]
    assert owner.get(f"resources/{edited['id']}/") == edited


def test_a_job_needs_no_source_file_and_is_safe_to_repeat(owner, other, folder):
    run = Import.objects.create(owner=owner.person, visibility="private")
    take_in(run, list(walk([folder], never=folder / "nothing")))
    (folder / "a.jpg").unlink()
    assert owner.get("imports/")["results"][0]["finished"] is False

    arguments = Job.objects.get().arguments
    develop_files.run(**arguments)
    develop_files.run(**arguments)

    assert (Resource.objects.count(), owner.get("imports/")["results"][0]["added"]) == (2, 2)
    assert other.ids("imports/") == []


def test_geojson_becomes_places_and_other_json_is_passed_over(owner, other, folder, capsys):
    point = {"type": "Point", "coordinates": [25, 60]}
    place = {"type": "Feature", "properties": {"name": "Regatta"}, "geometry": point}
    (folder / "places.geojson").write_text(json.dumps(place))
    (folder / "a.jpg.json").write_text("{}")

    run_import(folder, shared=True)

    assert [place["name"] for place in other.get("places/")["results"]] == ["Regatta"]
    assert "1 passed over, 0 failed" in capsys.readouterr().out


def test_an_import_of_nothing_but_failures_fails(owner, tmp_path):
    (tmp_path / "broken.jpg").write_bytes(b"broken")

    with pytest.raises(ClickException, match="Nothing"):
        run_import(tmp_path / "broken.jpg")
