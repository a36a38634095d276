"""Child processes that live exactly as long as their parent wants them."""

import logging
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from datetime import timedelta

from apps.jobs.repeater import Repeater

logger = logging.getLogger(__name__)

# Long enough for a worker to finish a batch. One that is cut short is repeated later.
GRACE_SECONDS = 5


def spawn(arguments: Sequence[str]) -> "subprocess.Popen[bytes]":
    """Run a `morelike` subcommand that ends when this process does; see `exit_with_supervisor`."""
    # -P keeps a `config.py` in the working directory from standing in for ours. In a group of its
    # own the child misses Ctrl-C, and is stopped once, by its parent.
    command = [sys.executable, "-P", "-m", "config", *arguments]
    # Children report on standard error; on standard output Celery only announces that it stops.
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0
    )


class Supervisor:
    """Starts services and one-off tasks, and starts them again if they die."""

    def __init__(
        self, services: Iterable[tuple[str, ...]], once: Iterable[tuple[str, ...]]
    ) -> None:
        self._once = set(once)
        self._children = {arguments: spawn(arguments) for arguments in [*services, *self._once]}
        self._watch = Repeater(timedelta(seconds=2), self._restart_the_dead)
        self._watch.start()

    def stop(self) -> None:
        self._watch.stop()
        for child in self._children.values():
            child.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for child in self._children.values():
            try:
                child.wait(max(deadline - time.monotonic(), 0))
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()

    def _restart_the_dead(self) -> None:
        for arguments, child in self._children.items():
            code = child.poll()
            if code is None or (code == 0 and arguments in self._once):
                continue
            logger.warning("`%s` ended with code %s; starting it again", " ".join(arguments), code)
            self._children[arguments] = spawn(arguments)
