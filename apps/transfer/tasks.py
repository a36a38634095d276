"""The second half of an import: turning stored originals into photos."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePath

import psutil
from django.db import transaction

from apps.accounts.models import Visibility
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.library import events
from apps.library.imaging.formats import UnreadablePhoto
from apps.library.models import Original, Resource
from apps.library.renditions import Developed, develop
from apps.library.services import add_photo
from apps.library.tasks import discard_original
from apps.transfer.models import Import, ImportedFile

Outcome = ImportedFile.Outcome

# Each thread may hold a whole decoded photo.
MAX_DECODERS = 8


@task(Queue.BULK)
def develop_files(*, run_id: int, file_ids: list[int]) -> None:
    run = Import.objects.select_related("owner").filter(id=run_id).first()
    if run is None:
        return
    waiting = run.files.filter(id__in=file_ids, outcome=Outcome.WAITING).order_by("id")
    originals = list(Original.objects.filter(id__in=waiting.values("original")))
    known = run.owner.resources.filter(original__in=originals)
    results: dict[int | None, Resource | Developed | UnreadablePhoto] = {
        photo.original_id: photo for photo in known
    }
    new = [original for original in originals if original.id not in results]
    with ThreadPoolExecutor(min(psutil.cpu_count() or 1, MAX_DECODERS)) as decoders:
        results.update(zip([each.id for each in new], decoders.map(_develop, new), strict=True))

    # One transaction, so that a batch is either recorded whole or done again.
    with transaction.atomic():
        files = list(waiting.select_for_update())
        for file in files:
            _record(run, file, results[file.original_id])
        ImportedFile.objects.bulk_update(files, ["outcome", "reason", "original", "resource"])
        if photo_ids := [file.resource_id for file in files if file.resource_id]:
            events.photos_added.send(Resource, resource_ids=photo_ids)


def _develop(original: Original) -> Developed | UnreadablePhoto:
    try:
        return develop(original)
    except UnreadablePhoto as cause:
        return cause


def _record(
    run: Import, file: ImportedFile, result: Resource | Developed | UnreadablePhoto
) -> None:
    match result:
        case Resource():
            file.outcome, file.resource = Outcome.ALREADY_THERE, result
        case Developed():
            file.resource, is_new = add_photo(
                owner=run.owner,
                developed=result,
                filename=PurePath(file.path).name,
                visibility=Visibility(run.visibility),
            )
            file.outcome = Outcome.ADDED if is_new else Outcome.ALREADY_THERE
        case UnreadablePhoto() if file.original_id:
            file.outcome, file.reason = Outcome.FAILED, str(result)
            discard_original.enqueue(original_id=file.original_id)
    file.original = None
