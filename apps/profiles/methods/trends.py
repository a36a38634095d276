"""How a person's interests change over time."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from apps.profiles.methods.strength import Floats, Ids, Uses, post_days

MAX_PERIODS = 16
NOTABLE = 1.5
"""A trend this far from 0 is worth calling rising or fading."""

_RECENT_SHARE = 1 / 3
# NumPy's calendar units. Its weeks would start on Thursdays.
_PERIODS = ("D", "M", "3M", "6M", "Y")


@dataclass(frozen=True)
class Course:
    trend: float
    """Standard errors by which the tag's share of recent posts exceeds that of earlier ones."""
    shares: dict[date, float]
    """By the first day of each period in which it was used: the share of posts that carry it."""


def courses(uses: Uses) -> dict[int, Course]:
    if not len(uses.tags):
        return {}
    tags, tag = np.unique(uses.tags, return_inverse=True)
    days, post = post_days(uses.resources, uses.days)
    starts, period = _periods(days)
    counts = np.zeros((len(tags), len(starts)))
    np.add.at(counts, (tag, period[post]), 1)
    shares = counts / np.bincount(period)
    trends = _trends(tag, post, days)
    return {
        tag_id: Course(trend, {starts[n]: float(row[n]) for n in np.flatnonzero(row)})
        for tag_id, trend, row in zip(tags.tolist(), trends.tolist(), shares, strict=True)
    }


def _periods(days: Floats) -> tuple[list[date], Ids]:
    """The shortest calendar periods of which few enough hold a post, and the one for each post."""
    dates = days.astype(np.int64).astype("datetime64[D]")
    for unit in _PERIODS:
        starts, period = np.unique(dates.astype(f"datetime64[{unit}]"), return_inverse=True)
        if len(starts) <= MAX_PERIODS:
            break
    return list(starts.astype("datetime64[D]").tolist()), period


def _trends(tag: Ids, post: Ids, days: Floats) -> Floats:
    """A two-proportion z-test of the latest third of the posts, in whole days, against the rest."""
    distinct, counts = np.unique(days, return_counts=True)
    from_then_on = np.cumsum(counts[::-1])[::-1] / len(days)
    recent: NDArray[np.bool_] = days >= distinct[np.abs(from_then_on - _RECENT_SHARE).argmin()]
    late, early = recent.sum(), (~recent).sum()
    total, lately = np.bincount(tag), np.bincount(tag, recent[post])
    if not early:
        return np.zeros(len(total))
    overall = total / len(days)
    error = np.sqrt(overall * (1 - overall) * (1 / late + 1 / early) + 1e-12)
    # A single use is no trend.
    return np.asarray((lately / late - (total - lately) / early) / error * (total > 1))
