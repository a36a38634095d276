"""Profiles, tag suggestions and the feed, on a folder of the Tags layout."""

from pathlib import Path

from benchmarks.interests import feeds, profiles, suggestions
from benchmarks.interests.data import hide_last_fifth, load


def run(folder: Path) -> dict[str, float]:
    data = load(folder)
    if not hide_last_fifth(data.histories).hidden:
        return suggestions.figures(data)
    return profiles.figures(data) | suggestions.figures(data) | feeds.figures(data)
