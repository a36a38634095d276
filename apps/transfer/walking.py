"""Finding the files under the paths that a person names. No Django here."""

import mimetypes
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

_CLUTTER = {"@eadir", "desktop.ini", "thumbs.db", "__macosx"}
_SIDECARS = {".aae", ".xmp"}


@dataclass(frozen=True)
class SourceFile:
    path: Path
    label: str
    """The path from the folder that was named, fit to store and to print."""

    @property
    def is_video(self) -> bool:
        return (mimetypes.guess_type(self.path.name)[0] or "").startswith("video/")

    @property
    def is_sidecar(self) -> bool:
        return self.path.suffix.lower() in _SIDECARS


def walk(roots: Iterable[Path], *, never: Path) -> Iterator[SourceFile]:
    """Yield files in name order, leaving out what operating systems scatter among them.

    Nothing under `never` is yielded, however it is reached.
    A folder that cannot be listed is yielded too, so that opening it fails and is reported.
    """
    visited: set[Path] = set()

    def descend(path: Path, label: Path) -> Iterator[SourceFile]:
        if Path(os.path.realpath(path)).is_relative_to(never):
            return
        try:
            names = sorted(entry.name for entry in path.iterdir())
        except OSError:
            # File names are bytes, and old disks hold some that are not UTF-8.
            yield SourceFile(path, os.fsencode(label).decode(errors="replace"))
            return
        if path.resolve() in visited:  # Symbolic links can form a loop.
            return
        visited.add(path.resolve())
        for name in names:
            if not name.startswith(".") and name.lower() not in _CLUTTER:
                yield from descend(path / name, label / name)

    for root in roots:
        yield from descend(root, Path(root.name))
