"""What "more open than this" says about the wanted picture. Arrays in, arrays out.

A statement is about how open the picture really is, which a model only estimates, and the model's
error on one photo is the same in every round. So the statements about an attribute first make one
curve over its true level, which is then blurred once by that error. Ranking a photo is a look-up
in one such table per attribute, however much was said. See docs/feedback.md.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, ndtr, softmax

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Floats, Model
from apps.vision.encoder import Vectors

# Levels of an attribute, and the gaps and widths below, are in standard deviations of the library.
LEVELS = np.linspace(-8, 8, 81)

# People name what differs most. So the difference that they name is large, and the attributes that
# they pass over differ little. Neither holds for an answer to a question of ours.
NAMED_GAP = 1.5
UNNAMED_WIDTH = 5.0
UNNAMED_WEIGHT = 12.0  # Shared among the attributes on offer.
FEWEST_ON_OFFER = 6

HESITATION = 0.4  # How far a person's own judgement of a difference wavers.
SLIP = 0.003  # The likelihood left to a photo that plainly fails a statement.
WORST_CASE = 1e-4  # And to one that fails any number of statements about one attribute.
REFERENCE_COST = 4.0  # No photo is more open than itself.

# A word such as "snowy" is true of a few photos, which stand far out from the rest.
STANDOUT_LEVEL = 2.6
STANDOUT_BLUR = 0.3
STANDOUT_WEIGHT = 0.7
# "More snowy" overrules the "summer" in "summer landscape", but "more sleepy" leaves "dog" alone:
# a standout is refunded this many times what one level of the attribute costs it with the query.
STANDOUT_REFUND = 10.0

RELIABILITY_RANGE = (0.05, 0.95)
# A tiny library says little about a spread, so a usual one counts as a few more photos.
USUAL_SPREAD = 0.03
USUAL_SPREAD_PHOTOS = 3


class Statements:
    def __init__(
        self,
        models: Sequence[Model],
        said: Sequence[Said],
        references: Vectors,
        library: Vectors,
        prompted: Sequence[bool] = (),
        *,
        query: Vectors | float = 0,
    ) -> None:
        """`models` should include the attributes that were on offer and passed over.

        `prompted` marks the statements that answer a question of ours; by default none does.
        `query` is the pull of the words or the example that the search began with.
        """
        directions = np.array([model.direction for model in models], np.float32)
        directions = directions.reshape(len(models), library.shape[1])
        scores = library @ directions.T
        centres, spreads = _centres_and_spreads(scores)
        self._axes = (directions / spreads[:, None]).astype(np.float32)
        self._origins = centres / spreads
        self._reliability = np.clip([model.reliability for model in models], *RELIABILITY_RANGE)
        self._error = np.sqrt(1 - self._reliability**2)
        # The model errs on the reference too.
        self._noise = np.hypot(HESITATION, self._error)

        self._attributes = np.array([statement.attribute for statement in said], np.intp)
        self._signs = np.array([1 if statement.more else -1 for statement in said])
        self._named = ~np.array(prompted, bool) if len(prompted) else np.ones(len(said), bool)
        self._references = references[[statement.reference for statement in said]]
        reference_levels = self.levels(self._references)
        self._thresholds = reference_levels[np.arange(len(said)), self._attributes]

        self._curves = self._true_level_curves(reference_levels)
        self._tables = np.zeros_like(self._curves)
        if said:
            liking = library @ query if isinstance(query, np.ndarray) else np.zeros(len(library))
            costs = -liking @ ((scores - centres) / spreads) / max(len(library), 1)
            for attribute, table in enumerate(self._tables):
                table += np.log(self._blur(attribute) @ self._curves[attribute])
                table += self._standouts(attribute, costs[attribute])
        self.pull: Vectors = (_slopes(self._tables) @ self._axes).astype(np.float32)

    def levels(self, photos: Vectors) -> Floats:
        """Photos by attributes: the models' scores, in standard deviations of the library."""
        return np.asarray(photos @ self._axes.T - self._origins)

    def log_likelihood(self, photos: Vectors) -> Floats:
        total = np.zeros(len(photos))
        if not len(self._attributes):
            return total
        levels = self.levels(photos)
        for column, table in zip(levels.T, self._tables, strict=True):
            total += np.interp(column, LEVELS, table)
        total[self._references_among(photos, levels)] -= REFERENCE_COST
        return total

    def agreement(self, photos: Vectors) -> Floats:
        """The chance that each photo (row) meets each statement (column), taken alone."""
        levels = self.levels(photos)
        sharpness = (self._reliability / (np.sqrt(2) * self._error))[self._attributes]
        differences = levels[:, self._attributes] - self._thresholds
        return np.asarray(ndtr(self._signs * sharpness * differences))

    def chance_of_more(self, attribute: int) -> Floats:
        """How a question would be answered, by the wanted photo's (row) and the shown one's level.

        What was said already tells how the model errs on the wanted photo, so asking the same
        again would mostly get the same answer.
        """
        true_level = self._blur(attribute) * self._curves[attribute]
        true_level /= true_level.sum(axis=1, keepdims=True)
        differences = LEVELS[:, None] - self._reliability[attribute] * LEVELS
        return np.asarray(true_level @ ndtr(differences / self._noise[attribute]))

    def _true_level_curves(self, reference_levels: Floats) -> Floats:
        """Attributes by LEVELS: the likelihood of all that was said, if that were the truth."""
        logs = np.zeros((len(self._axes), len(LEVELS)))
        unnamed_weight = UNNAMED_WEIGHT / max(len(self._axes), FEWEST_ON_OFFER)
        for attribute, sign, named, levels in zip(
            self._attributes, self._signs, self._named, reference_levels, strict=True
        ):
            differences = LEVELS - (self._reliability * levels)[:, None]
            terms = -unnamed_weight * named * np.log1p((differences / UNNAMED_WIDTH) ** 2)
            margin = sign * differences[attribute] - named * NAMED_GAP
            terms[attribute] = np.log(SLIP + ndtr(margin / self._noise[attribute]))
            logs += terms
        return np.asarray(np.exp(logs - logs.max(axis=1, keepdims=True)) + WORST_CASE)

    def _blur(self, attribute: int) -> Floats:
        """The chance of each true level (column), given the model's (row)."""
        errors = (LEVELS - self._reliability[attribute] * LEVELS[:, None]) / self._error[attribute]
        return np.asarray(softmax(-(errors**2) / 2, axis=1))

    def _standouts(self, attribute: int, query_cost: float) -> Floats:
        """Asking for more favours the photos that plainly have it, and asking for less the rest."""
        about = self._attributes == attribute
        signs = set(self._signs[about])
        if len(signs) != 1 or not self._named[about].any():
            return np.zeros(len(LEVELS))
        refund = STANDOUT_REFUND * max(query_cost, 0)
        weight = STANDOUT_WEIGHT + refund if signs == {1} else -STANDOUT_WEIGHT
        return np.asarray(weight * expit((LEVELS - STANDOUT_LEVEL) / STANDOUT_BLUR))

    def _references_among(self, photos: Vectors, levels: Floats) -> NDArray[np.intp]:
        """The rows of photos that some statement compares with."""
        # Equal levels find the few pairs that are worth comparing in full.
        rows, columns = np.nonzero(np.abs(levels[:, self._attributes] - self._thresholds) < 1e-3)
        same = np.linalg.norm(photos[rows] - self._references[columns], axis=1) < 1e-3
        return np.unique(rows[same])


def _centres_and_spreads(scores: Vectors) -> tuple[Floats, Floats]:
    centres = scores.sum(axis=0, dtype=np.float64) / max(len(scores), 1)
    squares = ((scores - centres) ** 2).sum(axis=0) + USUAL_SPREAD_PHOTOS * USUAL_SPREAD**2
    return centres, np.sqrt(squares / (max(len(scores) - 1, 0) + USUAL_SPREAD_PHOTOS))


def _slopes(tables: Floats) -> Floats:
    """For each table, the straight line that moves a bell-shaped library as far as the table does.

    The bell is wider than the library's, because a scan keeps only its far end.
    """
    variance = 1.5**2
    bell = -(LEVELS**2) / (2 * variance)
    return np.asarray((softmax(bell + tables, axis=1) - softmax(bell)) @ LEVELS / variance)
