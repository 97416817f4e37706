"""A reporter that records its calls."""

from dataclasses import dataclass, field


@dataclass
class RecordingReporter:
    """Records messages and progress, and optionally simulates Ctrl-C.

    Attributes:
        interrupt_at: The progress fraction from which `advance` raises `KeyboardInterrupt`. None never interrupts.
        stage: The only stage to interrupt. None interrupts any stage.
        messages: The text of each call to `say`.
        fractions: The progress fraction of each call to `advance`.
        notes: The note of each call to `advance`.
    """

    interrupt_at: float | None = None
    stage: str | None = None
    messages: list[str] = field(default_factory=list)
    fractions: list[float] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def say(self, text: str) -> None:
        """Record a message."""
        self.messages.append(text)

    def advance(self, stage: str, share: float, note: str = "") -> None:
        """Record a progress fraction, and raise `KeyboardInterrupt` if it has reached `interrupt_at`."""
        self.fractions.append(share)
        self.notes.append(note)
        if self.interrupt_at is not None and share >= self.interrupt_at and self.stage in (None, stage):
            raise KeyboardInterrupt
