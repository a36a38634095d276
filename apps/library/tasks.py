from contextlib import suppress
from datetime import timedelta

from django.core.files.storage import default_storage
from django.utils import timezone

from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.library.models import Original
from apps.library.originals import CLAIM_LIFETIME, discard_if_unused
from apps.library.storage import UNFINISHED_FOLDER


@task(Queue.INTERACTIVE)
def discard_original(*, original_id: int) -> None:
    discard_if_unused(original_id)


@task(Queue.BULK, every=timedelta(hours=1))
def discard_abandoned_files() -> None:
    """Remove what was being stored when a process died."""
    long_ago = timezone.now() - CLAIM_LIFETIME
    abandoned = Original.objects.filter(claimed_at__lt=long_ago, resources=None)
    for original_id in abandoned.values_list("id", flat=True):
        discard_if_unused(original_id)

    # The folder appears with the first file, and a file in it may be finished at any moment.
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(UNFINISHED_FOLDER)[1]:
            path = f"{UNFINISHED_FOLDER}/{name}"
            if default_storage.get_modified_time(path) < long_ago:
                default_storage.delete(path)
