from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from apps.attributes.methods import wording
from apps.attributes.methods.implicit import implied_labels
from apps.attributes.services import Inference, replace_inferred, train_on_inferred
from apps.jobs.models import Queue
from apps.jobs.registry import task
from apps.search.methods import matching
from apps.search.models import Search
from apps.search.rounds import Round
from apps.vision.model import model_is_ready
from apps.vision.phrases import remember_texts

UNSAVED_LIFETIME = timedelta(days=90)


@task(Queue.INTERACTIVE)
def infer_labels(*, search_id: int) -> None:
    """Turn what a search's statements imply into labels of the searcher's."""
    search = Search.objects.filter(id=search_id).first()
    if search is None or not model_is_ready():
        return
    round = Round(search)
    photos, found = round.references, round.state.found
    implied = implied_labels(
        round.said,
        round.models,
        photos.vectors,
        round.library,
        found=None if found is None else int(photos.rows(found)),
    )
    ids = photos.ids.tolist()
    inferences = [
        Inference(round.words[each.attribute], ids[each.more], ids[each.less], each.source)
        for each in implied
    ]
    with transaction.atomic():
        replace_inferred(search.owner, search.id, inferences)
        if found is not None:
            train_on_inferred(search.owner)


@task(Queue.BULK)
def encode_stock_texts() -> None:
    if model_is_ready():
        remember_texts([*wording.STOCK_TEXTS, *matching.STOCK_TEXTS], are_public=True)


@task(Queue.BULK, every=timedelta(days=1))
def clear_old_searches() -> None:
    Search.objects.filter(name="", updated_at__lt=timezone.now() - UNSAVED_LIFETIME).delete()
