"""One round of a search: from its stored evidence to a page of results."""

from dataclasses import dataclass

import numpy as np

from apps.attributes.services import direction_of
from apps.library.models import Resource
from apps.library.visibility import visible_to
from apps.search import ranking
from apps.search.models import Search, Statement
from apps.vision.index import VisiblePhotos, visible_photos
from apps.vision.matrix import Ids
from apps.vision.phrases import text_vector

# A round scores this many photos with all the evidence, and a search shows no more.
SHORTLIST = 4000
LIBRARY_SAMPLE = 1000


@dataclass(frozen=True)
class Round:
    search: Search
    example: Resource | None
    statements: list[Statement]
    results: list[Resource]
    next_page: dict[str, int] | None


def play_round(search: Search, *, offset: int, limit: int) -> Round:
    """Evidence that rests on a photo which the searcher can no longer see is left out."""
    visible = Resource.objects.visible_to(search.owner)
    example = visible.filter(id=search.example_id).first() if search.example_id else None
    statements = list(
        search.statements.filter(visible_to(search.owner, "resource"))
        .select_related("attribute", "resource__owner")
        .order_by("id")
    )
    photos = visible_photos(search.owner)
    ranked = _rank(photos, _evidence(photos, search.text, example, statements))

    page = ranked[offset : offset + limit].tolist()
    # The index only pre-filters; the visibility rule has the last word.
    shown = visible.in_bulk(page)
    results = [shown[id] for id in page if id in shown]
    next_page = {"offset": offset + limit, "limit": limit} if len(ranked) > offset + limit else None
    return Round(search, example, statements, results, next_page)


def _evidence(
    photos: VisiblePhotos, text: str, example: Resource | None, statements: list[Statement]
) -> list[ranking.Evidence]:
    evidence: list[ranking.Evidence] = []
    if text:
        evidence.append(ranking.Likeness(text_vector(text), ranking.TEXT_SHARPNESS))
    if example and example.id in photos:
        evidence.append(
            ranking.Likeness(photos.vectors([example.id])[0], ranking.EXAMPLE_SHARPNESS)
        )
    statements = [statement for statement in statements if statement.resource_id in photos]
    if statements:
        library = photos.sample(LIBRARY_SAMPLE)
        for statement in statements:
            sign = 1 if statement.direction == Statement.Direction.MORE else -1
            direction = sign * direction_of(statement.attribute)
            reference = photos.vectors([statement.resource_id])[0]
            spread = max(float(np.std(library @ direction)), 0.005)
            evidence.append(ranking.Comparison(direction, reference, spread))
    return evidence


def _rank(photos: VisiblePhotos, evidence: list[ranking.Evidence]) -> Ids:
    if not evidence:
        return photos.ids[::-1][:SHORTLIST]
    shortlist = photos.nearest(ranking.combined_pull(evidence), SHORTLIST)
    scores = ranking.log_likelihood(evidence, photos.vectors(shortlist))
    return shortlist[np.lexsort((shortlist, -scores))]
