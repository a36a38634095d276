"""Recommending the resources of each person's hidden posts."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy import sparse

from apps.profiles.methods.feed import Community
from apps.profiles.methods.strength import Floats
from benchmarks.interests.data import Split, Tagging, hide_last_fifth
from benchmarks.interests.measures import best_first, ndcg

SHOWN = 20
_SHRINKAGES = (0, 5, 20, 50)
_NEIGHBOURS = (20, 100, 500, None)


def figures(data: Tagging) -> dict[str, float]:
    test = hide_last_fifth(data.histories)
    tuning = Baselines(hide_last_fifth(test.visible), data.resources)
    tried = {
        (shrinkage, neighbours): tuning.item_knn(likeness)
        for shrinkage in _SHRINKAGES
        for neighbours, likeness in tuning.likenesses(shrinkage, _NEIGHBOURS)
    }
    shrinkage, neighbours = max(tried, key=tried.__getitem__)
    baselines = Baselines(test, data.resources)
    ((_, likeness),) = baselines.likenesses(shrinkage, [neighbours])
    item_knn, popular = baselines.item_knn(likeness), baselines.most_popular()

    uses = [(post, tag) for post in test.shuffled() for tag in post.tags]
    community = Community(
        people=np.array([post.person for post, _ in uses]),
        resources=np.array([post.resource for post, _ in uses]),
        tags=np.array([tag for _, tag in uses]),
        days=np.array([post.day for post, _ in uses]),
    )
    ours = _score(test, lambda person: [pick.resource for pick in community.picks(person, SHOWN)])
    best = max(item_knn, popular)
    return {
        **({"feed_ratio": ours / best} if best else {}),
        "feed_ndcg": ours,
        "feed_ndcg_item_knn": item_knn,
        "feed_ndcg_most_popular": popular,
    }


class Baselines:
    def __init__(self, split: Split, resources: int) -> None:
        self._split = split
        people, tagged = np.array([(post.person, post.resource) for post in split.shuffled()]).T
        self._tagged = sparse.csr_array(
            (np.ones(len(people)), (people, tagged)), (len(split.visible), resources)
        )
        self._popularity = np.asarray(self._tagged.sum(axis=0), float)

    def most_popular(self) -> float:
        return _score(self._split, lambda person: self._unseen(person, self._popularity))

    def item_knn(self, likeness: sparse.csr_array) -> float:
        def recommend(person: int) -> list[int]:
            return self._unseen(person, (self._tagged[[person]] @ likeness).toarray()[0])

        return _score(self._split, recommend)

    def likenesses(
        self, shrinkage: float, sizes: Sequence[int | None]
    ) -> Iterator[tuple[int | None, sparse.csr_array]]:
        """Shrunk cosines between resources, cut to each size of neighbourhood in turn."""
        pairs = sparse.coo_array(self._tagged.T @ self._tagged)
        rows, columns = pairs.coords
        norms = np.sqrt(self._popularity[rows] * self._popularity[columns])
        cosines = pairs.data / (norms + shrinkage) * (rows != columns)
        # One key sorts by row and then by falling cosine, since no cosine is over 1.
        order = np.argsort(2 * rows - cosines, kind="stable")
        ranks = np.arange(len(order)) - np.searchsorted(rows[order], rows[order])
        for size in sizes:
            kept = order if size is None else order[ranks < size]
            yield size, sparse.csr_array((cosines[kept], (rows[kept], columns[kept])), pairs.shape)

    def _unseen(self, person: int, scores: Floats) -> list[int]:
        scores = np.where(self._tagged[[person]].toarray()[0], -1, scores)
        leading = np.flatnonzero(scores >= np.sort(scores)[-SHOWN:][0])
        return best_first(leading, scores[leading], SHOWN)


def _score(split: Split, recommend: Callable[[int], list[int]]) -> float:
    scores = [
        ndcg(recommend(person), {post.resource for post in posts}, SHOWN)
        for person, posts in split.hidden.items()
    ]
    return float(np.mean(scores or [0]))
