"""`morelike import`."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import click
from django.conf import settings

from apps.accounts.models import Visibility
from apps.jobs.models import Queue
from apps.jobs.registry import Task, unfinished_jobs
from apps.jobs.workers import work_or_wait
from apps.transfer.intake import BATCH, take_in
from apps.transfer.models import Import
from apps.transfer.selectors import progress_of, unsearchable_count
from apps.transfer.tasks import develop_files
from apps.transfer.walking import walk
from apps.vision.model import model_is_ready
from apps.vision.tasks import embed_missing_photos, embed_photos
from config.cli.children import spawn
from config.cli.people import person_named
from config.cli.progress import ProgressBar

MODEL_ATTEMPTS = 3


def import_paths(paths: Sequence[Path], *, username: str, shared: bool) -> None:
    visibility = Visibility.SHARED if shared else Visibility.PRIVATE
    run = Import.objects.create(owner=person_named(username), visibility=visibility)
    # The library's own files are other people's private photos, and previews of them.
    sources = list(walk(paths, never=Path(settings.MEDIA_ROOT).resolve()))

    with closing(ProgressBar()) as bar:
        for start in range(0, len(sources), BATCH):
            take_in(run, sources[start : start + BATCH])
            bar.show("Copying", min(start + BATCH, len(sources)), len(sources))
    _wait("Reading", len(sources), lambda: progress_of(run).waiting, develop_files)
    _report(run)

    if unsearchable := unsearchable_count(run):
        _require_model()
        stage = "Making searchable"
        _wait(
            stage, unsearchable, lambda: unsearchable_count(run), embed_photos, embed_missing_photos
        )

    progress = progress_of(run)
    if progress.waiting or unsearchable_count(run):
        raise click.ClickException("A job kept failing. The server's log says why.")
    if progress.failed and not progress.added + progress.already_there:
        raise click.ClickException("Nothing could be imported.")


def _wait(stage: str, total: int, remaining: Callable[[], int], *tasks: Task[...]) -> None:
    """Wait until nothing remains, or until no job is left that could change that."""
    with closing(ProgressBar()) as bar:
        while True:
            left = remaining()
            bar.show(stage, total - left, total)
            if not left or not unfinished_jobs(*tasks).exists():
                return
            work_or_wait(Queue.BULK)


def _require_model() -> None:
    if model_is_ready():
        embed_missing_photos.enqueue()
    elif spawn(["install-model", f"--attempts={MODEL_ATTEMPTS}"]).wait():
        raise click.ClickException(
            "The photos are in the library, but not searchable without the picture model. "
            "`morelike serve` keeps trying to fetch it."
        )


def _report(run: Import) -> None:
    for file in run.files.exclude(reason="").order_by("id"):
        # A file's name may hold escape codes, which a terminal would obey.
        line = "".join(c if c.isprintable() else "?" for c in f"{file.path}: {file.reason}")
        click.echo(line, err=True)
    progress = progress_of(run)
    click.echo(
        f"{progress.added} added, {progress.already_there} already there, "
        f"{progress.passed_over} passed over, {progress.failed} failed."
    )
