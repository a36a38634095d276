import logging
import threading
from collections.abc import Callable
from datetime import timedelta

from django.db import connection

logger = logging.getLogger(__name__)


class Repeater(threading.Thread):
    """Calls a function at an interval, beside whatever job keeps the main thread busy."""

    def __init__(self, interval: timedelta, action: Callable[[], object]) -> None:
        super().__init__(daemon=True)
        self._interval = interval
        self._action = action
        self._stopping = threading.Event()

    def run(self) -> None:
        while not self._stopping.wait(self._interval.total_seconds()):
            try:
                self._action()
            except Exception:
                logger.exception("A periodic step failed and will be tried again")
                connection.close()
        connection.close()

    def stop(self) -> None:
        self._stopping.set()
        self.join()
