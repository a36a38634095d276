"""Search by example: the ways in which other photos can be like it."""

import io
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from typing import IO

import numpy as np
from django.core.exceptions import ValidationError
from PIL import Image

from apps.library.imaging.formats import UnreadablePhoto, open_photo
from apps.library.imaging.pixels import THUMBNAIL, decode
from apps.library.models import Resource
from apps.search.conditions import near, positions
from apps.search.methods.likeness import STARTING_WEIGHTS, time_match, visual_likenesses
from apps.search.methods.query import Condition, Floats, Pictures
from apps.search.models import PastedPicture
from apps.search.scope import Scope
from apps.tagging.models import Assignment
from apps.vision.methods.looks import describe
from apps.vision.model import current_encoder, embedding_version
from apps.vision.packing import pack, unpack

_DAY = timedelta(days=1)


def likenesses(example: Resource, scope: Scope) -> list[Condition]:
    """Subject, colour and layout; and tags, time and place, if the example has them."""
    ids = [example.id]
    others = []
    if tags := set(example.assignments.values_list("tag", flat=True)):
        others.append(Condition("tags", lambda pictures: _shared_tags(tags, pictures)))
    if when := example.wall_clock:
        others.append(Condition("time", lambda pictures: _closeness_in_time(when, pictures)))
    if position := positions(scope, ids).get(example.id):
        others.append(near("place", position, scope))
    return [
        *visual_likenesses(scope.photos.vectors(ids)[0], scope.photos.looks(ids)[0]),
        *(replace(each, weight=STARTING_WEIGHTS[each.label]) for each in others),
    ]


def pasted_likenesses(pasted: PastedPicture) -> list[Condition]:
    if pasted.model_version != embedding_version():
        _describe(pasted, Image.open(io.BytesIO(pasted.thumbnail)).convert("RGB"))
        pasted.save()
    return visual_likenesses(unpack([pasted.vector])[0], unpack([pasted.look])[0])


def read_pasted(file: IO[bytes], filename: str) -> PastedPicture:
    """Describe a picture for a search that does not exist yet."""
    try:
        with open_photo(file) as image:
            picture = decode(image).picture
    except UnreadablePhoto as cause:
        raise ValidationError({"file": f"{filename}: {cause}"}) from cause
    pasted = PastedPicture(thumbnail=THUMBNAIL.encode(picture))
    _describe(pasted, picture)
    return pasted


def _describe(pasted: PastedPicture, picture: Image.Image) -> None:
    pasted.vector = pack(current_encoder().encode_images([picture])[0])
    pasted.look = pack(describe(picture))
    pasted.model_version = embedding_version()


def _shared_tags(wanted: set[int], pictures: Pictures) -> Floats:
    """The cosine between each picture's set of tags and the example's."""
    tags: dict[int, set[int]] = defaultdict(set)
    uses = Assignment.objects.filter(resource__in=pictures.ids.tolist())
    for resource_id, tag_id in uses.values_list("resource", "tag"):
        tags[resource_id].add(tag_id)
    scores = np.zeros(len(pictures.ids))
    scores[pictures.rows(list(tags))] = [
        len(own & wanted) / (len(own) * len(wanted)) ** 0.5 for own in tags.values()
    ]
    return scores


def _closeness_in_time(when: datetime, pictures: Pictures) -> Floats:
    days = np.full(len(pictures.ids), np.nan)
    dated = Resource.objects.filter(id__in=pictures.ids.tolist()).exclude(wall_clock=None)
    taken = dict(dated.values_list("id", "dated_at"))
    days[pictures.rows(list(taken))] = [(then - when) / _DAY for then in taken.values()]
    return time_match(days)
