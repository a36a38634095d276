"""One ranking from all the evidence about the wanted picture.

The query, the statements and the preferences each add a log-likelihood, so any one can be taken
back, and a wrong one lowers the wanted picture without removing it. See docs/preferences.md.
"""

from dataclasses import dataclass

import numpy as np

from apps.search.methods.choices import Choices
from apps.search.methods.judgements import OUTSIDE, Judgements
from apps.search.methods.likeness import visual_likenesses
from apps.search.methods.order import respect
from apps.search.methods.query import Floats, Ids, Pictures, Query
from apps.search.methods.statements import Statements
from apps.search.methods.weighting import learn_weights
from apps.vision.encoder import Vectors


@dataclass(frozen=True)
class Ranking:
    """Apart from `order`, the arrays have a column for each of the pictures, as they were given."""

    order: Ids
    values: Floats
    """Each condition's scores."""
    from_choices: Floats
    log_posterior: Floats


class Evidence:
    def __init__(
        self,
        query: Query,
        statements: Statements,
        judgements: Judgements,
        mentioned: Pictures,
        library: Vectors,
    ) -> None:
        """`mentioned` holds every picture that the judgements mention."""
        self.statements = statements
        self.judgements = judgements
        self._has_own_query = bool(query.graded)
        self.query = query if query.graded else _like_favourite(query, judgements, mentioned)
        self.learned = learn_weights(self.query, mentioned, judgements.consistent)
        self._choices = Choices(judgements, mentioned, library)

    @property
    def pull(self) -> Vectors | float:
        """One direction for the one scan that a round can afford, which picks the shortlist."""
        return self.query.pull(self.learned.weights) + self.statements.pull + self._choices.pull

    def rank(self, pictures: Pictures) -> Ranking:
        """Ties go to the higher id, which is the newer resource."""
        values = self.query.measure(pictures)
        with np.errstate(divide="ignore"):
            from_query = np.log(self.query.scores(values, self.learned.weights))
        from_choices = self._choices.log_likelihood(pictures)
        if self._has_own_query:
            # Turning down five cats in a search for "cat" reorders the cats, and keeps them first.
            from_choices = from_choices.clip(min=0) - np.log1p(-from_choices.clip(max=0))
        from_feedback = from_choices + self.statements.log_likelihood(pictures.vectors)
        # Feedback is about pictures; a link gets what the typical picture does.
        if pictures.has_picture.any():
            from_feedback[~pictures.has_picture] = np.median(from_feedback[pictures.has_picture])
        log_posterior = from_query + from_feedback

        refused = [each.photo for each in self.judgements.placements if each.ring == OUTSIDE]
        rows = np.lexsort((-pictures.ids, -log_posterior, np.isin(pictures.ids, refused)))
        order = pictures.ids[rows[np.isfinite(log_posterior[rows])]]
        order = respect(order, self.judgements.consistent)
        return Ranking(order, values, from_choices, log_posterior)


def _like_favourite(query: Query, judgements: Judgements, mentioned: Pictures) -> Query:
    """A search with nothing to weigh becomes a search by example, from its best picture so far."""
    liked = [each for each in judgements.placements if each.ring != OUTSIDE]
    if not liked:
        return query
    row = mentioned.rows(min(liked, key=lambda each: (each.ring, -each.time)).photo)
    return query.and_also(visual_likenesses(mentioned.vectors[row], mentioned.looks[row]))
