"""The protocol through which long operations report progress to a front end."""

from typing import Protocol


class Reporter(Protocol):
    """Receives messages and progress. Users pass their own as `report`, so these names are public."""

    def say(self, text: str) -> None:
        """Show one line that should stay visible after the operation ends."""

    def advance(self, stage: str, share: float, note: str = "") -> None:
        """Report that the fraction `share` of `stage` is complete, from 0 to 1, with an optional `note`."""


class SilentReporter:
    """A reporter that discards everything."""

    def say(self, text: str) -> None:
        """Discard a message."""

    def advance(self, stage: str, share: float, note: str = "") -> None:
        """Discard a progress update."""


SILENT_REPORTER: Reporter = SilentReporter()
