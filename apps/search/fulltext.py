"""The database's full-text index over titles, captions, addresses and tags (SQLite's FTS5)."""

import re
from collections.abc import Sequence

from django.db import connection
from django.db.models import Q
from django.db.models.expressions import RawSQL

from apps.library.models import Resource
from apps.tagging.models import Assignment
from apps.tagging.spelling import canonical

# People describe a picture with these, and do not mean that its caption holds them.
_FILLER = frozenset(
    [
        "a",
        "an",
        "and",
        "at",
        "by",
        "for",
        "from",
        "in",
        "is",
        "my",
        "of",
        "on",
        "or",
        "our",
        "the",
        "to",
        "with",
        "photo",
        "photos",
        "picture",
        "pictures",
    ]
)


def index_words(resource_ids: Sequence[int]) -> None:
    resources = Resource.objects.filter(id__in=resource_ids)
    words = {id: rest for id, *rest in resources.values_list("id", "title", "caption", "url")}
    tags = Assignment.objects.filter(resource__in=resource_ids)
    for resource_id, typed in tags.values_list("resource", "typed"):
        words[resource_id] += [typed, canonical(typed)]
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT OR REPLACE INTO search_words (rowid, words) VALUES (%s, %s)",
            [(id, "\n".join(texts)) for id, texts in words.items()],
        )


def forget_words(resource: Resource) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM search_words WHERE rowid = %s", [resource.id])


def holds_words(text: str) -> Q:
    """Resources with every word of a text, in any form.

    Hits are not ranked by BM25, whose statistics would come from private resources too.
    """
    words = [word for word in text.split() if re.search(r"[^\W_]", word)]
    telling = [word for word in words if word not in _FILLER] or words
    if not telling:
        return Q(pk__in=[])
    # In quotes, nothing that a person types is FTS5 syntax.
    match = " ".join('"' + word.replace('"', '""') + '"' for word in telling)
    return Q(id__in=RawSQL("SELECT rowid FROM search_words WHERE words MATCH %s", [match]))
