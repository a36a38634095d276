"""The commands as people run them: real processes, Celery workers and signals."""

import signal
import sqlite3
import subprocess
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from apps.vision.model import current_version
from config.cli.serving import WebServer
from tests.instance import PASSWORD, Instance, wait_for
from tests.pictures import flower, jpeg, shape


def test_a_first_start_needs_no_set_up_and_ctrl_c_stops_everything(stopped_instance):
    instance = stopped_instance.start()
    with httpx.Client(trust_env=False, headers={"Host": "photos.local"}) as phone:
        assert "Traceback" not in phone.get(f"{instance.url}/join/").text
        phone.get(instance.first_admin_link)
        form = {"username": "admin", "password": PASSWORD}
        form["csrfmiddlewaretoken"] = phone.cookies["csrftoken"]
        phone.post(instance.first_admin_link, data=form)
        assert phone.get(f"{instance.url}/api/v1/me/").json()["is_admin"]

        second = instance.run("serve", "--port", instance.port, check=False)
        assert "Cannot listen" in second.stderr
        assert instance.stop() == 0
        assert "Traceback" not in instance.log
        assert (instance.data / "secret_key").stat().st_mode & 0o077 == 0

        instance.start()
        assert "/join/" not in instance.log
        assert phone.get(f"{instance.url}/api/v1/me/").is_success


def test_a_second_ctrl_c_inside_the_first_does_not_hang(monkeypatch):
    server, wakings = WebServer("config.wsgi:application", log_enabled=False), []

    def wake_main_loop():
        wakings.append("woken")
        server.signal_handler_interrupt()

    monkeypatch.setattr(server.main_loop_interrupt, "set", wake_main_loop)
    server.signal_handler_interrupt()

    assert wakings == ["woken"]


def test_commands_set_up_an_empty_folder_and_work_without_a_server(stopped_instance, tmp_path):
    (tmp_path / "flower.jpg").write_bytes(jpeg(flower()))
    assert "Nobody is called" in stopped_instance.run("token", "owner", check=False).stderr
    api = stopped_instance.add_person("owner")

    stopped_instance.run("import", "--user", "owner", tmp_path / "flower.jpg")

    stopped_instance.start()
    assert api.get("status/").json()["unindexed"] == 0
    assert len(api.post("searches/", json={"text": "flower"}).json()["results"]) == 1


@pytest.mark.parametrize("victim", ["the worker", "everything"])
def test_an_import_survives_sigkill(instance, tmp_path, victim):
    count, folder = 40, tmp_path / "photos"
    folder.mkdir()
    picture = shape(size=(3000, 2000))
    for number in range(count):
        (folder / f"{number}.jpg").write_bytes(jpeg(picture))
    api = instance.add_person("owner")

    def progress():
        return next(iter(api.get("imports/").json()["results"]), {"total": 0})

    def is_midway():
        running = "SELECT count(*) FROM jobs_job WHERE state = 'running' AND queue = 'bulk'"
        return progress()["total"] == count and query(instance, running)

    command = instance.spawn("import", "--user", "owner", folder, stderr=subprocess.DEVNULL)
    try:
        wait_for(is_midway, "the import to be under way")
        if victim == "the worker":
            instance.worker("bulk").kill()
            assert command.wait(120) == 0
        else:
            command.kill()
            instance.stop(signal.SIGKILL)
            assert query(instance, "SELECT count(*) FROM jobs_job")
            instance.start()
            wait_for(lambda: progress()["finished"], "the import to finish")
            wait_for(lambda: not api.get("status/").json()["unindexed"], "the last vectors")
    finally:
        command.kill()
        command.wait()

    found = api.post("searches/", json={"text": "circle"}).json()["results"]
    assert sorted(photo["filename"] for photo in found) == sorted(p.name for p in folder.iterdir())
    assert (progress()["added"], progress()["failed"]) == (count, 0)


@pytest.fixture
def failing_hub():
    class Unavailable(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(503)

    with ThreadingHTTPServer(("127.0.0.1", 0), Unavailable) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{hub.server_port}"
        hub.shutdown()


def test_without_the_hub_the_app_says_so_works_on_and_catches_up(tmp_path, failing_hub, settings):
    cache = tmp_path / "cache"
    instance = Instance(tmp_path, HF_ENDPOINT=failing_hub, MORELIKE_CACHE=str(cache)).start()
    try:
        api = instance.add_person("owner")
        photo = api.post("resources/", files={"file": ("a.jpg", jpeg())}).json()
        api.put(f"resources/{photo['id']}/my-tags/", json={"tags": [{"name": "dog"}]})
        wait_for(lambda: api.get("people/owner/interests/").json()["interests"], "the profile")
        wait_for(lambda: "Trying again" in api.get("status/").json()["model"]["detail"], "the news")
        assert "Trying again" in instance.log
        assert api.post("searches/", json={"text": "circle"}).status_code == 503

        # The model turns up, as it would after a download.
        (cache / current_version()).symlink_to(settings.MORELIKE_CACHE / current_version())

        wait_for(lambda: not api.get("status/").json()["unindexed"], "the next attempt")
        assert len(api.post("searches/", json={"text": "circle"}).json()["results"]) == 1
    finally:
        instance.stop()


def query(instance, sql):
    with closing(sqlite3.connect(instance.data / "library.sqlite3")) as database:
        return database.execute(sql).fetchone()[0]
