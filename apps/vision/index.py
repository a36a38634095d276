"""This host's copy of the vectors, kept current from the change log."""

import shutil
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from django.conf import settings
from django.db import transaction
from django.db.models import ExpressionWrapper, fields
from filelock import FileLock

from apps.accounts.models import Person
from apps.library.visibility import visible_to
from apps.vision.encoder import Vectors
from apps.vision.matrix import EVERYONE, Ids, VectorMatrix
from apps.vision.methods.looks import Looks
from apps.vision.model import current_encoder, embedding_version
from apps.vision.models import Change, ChangeLog, Embedding
from apps.vision.packing import unpack

_SAMPLE_SIZE = 1000
_CATCH_UP_PAGE = 5000
# The files grow in steps, since mapping them again costs a page fault for every page.
_GROWTH_ROWS = 16_384


@dataclass(frozen=True)
class VisiblePhotos:
    """The searchable photos that one person may see. Callers check what they show once more."""

    matrix: VectorMatrix
    ids: Ids

    def __contains__(self, photo_id: int) -> bool:
        position = np.searchsorted(self.ids, photo_id)
        return bool(position < len(self.ids) and self.ids[position] == photo_id)

    def vectors(self, ids: Sequence[int] | Ids) -> Vectors:
        return self.matrix.vectors(np.asarray(ids, np.int64))

    def looks(self, ids: Sequence[int] | Ids) -> Looks:
        return self.matrix.looks(np.asarray(ids, np.int64))

    def nearest(self, direction: Vectors, count: int) -> Ids:
        """The `count` photos that lie furthest along a direction, in no order."""
        if len(self.ids) <= count:
            return self.ids
        return self.ids[np.argpartition(self.matrix.scan(direction, self.ids), -count)[-count:]]

    @property
    def sample_ids(self) -> Ids:
        """Up to a thousand photos, spread evenly through the library."""
        return self.ids[:: len(self.ids) // _SAMPLE_SIZE + 1]

    @cached_property
    def sample(self) -> Vectors:
        return self.vectors(self.sample_ids)


def visible_photos(viewer: Person | None) -> VisiblePhotos:
    """With no viewer, the photos that every member may see."""
    log = ChangeLog.objects.first() or _locked_log()
    folder = settings.MORELIKE_DATA / "index" / f"{log.epoch}-{embedding_version()}"
    matrix = _local_index(folder).caught_up(log.revision)
    return VisiblePhotos(matrix, matrix.ids_seen_by(viewer.id if viewer else EVERYONE))


@transaction.atomic
def record_changes(resource_ids: Sequence[int]) -> None:
    log = _locked_log()
    changes = [
        Change(resource_id=resource_id, revision=revision)
        for revision, resource_id in enumerate(resource_ids, log.revision + 1)
    ]
    Change.objects.bulk_create(
        changes, update_conflicts=True, unique_fields=["resource_id"], update_fields=["revision"]
    )
    log.revision += len(changes)
    log.save()


@transaction.atomic
def _locked_log() -> ChangeLog:
    return ChangeLog.objects.select_for_update().get_or_create(id=1)[0]


class _LocalIndex:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bookmark_file = folder / "bookmark"
        self._threads = threading.Lock()
        self._processes = FileLock(folder.parent / "lock")
        self._revision = -1
        self._matrix: VectorMatrix | None = None

    def caught_up(self, revision: int) -> VectorMatrix:
        with self._threads:
            if self._matrix is None or self._revision != revision:
                with self._processes:
                    self._matrix = self._catch_up()
            return self._matrix

    def _catch_up(self) -> VectorMatrix:
        self._revision = self._read_bookmark()
        while True:
            changes = Change.objects.filter(revision__gt=self._revision).order_by("revision")
            page = list(changes.values_list("resource_id", "revision")[:_CATCH_UP_PAGE])
            matrix = self._large_enough_matrix()
            if not page:
                return matrix
            _copy_rows(matrix, [resource_id for resource_id, _ in page])
            self._revision = page[-1][1]
            self._bookmark_file.write_text(str(self._revision))

    def _read_bookmark(self) -> int:
        """Where the files stand. They start afresh if they are not this database's past."""
        written = self._bookmark_file.read_text() if self._bookmark_file.exists() else ""
        if written and int(written) <= ChangeLog.objects.get().revision:
            return int(written)
        for outdated in self._folder.parent.glob("*-*"):
            shutil.rmtree(outdated)
        return 0

    def _large_enough_matrix(self) -> VectorMatrix:
        highest_id = Change.objects.order_by("-pk").values_list("pk", flat=True).first() or 0
        if self._matrix is None or self._matrix.was_replaced or self._matrix.rows <= highest_id:
            rows = (highest_id // _GROWTH_ROWS + 1) * _GROWTH_ROWS
            self._matrix = VectorMatrix(self._folder, current_encoder().dimensions, rows)
        return self._matrix


_local_index = lru_cache(maxsize=1)(_LocalIndex)


def _copy_rows(matrix: VectorMatrix, resource_ids: list[int]) -> None:
    is_shared = ExpressionWrapper(visible_to(None, "resource"), fields.BooleanField())
    rows = (
        Embedding.objects.filter(pk__in=resource_ids, model_version=embedding_version())
        .annotate(is_shared=is_shared)
        .values_list("pk", "vector", "look", "resource__owner", "is_shared")
    )
    present = [row[0] for row in rows]
    matrix.remove(np.setdiff1d(resource_ids, present).astype(np.int64))
    if present:
        audiences = [EVERYONE if shared else owner for *_, owner, shared in rows]
        vectors, looks = unpack(row[1] for row in rows), unpack(row[2] for row in rows)
        matrix.put(np.array(present), vectors, looks, np.array(audiences))
    # Before the bookmark moves, so that a power cut cannot leave it ahead of the rows.
    matrix.flush()
