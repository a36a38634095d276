"""How soon statements, and answers to questions, find a photo. See docs/feedback.md."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from apps.attributes.methods.implicit import Said
from apps.attributes.methods.model import Floats, Model
from apps.search.methods.questions import next_question
from apps.search.methods.statements import Statements
from apps.vision.encoder import Vectors
from benchmarks.crowd_scores import read_parts, taught_models, word_models
from benchmarks.feedback_baselines import BASELINES, Material
from benchmarks.simulated_searcher import PAGE, Remark, Rows, Searches
from benchmarks.vectors import text_vector

SEED, TUNING_SEED = 0, 1
ROUNDS = 10
MOST_ROUNDS = 25
LIBRARY_SAMPLE = 1000


class Product:
    def __init__(self, models: Sequence[Model], photos: Vectors) -> None:
        self.models, self.photos, self.library = models, photos, photos[:LIBRARY_SAMPLE]

    def rank_by_remarks(self, remarks: Sequence[Remark]) -> Floats:
        said = [remark.said for remark in remarks]
        return Statements(self.models, said, self.photos, self.library).log_likelihood(self.photos)

    def rank_by_answers(self, said: Sequence[Said]) -> Floats:
        statements = Statements(self.models, said, self.photos, self.library, [True] * len(said))
        return statements.log_likelihood(self.photos)

    def ask(
        self,
        scores: Floats,
        said: Sequence[Said],
        asked: set[tuple[int, int]],
        rng: np.random.Generator,
    ) -> tuple[int, int] | None:
        return next_question(
            self.photos,
            scores,
            self.models,
            said,
            self.photos,
            self.library,
            excluded=asked,
            seed=int(rng.integers(2**32)),
            prompted=[True] * len(said),
        )

    def ask_at_random(
        self,
        scores: Floats,
        said: Sequence[Said],
        asked: set[tuple[int, int]],
        rng: np.random.Generator,
        *,
        among: int | None,
    ) -> tuple[int, int]:
        """About any attribute, and any of the best `among` photos."""
        best = np.lexsort((rng.random(len(scores)), -scores))[:among]
        return int(rng.integers(len(self.models))), int(rng.choice(best))


def run(data: Path) -> dict[str, float]:
    rng = np.random.default_rng(SEED)
    teach, test = read_parts(data, rng)
    models = taught_models(teach, rng)
    word_vectors = {
        "bare": np.array([text_vector(word) for word in teach.words]),
        "product": np.array([model.direction for model in word_models(teach)]),
    }
    tuning, searches = Searches(teach.scores, TUNING_SEED), Searches(test.scores, SEED)
    product = Product(models, test.photos)

    baselines = {}
    for name, settings in BASELINES.items():
        rankers = [each(Material(teach.photos, models, word_vectors)) for each in settings]
        costs = [np.log(tuning.ranks_by_remarks(each, ROUNDS)[:, -1]).mean() for each in rankers]
        ranker = settings[np.argmin(costs)](Material(test.photos, models, word_vectors))
        baselines[f"{name}_rank_10"] = _medians(searches.ranks_by_remarks(ranker, ROUNDS))[-1]
    speedup, ranks = _race(
        partial(searches.ranks_by_remarks, product.rank_by_remarks), min(baselines.values())
    )

    # Chance could mean any photo or one on the page, so the better of the two is the baseline.
    askers = [partial(product.ask_at_random, among=among) for among in (None, PAGE)]
    by_chance = min(
        _medians(searches.ranks_by_answers(asker, product.rank_by_answers, ROUNDS))[-1]
        for asker in askers
    )
    question_speedup, question_ranks = _race(
        partial(searches.ranks_by_answers, product.ask, product.rank_by_answers), by_chance
    )
    return {
        "speedup": speedup,
        "question_speedup": question_speedup,
        "speedup_over_whittlesearch": _speedup(ranks, baselines["whittlesearch_rank_10"]),
        "photos": len(test.photos),
        **{f"rank_{round}": ranks[round - 1] for round in (1, 2, 3, 4, 5, ROUNDS)},
        **baselines,
        **{f"question_rank_{round}": question_ranks[round - 1] for round in (5, 8, ROUNDS)},
        "random_question_rank_10": by_chance,
    }


def _race(search: Callable[[int], Rows], goal: float) -> tuple[float, list[float]]:
    """The speed-up and each round's median rank."""
    medians = _medians(search(ROUNDS))
    if min(medians) > goal:
        medians = _medians(search(MOST_ROUNDS))
    return _speedup(medians, goal), medians


def _speedup(medians: list[float], goal: float) -> float:
    """0 if the goal is never reached."""
    return next((ROUNDS / round for round, rank in enumerate(medians, 1) if rank <= goal), 0.0)


def _medians(ranks: Rows) -> list[float]:
    return [float(median) for median in np.median(ranks, axis=0)]
