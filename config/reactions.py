"""Every place where a lower app sets off work in a higher one. Imports run the other way."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from apps.accounts.models import Person, Visibility
from apps.attributes.services import retrain_around
from apps.library import events as library
from apps.library.models import Resource
from apps.library.selectors import extra_filters
from apps.places.selectors import taken_at_place
from apps.places.tasks import embed_place_names
from apps.profiles.services import keep_hidden, withdraw
from apps.profiles.tasks import mark_stale, refresh_profile
from apps.search.fulltext import forget_words, index_words
from apps.search.tasks import encode_stock_texts
from apps.tagging import events as tagging
from apps.tagging.models import Tag
from apps.tagging.selectors import tagged_with
from apps.tagging.tasks import learn_everyday_words
from apps.tagging.weighing import drop_weights, reweigh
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
    reweigh([resource.id])
    if resource.visibility == Visibility.PRIVATE:
        withdraw(resource, from_owner_too=False)


@receiver(library.about_to_delete)
def forget(resource: Resource, **_: Any) -> None:
    record_changes([resource.id])
    drop_weights(resource)
    withdraw(resource, from_owner_too=True)


@receiver(tagging.person_tagged)
def follow_tagger(person: Person, **_: Any) -> None:
    refresh_profile.enqueue(person_id=person.id)


@receiver(tagging.weights_changed)
def follow_weights(person_ids: set[int], **_: Any) -> None:
    mark_stale(person_ids)


@receiver(tagging.tag_renamed)
def follow_rename(people: QuerySet[Person], old: Tag, new: Tag, spelling: str, **_: Any) -> None:
    keep_hidden(people, old, new, spelling)


@receiver(vision.model_installed)
def catch_up_with_model(**_: Any) -> None:
    encode_stock_texts.enqueue()
    learn_everyday_words.enqueue()
    embed_missing_photos.enqueue()
    embed_place_names.enqueue()
