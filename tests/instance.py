"""The real product: `morelike serve`, with its workers, on a free port and its own data folder."""

import os
import re
import signal
import socket
import subprocess
import sys
import time

import httpx
import psutil

PASSWORD = "correct horse battery"


def wait_for(condition, what, seconds=90):
    """Return the condition's first true value. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Instance:
    def __init__(self, folder, **environment):
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **os.environ,
            "MORELIKE_DATA": str(self.data),
            "MORELIKE_FETCH_LINKS": "false",
            **environment,
        }
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)
        self._log = folder / "server.log"
        self.server = None

    def start(self, *arguments):
        with self._log.open("w") as log:
            self.server = self.spawn(
                "serve", "--port", self.port, *arguments, stdout=log, stderr=log
            )
        wait_for(self._answers, "the server")
        return self

    def stop(self, how=signal.SIGINT):
        """Signal the server, wait for every one of its processes to end, and return its code."""
        if self.server is None or self.server.poll() is not None:
            return None
        children = self.processes()
        os.killpg(self.server.pid, how)
        code = self.server.wait(30)
        wait_for(lambda: not any(map(_is_alive, children)), "the server's children to end", 30)
        return code

    def processes(self):
        return psutil.Process(self.server.pid).children(recursive=True)

    def worker(self, queue):
        wanted = ["worker", queue]
        return next(p for p in self.processes() if _is_alive(p) and p.cmdline()[-2:] == wanted)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def first_admin_link(self):
        return re.search(r"http://\S+/join/\S+", self.log).group()

    def spawn(self, *arguments, **options):
        command = [sys.executable, "-m", "config", *map(str, arguments)]
        return subprocess.Popen(
            command, env=self.environment, text=True, start_new_session=True, **options
        )

    def run(self, *arguments, input="", check=True):
        """Run a `morelike` command to its end."""
        pipe = subprocess.PIPE
        with self.spawn(*arguments, stdin=pipe, stdout=pipe, stderr=pipe) as process:
            try:
                output, errors = process.communicate(input, timeout=240)
            finally:
                process.kill()
        assert not (check and process.returncode), errors
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def add_person(self, username):
        """Make an account whose password is `PASSWORD`, and return an API client for it."""
        self.run("adduser", username, "--password-stdin", input=f"{PASSWORD}\n")
        token = self.run("token", username).stdout.strip()
        return httpx.Client(
            base_url=f"{self.url}/api/v1/",
            headers={"Authorization": f"Bearer {token}"},
            timeout=60,
            trust_env=False,
        )

    def _answers(self):
        assert self.server.poll() is None, self.log
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False


def _is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
