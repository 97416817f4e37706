"""Progress on standard error: a bar on a terminal, and periodic lines in a log."""

import re
import sys
import time
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

LOG_INTERVAL_SECONDS = 15


def sanitize_text(text: str) -> str:
    """Replace the control characters and lone surrogates in `text`, so that a user's text can't control a terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


class TerminalReporter:
    """A `Reporter` that writes to standard error. As a context manager, it stops its progress bar on exit."""

    def __init__(self) -> None:
        self._progress_bar: Progress | None = None
        self._stage = ""
        self._last_log_time = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_progress_bar()

    def say(self, text: str) -> None:
        """Print `text` on a line of its own."""
        self._stop_progress_bar()
        print(sanitize_text(text), file=sys.stderr, flush=True)

    def advance(self, stage: str, share: float, note: str = "") -> None:
        """Show that the fraction `share` of `stage` is complete, followed by `note`."""
        if not sys.stderr.isatty():
            if time.monotonic() - self._last_log_time >= LOG_INTERVAL_SECONDS:
                self._last_log_time = time.monotonic()
                self.say(f"{stage}: {share:.0%} {note}")
            return
        if stage != self._stage or self._progress_bar is None:
            self._stop_progress_bar()
            self._stage = stage
            self._progress_bar = _start_progress_bar(sanitize_text(stage))
        self._progress_bar.update(self._progress_bar.task_ids[0], completed=share, note=note)

    def _stop_progress_bar(self) -> None:
        if self._progress_bar:
            self._progress_bar.stop()
        self._progress_bar = None


def _start_progress_bar(stage: str) -> Progress:
    from rich import progress
    from rich.console import Console

    progress_bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        progress.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        refresh_per_second=4,
    )
    progress_bar.add_task(stage, total=1, note="")
    progress_bar.start()
    return progress_bar
