import os
import tempfile
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.files.storage import FileSystemStorage

UNFINISHED_FOLDER = "unfinished"


class AtomicFileStorage(FileSystemStorage):
    """Like an object store, shows a file whole or not at all.

    Django's storage writes in place, so a crash would leave half a photo under the name of the
    whole one.
    """

    def __init__(self, *, durable: bool = True, **options: Any) -> None:
        super().__init__(allow_overwrite=True, **options)
        self._durable = durable

    def _save(self, name: str, content: "File[bytes]") -> str:
        target, unfinished = Path(self.path(name)), Path(self.path(UNFINISHED_FOLDER))
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.mkdir(exist_ok=True)
        descriptor, partial = tempfile.mkstemp(dir=unfinished)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.writelines(content.chunks())
                if self._durable:
                    file.flush()
                    os.fsync(descriptor)
            Path(partial).replace(target)
        finally:
            Path(partial).unlink(missing_ok=True)
        return name
