"""The first half of an import: copying files into the library and queueing the rest.

Workers never read the source, so they need not share a disk with it, and an import goes on after
the command that began it has gone.
"""

import stat
from collections.abc import Sequence
from typing import IO

from django.db import transaction

from apps.accounts.models import Visibility
from apps.library.imaging.formats import UnreadablePhoto
from apps.library.originals import end_claims, store_original
from apps.places.geojson import NotGeoJson, UnreadablePlaces
from apps.places.services import import_places
from apps.transfer.models import Import, ImportedFile
from apps.transfer.tasks import develop_files
from apps.transfer.walking import SourceFile

Outcome = ImportedFile.Outcome

BATCH = 16


def take_in(run: Import, sources: Sequence[SourceFile]) -> None:
    """Take in one batch of files."""
    files = [_take_in(run, source) for source in sources]
    with transaction.atomic():
        ImportedFile.objects.bulk_create(files)
        end_claims([file.original for file in files if file.original])
        if waiting := [file.id for file in files if file.outcome == Outcome.WAITING]:
            develop_files.enqueue(run_id=run.id, file_ids=waiting)


def _take_in(run: Import, source: SourceFile) -> ImportedFile:
    record = ImportedFile(run=run, path=source.label)
    try:
        if stat.S_ISFIFO(source.path.stat().st_mode):  # Opening one would wait for ever.
            raise UnreadablePhoto("it is a pipe, not a file.")
        with source.path.open("rb") as file:
            if source.path.suffix.lower() in (".geojson", ".json"):
                record.outcome, record.reason = _take_in_places(run, file)
            else:
                record.original = store_original(file)
    except (UnreadablePhoto, UnreadablePlaces) as cause:
        record.outcome, record.reason = _refusal(source, cause)
    except OSError as error:
        record.outcome, record.reason = Outcome.FAILED, f"{error.strerror or error}."
    return record


def _take_in_places(run: Import, file: IO[bytes]) -> tuple[Outcome, str]:
    report = import_places(owner=run.owner, file=file, visibility=Visibility(run.visibility))
    counts = f"{report.added} places added, {report.updated} updated, {report.skipped} skipped."
    if report.added:
        outcome = Outcome.ADDED
    else:
        outcome = Outcome.ALREADY_THERE if report.updated else Outcome.FAILED
    return outcome, " ".join([counts, *report.problems])


def _refusal(source: SourceFile, cause: Exception) -> tuple[Outcome, str]:
    if source.is_video:
        return Outcome.PASSED_OVER, "videos are not kept."
    if source.is_sidecar:
        return Outcome.PASSED_OVER, "sidecar files are not read."
    return Outcome.PASSED_OVER if isinstance(cause, NotGeoJson) else Outcome.FAILED, str(cause)
