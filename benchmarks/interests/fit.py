"""Fits the weights that mix the clues for tag suggestions.

    python -m benchmarks.interests.fit FOLDER

It sees no post that the benchmark hides.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from sklearn.neural_network import MLPClassifier

from apps.tagging.methods.context import first_meanings
from apps.tagging.methods.suggesting import MIXING_FILE, Floats, features
from benchmarks.interests.data import SEED, Split, Tagging, hide_last_fifth, hide_last_post, load
from benchmarks.interests.group import WeighedGroup
from benchmarks.interests.suggestions import ClueFinder

_ROUNDS = 10
_HIDDEN_UNITS = 32


def validation(data: Tagging) -> Split:
    """Inside what every test leaves visible. Fitting leaves its hidden posts alone too."""
    return hide_last_post([posts[:-1] for posts in hide_last_fifth(data.histories).visible])


def examples(data: Tagging) -> Iterator[tuple[Floats, Floats]]:
    """Each round takes everyone's last post away, and asks for its tags."""
    histories = validation(data).visible
    for _ in range(_ROUNDS):
        earlier = [post for posts in histories for post in posts[:-1]]
        # Senses only nudge the order of the neighbours here, and choosing them is slow.
        finder = ClueFinder(WeighedGroup(earlier, data.spellings, first_meanings))
        for posts in filter(None, histories):
            tags, table = features(finder.clues(posts[-1]))
            yield table, np.isin(tags, posts[-1].tags).astype(float)
        # Long histories go back faster, so that their examples are not all from one sitting.
        histories = [posts[: -1 - len(posts) // 25] for posts in histories]


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def fit(folder: Path) -> None:
    tables, answers = zip(*examples(load(folder)), strict=True)
    save_fitted(np.concatenate(tables), np.concatenate(answers))


def save_fitted(table: Floats, answers: Floats) -> None:
    model = MLPClassifier(
        [_HIDDEN_UNITS], alpha=0.01, batch_size=512, max_iter=20, tol=1e-6, random_state=SEED
    ).fit(table.astype(np.float32), answers)
    layers = [each for pair in zip(model.coefs_, model.intercepts_, strict=True) for each in pair]
    MIXING_FILE.write_text(
        json.dumps([layer.astype(float).round(4).tolist() for layer in layers]) + "\n"
    )


if __name__ == "__main__":
    fit()
