import sys
from typing import NoReturn

from tqdm import tqdm


class ProgressBar:
    """One bar for each stage in turn, on standard error."""

    def __init__(self) -> None:
        self._stage = ""
        self._bar: tqdm[NoReturn] | None = None

    def show(self, stage: str, done: int, total: int, *, unit: str = "file") -> None:
        if self._bar is None or stage != self._stage:
            self.close()
            self._stage = stage
            self._bar = tqdm(
                desc=stage,
                initial=done,
                total=total,
                unit=unit,
                unit_scale=unit == "B",
                # A log file keeps every redraw.
                mininterval=0.1 if sys.stderr.isatty() else 5,
            )
        self._bar.total = total
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
