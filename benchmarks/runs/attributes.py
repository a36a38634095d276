"""Relative attributes on a folder of labelled pairs. The protocol is in docs/attributes.md."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from apps.attributes.methods.labels import Labels, question_keys
from apps.attributes.methods.learning import train_generic
from apps.attributes.methods.model import Model
from apps.attributes.methods.questions import next_pair
from apps.attributes.methods.wording import word_model
from apps.vision.encoder import Vectors
from benchmarks.pairs import LIBRARY_SAMPLE, accuracy, read_table, shuffled_photos, subset
from benchmarks.rank_svm import rank_svm_scores, tuned_cost
from benchmarks.vectors import text_vector

QUESTIONS = 20

Figures = Iterator[tuple[str, float]]


def run(data: Path) -> dict[str, float]:
    table = read_table(data / "pairs.csv")
    words = {row["attribute"]: row["word"] for row in read_table(data / "attributes.csv")}
    rows, photos = shuffled_photos(data, (row[side] for row in table for side in ("more", "less")))
    random = np.random.default_rng(0)
    table = [table[index] for index in random.permutation(len(table))]

    figures = defaultdict(list)
    for attribute in sorted({row["attribute"] for row in table}):
        own = [row for row in table if row["attribute"] == attribute]
        trial = Trial(words.get(attribute, attribute), own, rows, photos, random)
        measured = defaultdict(list)
        for name, value in (*trial.coarse(), *trial.fine()):
            measured[name].append(value)
        for name, values in measured.items():
            figures[name].append(np.mean(values))
    return {name: float(np.mean(values)) for name, values in figures.items()}


class Trial:
    """One attribute's pairs, each turned a random way round."""

    def __init__(
        self,
        word: str,
        table: list[dict[str, str]],
        rows: dict[str, int],
        photos: Vectors,
        random: np.random.Generator,
    ) -> None:
        self.word, self.photos, self.random = word, photos, random
        self.library = photos[:LIBRARY_SAMPLE]
        self.sets = np.array([row["set"] for row in table])
        self.tested_in = [(row.get("test_in_splits") or "").split() for row in table]
        sides = random.choice([1, -1], len(table))
        self.pairs = Labels.of(
            (*[rows[row["more"]], rows[row["less"]]][::side], 0 if row["set"] == "equal" else side)
            for row, side in zip(table, sides, strict=True)
        )
        self.prior = word_model(
            word, "", in_view=self.library, library=self.library, text_vector=text_vector
        )

    def coarse(self) -> Figures:
        for seed, split in enumerate(sorted({s for splits in self.tested_in for s in splits})):
            tested = np.array([split in splits for splits in self.tested_in])
            test = subset(self.pairs, (self.sets == "coarse") & tested)
            training = subset(self.pairs, (self.sets == "coarse") & ~tested)
            if not len(test):
                continue
            cost = tuned_cost(self.photos, training)
            at_random = subset(training, self.random.permutation(len(training))[:QUESTIONS])
            model = self.train(training)
            scores = {
                "coarse": model.scores(self.photos),
                "coarse_direction_only": self.photos @ model.direction,
                "coarse_rank_svm": rank_svm_scores(self.photos, training, cost),
                "words_only": self.prior.scores(self.photos),
                "words_only_bare_word": self.photos @ text_vector(self.word),
                "words_only_no_subject": self.photos
                @ (text_vector(f"a {self.word} photo") - text_vector("a photo")),
                "after_20": self.taught_by_questions(training, seed).scores(self.photos),
                "after_20_random_pairs": self.train(at_random).scores(self.photos),
                "after_20_rank_svm": rank_svm_scores(self.photos, at_random, cost),
            }
            yield from ((name, accuracy(each, test)) for name, each in scores.items())

    def fine(self) -> Figures:
        test = subset(self.pairs, self.sets == "fine")
        training = subset(self.pairs, np.isin(self.sets, ["coarse", "equal"]))
        if len(test):
            cost = tuned_cost(self.photos, training)
            model = self.train(training)
            yield "fine", accuracy(model.scores(self.photos), test)
            yield "fine_direction_only", accuracy(self.photos @ model.direction, test)
            yield "fine_rank_svm", accuracy(rank_svm_scores(self.photos, training, cost), test)

    def train(self, labels: Labels) -> Model:
        return train_generic(self.prior, self.photos, labels, self.library)

    def taught_by_questions(self, training: Labels, seed: int) -> Model:
        """The product sees which pairs it may ask about, and only the answers that it asks for."""
        candidates = np.column_stack([training.first, training.second])
        keys = question_keys(training.first, training.second)
        model, chosen = self.prior, np.zeros(0, np.intp)
        for _ in range(QUESTIONS):
            asked = subset(training, chosen)
            pair = next_pair(model, self.photos, asked, seed=seed, candidates=candidates)
            if pair is None:
                break
            chosen = np.append(chosen, np.argmax(keys == question_keys(*np.array(pair))))
            model = self.train(subset(training, chosen))
        return model
