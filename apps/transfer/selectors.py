from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count

from apps.transfer.models import Import, ImportedFile
from apps.vision.selectors import unindexed_photos

Outcome = ImportedFile.Outcome

FAILURES_LISTED = 100


@dataclass(frozen=True)
class Progress:
    id: int
    created_at: datetime
    waiting: int
    added: int
    already_there: int
    passed_over: int
    failed: int

    @property
    def total(self) -> int:
        return self.waiting + self.added + self.already_there + self.passed_over + self.failed

    @property
    def finished(self) -> bool:
        return not self.waiting

    @property
    def failures(self) -> list[ImportedFile]:
        failed = ImportedFile.objects.filter(run=self.id, outcome=Outcome.FAILED).order_by("id")
        return list(failed[:FAILURES_LISTED]) if self.failed else []


def progress_of(run: Import) -> Progress:
    counts = dict(run.files.values_list("outcome").annotate(Count("id")))
    return Progress(
        run.id, run.created_at, **{each: counts.get(each, 0) for each in Outcome.values}
    )


def unsearchable_count(run: Import) -> int:
    """How many of the photos that are in still lack a vector."""
    photos = run.files.exclude(resource=None).values("resource")
    return unindexed_photos().filter(id__in=photos).count()
