"""What an attribute's page shows: the next question, and how the person differs from the group."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from django.db.models import Q
from numpy.typing import NDArray

from apps.accounts.models import Person
from apps.attributes.arrays import as_arrays, labelled_ids, with_vectors
from apps.attributes.methods.model import Model
from apps.attributes.methods.questions import next_pair, next_photo
from apps.attributes.methods.suggesting import starter_words
from apps.attributes.models import Attribute
from apps.attributes.selectors import attributes_for, own_labels
from apps.attributes.senses import Senses
from apps.attributes.tasks import train_group, train_personal
from apps.jobs.registry import unfinished_jobs
from apps.library.models import Resource
from apps.library.selectors import in_order
from apps.vision.index import VisiblePhotos, visible_photos
from apps.vision.matrix import Ids
from apps.vision.phrases import text_vector

STARTERS = 12
SPECTRUM_LENGTH = 9
DIFFERENCES = 6
# The share of the library that a photo must move past to count as seen differently.
NOTABLE_SHIFT = 0.15
_EXTREMES = 50


@dataclass(frozen=True)
class Question:
    first: Resource
    second: Resource | None = None


@dataclass(frozen=True)
class Spectra:
    group: list[Resource]
    mine: list[Resource]
    more_to_me: list[Resource]
    less_to_me: list[Resource]
    updating: bool


def suggested_words(person: Person) -> list[str]:
    photos = visible_photos(person)
    if not len(photos.ids):
        return []
    listed = set(attributes_for(person).values_list("name", flat=True))
    return [w for w in starter_words(photos.sample, text_vector, STARTERS) if w not in listed]


def next_question(
    person: Person, attribute: Attribute, *, pair: bool, avoid: Sequence[int]
) -> Question | None:
    """The most informative question that is not about a photo to `avoid`."""
    photos = visible_photos(person)
    model = Senses(person, photos).of(attribute.name)
    labels = [
        label
        for label in with_vectors(own_labels(person).filter(meaning__attribute=attribute), photos)
        if label.first_id not in avoid and label.second_id not in avoid
    ]
    ids = np.union1d(np.setdiff1d(_candidates(photos, model), avoid), labelled_ids(labels))
    vectors, asked = photos.vectors(ids), as_arrays(labels, ids)
    if pair:
        rows = list(next_pair(model, vectors, asked, seed=len(labels)) or ())
    else:
        row = next_photo(model, vectors, asked, seed=len(labels))
        rows = [] if row is None else [row]
    shown = in_order(person, ids[rows].tolist())
    return Question(*shown) if shown and len(shown) == len(rows) else None


def spectra(person: Person, attribute: Attribute) -> Spectra:
    # Read first, so that "not updating" is never said of models read before a training ended.
    updating = _is_training(person, attribute)
    photos = visible_photos(person)
    senses = Senses(person, photos)
    group, mine = senses.of_group(attribute.name), senses.of(attribute.name)
    ids = np.union1d(_candidates(photos, group), _candidates(photos, mine))
    by_group, by_me = (model.scores(photos.vectors(ids)) for model in (group, mine))

    shift = (by_me.argsort().argsort() - by_group.argsort().argsort()) / max(len(ids), 1)

    def shown(rows: list[int]) -> list[Resource]:
        return in_order(person, ids[rows].tolist())

    return Spectra(
        group=shown(_evenly(by_group)),
        mine=shown(_evenly(by_me)),
        more_to_me=shown(_greatest(shift)),
        less_to_me=shown(_greatest(-shift)),
        updating=updating,
    )


def _candidates(photos: VisiblePhotos, model: Model) -> Ids:
    """A sample alone would miss a word that few photos have."""
    return np.union1d(photos.sample_ids, photos.nearest(model.direction, _EXTREMES))


def _evenly(scores: NDArray[np.floating]) -> list[int]:
    """Rows from the least to the most, at about even steps of the score."""
    if not len(scores):
        return []
    gaps = np.abs(scores - np.linspace(scores.min(), scores.max(), SPECTRUM_LENGTH)[:, None])
    chosen: list[int] = []
    for gap in gaps[: len(scores)]:
        gap[chosen] = np.inf
        chosen.append(int(gap.argmin()))
    return sorted(chosen, key=scores.__getitem__)


def _greatest(shift: NDArray[np.floating]) -> list[int]:
    return [int(row) for row in np.argsort(-shift)[:DIFFERENCES] if shift[row] >= NOTABLE_SHIFT]


def _is_training(person: Person, attribute: Attribute) -> bool:
    meanings = person.meanings.filter(attribute=attribute).values_list("id", flat=True)
    mine = Q(arguments__attribute_id=attribute.id)
    for meaning_id in meanings:
        mine |= Q(arguments__meaning_id=meaning_id)
    return unfinished_jobs(train_group, train_personal).filter(mine).exists()
