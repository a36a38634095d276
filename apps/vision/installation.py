"""Getting the model onto this host. Not a job, since every host needs its own copy."""

import itertools
import time
from collections.abc import Callable

from django.conf import settings

from apps.vision import events
from apps.vision.encoder import ModelUnavailable, Progress, install
from apps.vision.model import ModelStatus, publish_status

FIRST_RETRY_SECONDS = 5
LONGEST_RETRY_SECONDS = 60


def install_model(*, attempts: int | None, on_status: Callable[[ModelStatus], None]) -> None:
    """Install the model, trying so many times, or with no number until it works."""

    def report(status: ModelStatus) -> None:
        publish_status(status)
        on_status(status)

    def report_progress(progress: Progress) -> None:
        report(ModelStatus(progress.stage, done=progress.done, total=progress.total))

    pause = FIRST_RETRY_SECONDS
    for attempt in itertools.count(1):
        try:
            install(settings.MORELIKE_MODEL, settings.MORELIKE_CACHE, report_progress)
            break
        except ModelUnavailable as cause:
            if attempt == attempts:
                raise
            report(ModelStatus("unavailable", f"{cause} Trying again in {pause} seconds."))
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)
    events.model_installed.send(None)
