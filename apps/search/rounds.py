"""One round of a search: from its stored state to a ranking."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from django.db.models import Q

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Model
from apps.attributes.methods.suggesting import dividing_words
from apps.library.models import Resource
from apps.search.conditions import build_query
from apps.search.examples import likenesses, pasted_likenesses
from apps.search.methods.query import Ids, Pictures, Query
from apps.search.methods.ranking import Evidence, Ranking
from apps.search.methods.statements import Statements
from apps.search.models import PastedPicture, Search
from apps.search.scope import Scope
from apps.search.syntax import parse
from apps.vision.encoder import Vectors
from apps.vision.phrases import text_vector

# A round scans every photo once, along one direction, and scores this many with all the evidence.
SHORTLIST = 4000
# And at most this many that each condition's words or position pick out, whatever they show.
KNOWN_MATCHES = 1000
WORDS_PASSED_OVER = 8


class Round:
    """Whatever rests on a photo that the searcher can no longer see is left out."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.scope = Scope(search.owner)
        stored = search.step.state
        self.named: dict[int, Resource] = self.scope.resources.in_bulk(stored.named_photos)
        passed_over = stored.judgements.mentioned - stored.named_photos
        usable = {id for id in (*self.named, *passed_over) if id in self.scope.photos}
        self.state = stored.among(usable)
        self.parsed = parse(self.state.text)

    @cached_property
    def pasted(self) -> PastedPicture | None:
        return PastedPicture.objects.filter(search=self.search).first()

    @cached_property
    def words(self) -> list[str]:
        """`models` and `said` go by position in this list.

        After the statements' words come taught ones, since passing a word over is evidence too.
        """
        said = sorted({each.word for each in self.state.statements})
        passed_over = (
            [word for word in self.scope.senses.taught_words if word not in said] if said else []
        )
        return [*said, *passed_over[:WORDS_PASSED_OVER]]

    @cached_property
    def models(self) -> list[Model]:
        senses, statements = self.scope.senses, self.state.statements
        senses.load(self.words)
        return [
            senses.of(word, around=[each.photo for each in statements if each.word == word])
            for word in self.words
        ]

    @cached_property
    def references(self) -> Pictures:
        found = [] if self.state.found is None else [self.state.found]
        return self.scope.pictures([*(each.photo for each in self.state.statements), *found])

    @cached_property
    def said(self) -> list[Said]:
        return [
            Said(self.words.index(each.word), int(self.references.rows(each.photo)), each.more)
            for each in self.state.statements
        ]

    @property
    def prompted(self) -> list[bool]:
        return [each.prompted for each in self.state.statements]

    @property
    def library(self) -> Vectors:
        return self.scope.photos.sample

    @cached_property
    def mentioned(self) -> Pictures:
        return self.scope.pictures(list(self.state.judgements.mentioned))

    @cached_property
    def query(self) -> Query:
        """What the person asked for, by typing and by example."""
        typed = build_query(self.parsed, self.scope, strict=False)
        if self.state.example:
            return typed.and_also(likenesses(self.named[self.state.example], self.scope))
        return typed.and_also(pasted_likenesses(self.pasted) if self.pasted else [])

    @cached_property
    def evidence(self) -> Evidence:
        statements = Statements(
            self.models,
            self.said,
            self.references.vectors,
            self.library,
            self.prompted,
            query=self.query.pull(self.query.starting_weights),
        )
        return Evidence(self.query, statements, self.state.judgements, self.mentioned, self.library)

    @cached_property
    def candidates(self) -> Pictures:
        photos = self.scope.photos
        allowed = replace(photos, ids=photos.ids[self.query.allows(photos.ids)])
        pull = self.evidence.pull
        if isinstance(pull, np.ndarray) and pull.any():
            shortlist = allowed.nearest(pull.astype(np.float32), SHORTLIST)
        else:
            shortlist = allowed.ids[-SHORTLIST:]
        judged = np.array(list(self.state.judgements.judged), np.int64)
        return self.scope.pictures(np.concatenate([shortlist, judged, *self._known_matches()]))

    @cached_property
    def ranking(self) -> Ranking:
        return self.evidence.rank(self.candidates)

    def telling_words(self, among: Vectors, count: int) -> list[str]:
        """The words that best tell these pictures apart."""
        return dividing_words(among, self.library, text_vector, self.scope.senses.taught, count)

    def _known_matches(self) -> list[Ids]:
        """A link has no vector, so it comes in by its words, or because filters alone let it."""
        query = self.query
        groups = [each.members for each in query.conditions if each.is_graded]
        if any(not each.is_graded for each in query.conditions):
            links = self.scope.ids(Q(original=None))
            unseen = self.scope.pictures(links[query.allows(links)][-KNOWN_MATCHES:])
            groups.append(unseen.ids[query.matches(query.measure(unseen), query.starting_weights)])
        return [ids[query.allows(ids)][-KNOWN_MATCHES:] for ids in groups if ids is not None]
