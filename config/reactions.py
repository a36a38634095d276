"""Every place where a lower app sets off work in a higher one. Imports run the other way."""

from typing import Any

from django.dispatch import receiver

from apps.accounts.models import Person, Visibility
from apps.attributes.services import retrain_around
from apps.library import events as library
from apps.library.models import Resource
from apps.library.selectors import extra_filters
from apps.places.selectors import taken_at_place
from apps.places.tasks import embed_place_names
from apps.profiles.services import refresh_taggers, withdraw
from apps.search.fulltext import forget_words, index_words
from apps.search.tasks import encode_stock_texts
from apps.tagging import events as tagging
from apps.tagging.selectors import tagged_with
from apps.vision import events as vision
from apps.vision.index import record_changes
from apps.vision.tasks import embed_missing_photos, embed_photos

extra_filters.update(tag=tagged_with, place=taken_at_place)


@receiver(library.photos_added)
def make_searchable(resource_ids: list[int], **_: Any) -> None:
    embed_photos.enqueue(resource_ids=resource_ids)


@receiver([library.photos_added, library.words_changed])
def follow_words(resource_ids: list[int], **_: Any) -> None:
    index_words(resource_ids)


@receiver(tagging.tags_changed)
def follow_tag_words(resource: Resource, **_: Any) -> None:
    index_words([resource.id])


@receiver([library.visibility_changed, library.about_to_delete])
def follow_labelled_photo(resource: Resource, **_: Any) -> None:
    retrain_around(resource)


@receiver(library.about_to_delete)
def forget_its_words(resource: Resource, **_: Any) -> None:
    forget_words(resource)


@receiver(library.visibility_changed)
def follow_visibility(resource: Resource, **_: Any) -> None:
    record_changes([resource.id])
    if resource.visibility == Visibility.PRIVATE:
        withdraw(resource)
    refresh_taggers(resource)


@receiver(library.about_to_delete)
def forget(resource: Resource, **_: Any) -> None:
    record_changes([resource.id])
    withdraw(resource)
    refresh_taggers(resource)


@receiver(tagging.tags_changed)
def follow_tags(person: Person, resource: Resource, **_: Any) -> None:
    refresh_taggers(resource, also=person)


@receiver(vision.model_installed)
def catch_up_with_model(**_: Any) -> None:
    encode_stock_texts.enqueue()
    embed_missing_photos.enqueue()
    embed_place_names.enqueue()
