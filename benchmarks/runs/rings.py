"""How soon placing pictures on rings finds a photo. See docs/preferences.md."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from apps.search.methods.judgements import Judgements
from apps.search.methods.query import Floats, Ids, Pictures, Query
from apps.search.methods.ranking import Evidence
from apps.search.methods.statements import Statements
from apps.search.methods.weighting import Learned
from apps.vision.encoder import Vectors
from benchmarks.ring_baselines import BASELINES, SPACES, Space
from benchmarks.ring_searches import TARGETS, Catalogue, Method, Searches, Verdict
from benchmarks.vectors import photo_looks, photo_vectors

SEED, TUNING_SEED = 0, 1
TUNING_ROUNDS = 15
REPORTED_ROUNDS = (4, 8)
LIBRARY_SAMPLE = 1000
SHORTLIST = 4000


class Product:
    """One search with no query, whose rings fill up from round to round."""

    def __init__(self, photos: Pictures, *, learns: bool = True, chooses: bool = True) -> None:
        self._photos, self._learns, self._chooses = photos, learns, chooses
        self._verdicts: list[Verdict] = []
        self._judgements = Judgements()

    def __call__(self, verdict: Verdict) -> Floats:
        photos, library = self._photos, self._photos.vectors[:LIBRARY_SAMPLE]
        self._verdicts.append(verdict)
        self._judgements = self._judgements.with_rings(
            [[each.first for each in self._verdicts], [each.second for each in self._verdicts]],
            [photo for each in self._verdicts for photo in each.outside],
            time=len(self._verdicts),
            shown=verdict.shown.tolist(),
        )
        nothing_said = Statements([], [], library[:0], library)
        mentioned = photos.only(list(self._judgements.mentioned))
        evidence = Evidence(Query.all_of([]), nothing_said, self._judgements, mentioned, library)
        if not self._learns:
            evidence.learned = Learned(evidence.query.starting_weights)
        if not self._chooses:
            query = evidence.query
            return query.scores(query.measure(photos), evidence.learned.weights)
        order = evidence.rank(self._shortlist(evidence)).order
        scores = np.full(len(photos.ids), -np.inf)
        scores[order] = -np.arange(len(order))
        return scores

    def _shortlist(self, evidence: Evidence) -> Pictures:
        # Up to this size, scoring every photo is quicker than copying the shortlist.
        if len(self._photos.ids) <= 2 * SHORTLIST:
            return self._photos
        along = self._photos.vectors @ np.asarray(evidence.pull, np.float32)
        return self._photos.only(np.argpartition(along, -SHORTLIST)[-SHORTLIST:])


def run(data: Path) -> dict[str, float]:
    catalogue = Catalogue(data, np.random.default_rng(SEED))
    ids = np.arange(len(catalogue.paths))
    photos = Pictures(ids, photo_vectors(catalogue.paths), photo_looks(catalogue.paths))
    half = max(len(ids) // 2, 1)
    searches = Searches(catalogue, ids[:half][:TARGETS], SEED)
    tuning = Searches(catalogue, ids[-half:][:TARGETS], TUNING_SEED)

    rounds = dict(_baselines(photos.vectors, tuning, searches))
    to_beat = min(float(np.median(each)) for each in rounds.values())
    rounds["ours"] = searches.rounds(partial(Product, photos), fewest=max(REPORTED_ROUNDS))
    figures = {"speedup": to_beat / float(np.median(rounds["ours"])), "photos": len(ids)}
    for name, each in rounds.items():
        figures[f"{name}_rounds"] = float(np.median(each))
        figures |= {f"{name}_found_by_{n}": float(np.mean(each <= n)) for n in REPORTED_ROUNDS}
    for name, ablated in (
        ("without_weights", partial(Product, photos, learns=False)),
        ("weights_alone", partial(Product, photos, chooses=False)),
    ):
        figures[f"{name}_rounds"] = float(np.median(searches.rounds(ablated)))
    return figures


def _baselines(photos: Vectors, tuning: Searches, searches: Searches) -> Iterator[tuple[str, Ids]]:
    spaces = [Space(photos, photos[:LIBRARY_SAMPLE], kind) for kind in SPACES]
    for name, settings in BASELINES.items():
        methods = [partial(setting, space) for space in spaces for setting in settings]
        best = min(methods, key=partial(_cost, tuning))
        yield name, searches.rounds(best, fewest=max(REPORTED_ROUNDS))


def _cost(tuning: Searches, method: Method) -> float:
    """A median of whole rounds is too coarse to choose by."""
    return float(np.log(tuning.rounds(method, fewest=TUNING_ROUNDS, most=TUNING_ROUNDS)).mean())
