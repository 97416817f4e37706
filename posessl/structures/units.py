"""Physical units of length and time."""

from dataclasses import dataclass
from typing import Literal

LengthUnit = Literal["µm", "mm", "cm", "m"]
METERS_PER_UNIT: dict[str, float] = {"µm": 1e-6, "mm": 1e-3, "cm": 1e-2, "m": 1.0}


@dataclass(frozen=True)
class Units:
    """The physical size of a pixel and the rate of the frames. Positions themselves always stay in pixels.

    Attributes:
        pixel_size: The side of one pixel in `unit`, or 0 if it is unknown.
        unit: A `LengthUnit`, or "" if it is unknown.
        frame_rate: Frames per second, or 0 if it is unknown.
        rate_corrected: Whether a person supplied `frame_rate` to replace the video's own.
    """

    pixel_size: float = 0.0
    unit: str = ""
    frame_rate: float = 0.0
    rate_corrected: bool = False

    @property
    def is_user_defined(self) -> bool:
        """Whether a person supplied the pixel size or the frame rate."""
        return bool(self.pixel_size or self.rate_corrected)
