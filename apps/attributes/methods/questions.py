"""The next question to ask someone who is teaching an attribute.

It is the one whose answer is expected to remove most doubt about the photos' scores (A-optimal
design, with a Laplace approximation). That favours photos that differ plainly, in a way that is
common in the library and that the model cannot call; near-duplicates and oddities teach little.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import NO_PHOTO, Labels, question_keys
from apps.attributes.methods.learning import ABOUT_WORD
from apps.attributes.methods.model import Floats, Model, sigmoid
from apps.attributes.methods.orientation import LOG_ODDS_UNASKED, log_odds_of_opposite
from apps.attributes.methods.spread import Spread
from apps.vision.encoder import Vectors

Questions = NDArray[np.integer]  # A row for each: first photo, and second photo or NO_PHOTO.

# These bound the time, whatever the size of the library and of the person's history.
WEIGHED_QUESTIONS = 600
YARDSTICK_PHOTOS = 150
REMEMBERED_ANSWERS = 150
# Close calls cannot show that someone means the opposite, so plain questions come first: until
# the answers bear the model out, and at most this many.
MOST_PLAIN_QUESTIONS = 8
BORNE_OUT = LOG_ODDS_UNASKED - 0.5


def next_pair(
    model: Model,
    photos: Vectors,
    asked: Labels,
    *,
    seed: int,
    candidates: Sequence[tuple[int, int]] | NDArray[np.integer] | None = None,
) -> tuple[int, int] | None:
    """Two rows of `photos` to compare, in random order; None when no pair is left."""
    random = np.random.default_rng([seed, len(asked)])
    if candidates is None:
        # With more photos than answers, some pair among them is still open.
        rows = random.permutation(len(photos))[: YARDSTICK_PHOTOS + int(np.sqrt(2 * len(asked)))]
        candidates = rows[np.column_stack(np.triu_indices(len(rows), 1))]
    pairs = np.asarray(candidates, np.intp).reshape(-1, 2)
    best = _best(model, photos, asked, pairs[pairs[:, 0] != pairs[:, 1]], random)
    if best is None:
        return None
    first, second = random.permutation(best)
    return int(first), int(second)


def next_photo(model: Model, photos: Vectors, asked: Labels, *, seed: int) -> int | None:
    """A row of `photos` to ask yes or no about; None when none is left."""
    questions = np.column_stack([np.arange(len(photos)), np.full(len(photos), NO_PHOTO)])
    best = _best(model, photos, asked, questions, np.random.default_rng([seed, len(asked)]))
    return None if best is None else int(best[0])


def _best(
    model: Model, photos: Vectors, asked: Labels, questions: Questions, random: np.random.Generator
) -> Questions | None:
    done = np.isin(question_keys(*questions.T), question_keys(asked.first, asked.second))
    questions = questions[~done]
    if not len(questions):
        return None
    questions = questions[random.permutation(len(questions))[:WEIGHED_QUESTIONS]]
    explicit = np.logical_not(asked.inferred)
    answered = np.column_stack([asked.first, asked.second]).astype(np.intp)[explicit]
    belief = _Belief(model, photos, answered[-REMEMBERED_ANSWERS:], random)
    is_early = len(answered) < MOST_PLAIN_QUESTIONS
    if is_early and log_odds_of_opposite(model, photos, asked, belief.spread) > BORNE_OUT:
        worth = belief.plainness(questions, side=-1 if len(answered) % 2 else 1)
    else:
        worth = belief.worth(questions)
    return np.asarray(questions[worth.argmax()])


class _Belief:
    """A bell around the model, narrowed by the questions that have been answered."""

    def __init__(
        self, model: Model, photos: Vectors, answered: Questions, random: np.random.Generator
    ) -> None:
        self._photos = photos
        # The threshold comes last, where NO_PHOTO finds it.
        self._levels = np.append(model.scores(photos), model.threshold)
        sample = random.permutation(len(photos))[:YARDSTICK_PHOTOS]
        self.spread = Spread(photos[sample], photos.shape[1])
        deviation = model.scale * self.spread.deviation(model.direction)
        self._stretch = ABOUT_WORD.strength / deviation if deviation else 0.0
        self._yardstick = self._features(np.column_stack([sample, np.full_like(sample, NO_PHOTO)]))

        known = self._features(answered)
        noise = _noise(self._margins(answered), 0.0)
        whitening = np.linalg.inv(np.linalg.cholesky(known @ known.T + np.diag(noise)))
        self._settled = whitening.astype(np.float32) @ known

    def worth(self, questions: Questions) -> Floats:
        """The variance that each answer is expected to take from the yardstick's scores."""
        variance, reach = self._doubt(questions)
        return reach / (variance + _noise(self._margins(questions), variance))

    def plainness(self, questions: Questions, side: int) -> Floats:
        """High for a wide gap on new ground. A single photo is sought at the given end."""
        first, second = self._levels[questions.T]
        gaps = np.where(
            questions[:, 1] == NO_PHOTO, side * (first - np.median(first)), np.abs(first - second)
        )
        return np.asarray(gaps * self._doubt(questions)[1])

    def _doubt(self, questions: Questions) -> tuple[Floats, Floats]:
        """Each margin's variance, and its mean squared covariance with the yardstick's scores."""
        features = self._features(questions)
        unsettled = features - (features @ self._settled.T) @ self._settled
        variance = np.maximum(np.einsum("qf,qf->q", unsettled, features), 0)
        return variance, np.square(unsettled @ self._yardstick.T).mean(axis=1)

    def _margins(self, questions: Questions) -> Floats:
        return np.asarray(self._levels[questions[:, 0]] - self._levels[questions[:, 1]])

    def _features(self, questions: Questions) -> Vectors:
        first, second = questions.T
        alone = second == NO_PHOTO
        others = np.where(alone[:, None], self.spread.centre, self._photos[second])
        change = self.spread.features(ABOUT_WORD.change * (self._photos[first] - others))
        rest = [self._stretch * self._margins(questions), ABOUT_WORD.threshold * alone]
        return np.hstack([change, np.transpose(rest)], dtype=np.float32)


def _noise(margins: Floats, variance: Floats | float) -> Floats:
    """The variance of a measurement that would tell as much as an answer does."""
    # MacKay's approximation to a logistic averaged over a bell.
    softening = np.sqrt(1 + np.pi * (variance + 2 * ABOUT_WORD.quirk**2) / 8)
    chance = sigmoid(margins / softening)
    return np.asarray(softening**2 / (chance * (1 - chance) + 1e-6))
