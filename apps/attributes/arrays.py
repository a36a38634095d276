"""Label rows as the arrays that the methods take."""

from collections.abc import Iterable, Sequence

import numpy as np

from apps.attributes.methods.labels import NO_PHOTO, Labels
from apps.attributes.models import Label
from apps.vision.index import VisiblePhotos
from apps.vision.matrix import Ids


def with_vectors(labels: Iterable[Label], photos: VisiblePhotos) -> list[Label]:
    return [label for label in labels if all(id in photos for id in _photo_ids(label))]


def labelled_ids(labels: Iterable[Label]) -> Ids:
    return np.unique([id for label in labels for id in _photo_ids(label)]).astype(np.int64)


def as_arrays(labels: Sequence[Label], ids: Ids) -> Labels:
    """With each photo as its position among `ids`."""
    rows = {None: NO_PHOTO} | {id: row for row, id in enumerate(ids.tolist())}
    return Labels(
        first=np.array([rows[label.first_id] for label in labels], np.intp),
        second=np.array([rows[label.second_id] for label in labels], np.intp),
        answer=np.array([label.answer for label in labels], np.intp),
        inferred=np.array([label.inferred for label in labels], bool),
    )


def _photo_ids(label: Label) -> list[int]:
    return [label.first_id] if label.second_id is None else [label.first_id, label.second_id]
