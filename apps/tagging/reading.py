"""Choosing the senses of the tags on resources. Workers do this; it may need the picture model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Q

from apps.tagging import events
from apps.tagging.methods.context import Word, choose_meanings, descriptions
from apps.tagging.methods.meanings import Meaning, meanings_of
from apps.tagging.methods.weights import commonest
from apps.tagging.models import Assignment, Lineage, Sense, SenseChoice, Unread
from apps.tagging.selectors import keyword_paths
from apps.tagging.spelling import canonical
from apps.tagging.weighing import batches, reweigh
from apps.vision.encoder import Vectors
from apps.vision.model import model_is_ready
from apps.vision.models import Embedding
from apps.vision.packing import unpack
from apps.vision.phrases import remember_texts, text_vector
from apps.vision.selectors import unindexed_photos


def read(backlog: Sequence[Unread]) -> None:
    """The slow part runs outside any transaction. What changed meanwhile stays in the backlog."""
    ids = [unread.resource_id for unread in backlog]
    words, pictures = _words_on(ids), photo_vectors(ids)
    chosen = {id: _choose(words[id], pictures.get(id)) for id in ids}
    in_doubt = [
        unread.resource_id
        for unread in backlog
        if unread.resource.original_id
        and unread.resource_id not in pictures
        and any(map(descriptions, words[unread.resource_id].values()))
    ]
    with transaction.atomic():
        unchanged = Unread.objects.filter(pk__in=ids, token__in=[each.token for each in backlog])
        settled = list(unchanged.select_for_update().values_list("pk", flat=True))
        record_senses(filter(None, (each for id in settled for each in chosen[id].values())))
        _assign({id: chosen[id] for id in settled})
        unchanged.filter(pk__in=in_doubt).update(awaits_picture=True)
        unchanged.exclude(pk__in=in_doubt).delete()


def record_senses(meanings: Iterable[Meaning]) -> None:
    distinct = {meaning.id: meaning for meaning in meanings}
    recorded = Lineage.objects.filter(sense__in=distinct, steps=0).values_list("sense", flat=True)
    new = [distinct[id] for id in distinct.keys() - set(recorded)]
    links = [(each, above, steps) for each in new for above, steps in [(each, 0), *each.broader]]
    Sense.objects.bulk_create(
        [Sense(m.id, m.word, m.gloss, m.depth) for m in {above for _, above, _ in links}],
        ignore_conflicts=True,
    )
    Lineage.objects.bulk_create(
        [Lineage(sense_id=each.id, broader_id=above.id, steps=n) for each, above, n in links],
        ignore_conflicts=True,
    )


def photo_vectors(resource_ids: Sequence[int]) -> dict[int, Vectors]:
    """Of those resources that have one yet."""
    if not model_is_ready():
        return {}
    outdated = unindexed_photos().filter(id__in=resource_ids)
    found = Embedding.objects.filter(pk__in=resource_ids).exclude(pk__in=outdated)
    return {id: unpack([vector])[0] for id, vector in found.values_list("pk", "vector")}


def _words_on(resource_ids: Sequence[int]) -> dict[int, dict[int, Word]]:
    """By resource and tag. Whoever sees a resource sees all of these, so they give nothing away."""
    uses = Assignment.objects.filter(resource__in=resource_ids)
    spellings = defaultdict(list)
    for resource, tag, key, typed in uses.values_list("resource", "tag", "tag__name", "typed"):
        spellings[key, tag, resource].append(canonical(typed))
    keywords = keyword_paths({key for key, _, _ in spellings})
    words: dict[int, dict[int, Word]] = defaultdict(dict)
    for (key, tag, resource), found in sorted(spellings.items()):
        spelling = commonest(found)
        words[resource][tag] = Word(spelling, meanings_of(spelling, keywords[key]), len(found))
    return words


def _choose(words: dict[int, Word], photo: Vectors | None) -> dict[int, Meaning | None]:
    fits = {}
    if photo is not None:
        texts = {m: text for word in words.values() for m, text in descriptions(word).items()}
        if texts:
            remember_texts(texts.values())
        fits = {meaning: float(text_vector(text) @ photo) for meaning, text in texts.items()}
    return dict(zip(words, choose_meanings([*words.values()], fits), strict=True))


def _assign(chosen: dict[int, dict[int, Meaning | None]]) -> None:
    uses = Assignment.objects.filter(resource__in=chosen)
    choices = SenseChoice.objects.filter(
        Q(resource__in=chosen) | Q(resource=None, person__in=uses.values("person"))
    )
    said = {(each.person_id, each.tag_id, each.resource_id): each.sense_id for each in choices}
    moved: dict[str | None, list[int]] = defaultdict(list)
    people = set()
    rows = uses.values_list("id", "person", "tag", "resource", "sense")
    for id, person, tag, resource, before in rows:
        guess = chosen[resource].get(tag)
        usual = said.get((person, tag, None), guess.id if guess else None)
        if (sense := said.get((person, tag, resource), usual)) != before:
            moved[sense].append(id)
            people.add(person)
    for sense, ids in moved.items():
        for batch in batches(ids):
            Assignment.objects.filter(id__in=batch).update(sense=sense)
    if people:
        reweigh(chosen)
        events.weights_changed.send(Sense, person_ids=people)
