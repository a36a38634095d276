"""Personal attributes on a folder of people's ratings. The protocol is in docs/attributes.md."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from apps.attributes.methods.labels import Labels, majority
from apps.attributes.methods.learning import adapt, train_generic
from apps.attributes.methods.model import Floats, Model
from apps.attributes.methods.wording import word_model
from apps.vision.encoder import Vectors
from benchmarks.pairs import LIBRARY_SAMPLE, read_table, shuffled_photos
from benchmarks.rated_searches import history_labels, target_percentiles
from benchmarks.ratings import Ridge, agreement, all_pairs, as_labels, crowd_means, rated
from benchmarks.vectors import text_vector

FOLDS = 8
FEW_RATINGS = 10
# These bound the time on larger folders.
MOST_TESTED_PEOPLE = 800
MOST_GROUP_PAIRS = 20_000
MOST_OWN_PAIRS = 3_000

GENERIC = ("generic", "generic_ridge")
GENERIC_PLUS = ("generic_plus", "generic_plus_10")


def run(data: Path) -> dict[str, float]:
    parts = {row["file"]: row["part"] for row in read_table(data / "images.csv")}
    rows, photos = shuffled_photos(data, parts)
    teach, test = (np.array([parts[file] == part for file in rows]) for part in ("teach", "test"))
    by_word: defaultdict[str, defaultdict[str, Floats]] = defaultdict(
        lambda: defaultdict(lambda: np.full(len(photos), np.nan))
    )
    for row in read_table(data / "ratings.csv"):
        by_word[row["attribute"]][row["person"]][rows[row["file"]]] = float(row["rating"])

    random = np.random.default_rng(0)
    results: list[dict[str, float]] = []
    for word, people in sorted(by_word.items()):
        ratings = random.permutation([people[person] for person in sorted(people)])
        trial = Trial(word, photos, np.where(teach, ratings, np.nan), random)
        results += trial.results(
            np.where(test, ratings, np.nan), MOST_TESTED_PEOPLE // len(by_word)
        )
    return summary(results)


def summary(results: list[dict[str, float]]) -> dict[str, float]:
    if not results:
        return {}
    means = {name: float(np.mean([result[name] for result in results])) for name in results[0]}

    def best(*names: str) -> str:
        return max(names, key=means.__getitem__)

    rivals = {
        "gain": ("adapted", best(*GENERIC, "generic_plus", "own")),
        "gain_10": ("adapted_10", best(*GENERIC, "generic_plus_10", "own_10")),
        "gain_history": ("history", "generic"),
        "gain_history_unfound": ("history_unfound", "generic"),
        "gain_search": ("search_adapted", "search_generic"),
    }
    figures = {}
    for name, (ours, theirs) in rivals.items():
        gains = [result[ours] - result[theirs] for result in results]
        figures[name] = float(np.mean(gains))
        figures[f"{name}_standard_error"] = float(np.std(gains) / np.sqrt(len(gains)))
    return figures | means | {"people": len(results)}


class Trial:
    """One attribute. `taught` has a row for each person, with their ratings of `teach` photos."""

    def __init__(
        self, word: str, photos: Vectors, taught: Floats, random: np.random.Generator
    ) -> None:
        self.photos, self.taught, self.random = photos, taught, random
        self.library = photos[:LIBRARY_SAMPLE]
        self.prior = word_model(
            word, "", in_view=self.library, library=self.library, text_vector=text_vector
        )
        self.few = np.array([self.only_a_few(ratings) for ratings in taught])
        known = np.isfinite(taught).astype(np.float32)
        answerable = np.argwhere(np.triu(known.T @ known, 1))
        self.questions = random.permutation(answerable)[:MOST_GROUP_PAIRS]
        self.answers = [as_labels(ratings, self.questions) for ratings in taught]
        self.own_ridge = Ridge(photos, self.library, list(taught))

    def results(self, tested: Floats, most: int) -> Iterator[dict[str, float]]:
        """For each person with an untied test pair. No generic model has seen their ratings."""
        people = np.arange(len(tested))
        for fold in np.array_split(people, np.clip(len(people) // 2, 2, FOLDS)):
            others = np.setdiff1d(people, fold)
            if not len(fold) or not len(others):
                continue
            generic = self.generic(others)
            means = crowd_means(self.taught[others])
            shared = {
                "generic": generic.scores(self.photos),
                "generic_ridge": Ridge(self.photos, self.library, [means]).scores(means),
            }
            # The extra generic labels are those of another person in the fold, if there is one.
            extras = [self.generic_plus(others, extra) for extra in fold[:2]]
            for place, person in enumerate(fold[: max(most * len(fold) // len(people), 1)]):
                if len(np.unique(tested[person, rated(tested[person])])) < 2:
                    continue
                plus = dict.fromkeys(GENERIC_PLUS, shared["generic"])
                if len(fold) > 1:
                    plus = extras[place == 0]
                yield self.result(person, tested[person], generic, shared | plus)

    def result(
        self, person: int, tested: Floats, generic: Model, baselines: dict[str, Floats]
    ) -> dict[str, float]:
        taught, few = self.taught[person], self.few[person]
        history, unfound = history_labels(generic, self.photos, self.library, taught, self.random)
        labels = {
            "adapted": self.own_labels(taught),
            "adapted_10": self.own_labels(few),
            "history": history,
            "history_unfound": unfound,
        }
        models = {n: adapt(generic, self.photos, each, self.library) for n, each in labels.items()}
        scores = {name: model.scores(self.photos) for name, model in models.items()} | baselines
        scores |= {"own": self.own_ridge.scores(taught), "own_10": self.own_ridge.scores(few)}
        result = {name: agreement(each, tested) for name, each in scores.items()}
        result["search_adapted"], result["search_generic"] = target_percentiles(
            [models["adapted"], generic], self.photos, self.library, tested, self.random
        )
        return result

    def generic(self, people: NDArray[np.intp], *extra: Labels) -> Model:
        votes = majority([*(self.answers[person] for person in people), *extra])
        return train_generic(self.prior, self.photos, votes, self.library)

    def generic_plus(self, people: NDArray[np.intp], extra: int) -> dict[str, Floats]:
        additions = (self.own_labels(self.taught[extra]), self.own_labels(self.few[extra]))
        return {
            name: self.generic(people, labels).scores(self.photos)
            for name, labels in zip(GENERIC_PLUS, additions, strict=True)
        }

    def own_labels(self, ratings: Floats) -> Labels:
        pairs = self.random.permutation(all_pairs(rated(ratings)))
        return as_labels(ratings, pairs[:MOST_OWN_PAIRS])

    def only_a_few(self, ratings: Floats) -> Floats:
        few = ratings.copy()
        few[self.random.permutation(rated(ratings))[FEW_RATINGS:]] = np.nan
        return few
