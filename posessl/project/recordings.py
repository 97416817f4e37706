"""A project's media entries, the setup of each (regions, skipped times, units), and their recordings."""

import hashlib
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, field_validator, model_validator

from posessl.errors import InputError
from posessl.media.selection import Box, Selection, SkipRange, parse_range
from posessl.structures.units import LengthUnit

MAX_REGIONS = 100
SETUP_KEYS = ("regions", "skip", "scale", "rate")
"""The keys of `Setup`, as `posessl.toml` spells them."""

_REGION_NAME_PATTERN = r"\w([\w -]{0,38}\w)?"
_RegionSide = Annotated[int, Field(ge=16)]


class SettingsModel(BaseModel):
    """The base of every table in `posessl.toml`. A field's alias, if it has one, is its key in the file."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, serialize_by_alias=True)


class Scale(SettingsModel):
    """A line of known length in a frame.

    Attributes:
        ends: The line's two end points, each (x, y) in pixels.
        length: The line's real length, in `unit`.
        unit: The unit of `length`.
    """

    ends: tuple[tuple[float, float], tuple[float, float]]
    length: PositiveFloat
    unit: LengthUnit

    @property
    def pixel_size(self) -> float:
        """The length of one pixel, in `unit`."""
        return self.length / math.dist(*self.ends)

    @model_validator(mode="after")
    def _validate_ends(self) -> Self:
        if math.dist(*self.ends) < 1:
            raise ValueError("a scale's two points must be at least 1 pixel apart")
        return self


class Setup(SettingsModel):
    """What a user has specified about one video or image directory.

    Attributes:
        regions: Boxes (left, top, width, height) in pixels, by name. Each is a recording of its own.
        skip: Ranges of frames or times to exclude, such as "1800-3599" or "1:00-2:00".
        scale: The line that converts pixels to a real unit.
        rate: The true frame rate in Hz, if the file's is wrong.
    """

    regions: dict[str, tuple[NonNegativeInt, NonNegativeInt, _RegionSide, _RegionSide]] = Field(
        default={}, max_length=MAX_REGIONS
    )
    skip: list[str] = []
    scale: Scale | None = None
    rate: Annotated[float, Field(ge=1e-6, le=1e7)] | None = None

    def copy_from(self, source: Setup, keys: Collection[str]) -> None:
        """Overwrite the values that `keys`, a subset of `SETUP_KEYS`, names with those of `source`."""
        if "regions" in keys:
            self.regions = source.regions
        if "skip" in keys:
            self.skip = source.skip
        if "scale" in keys:
            self.scale = source.scale
        if "rate" in keys:
            self.rate = source.rate

    @field_validator("regions")
    @classmethod
    def _validate_region_names(cls, regions: dict[str, object]) -> dict[str, object]:
        """Require names that can be part of a file name, also on a case-insensitive file system."""
        for name in regions:
            if not re.fullmatch(_REGION_NAME_PATTERN, name):
                raise ValueError(
                    f"a region's name must have up to 40 letters, digits, spaces and hyphens; got {name!r}"
                )
        if len({name.casefold() for name in regions}) < len(regions):
            raise ValueError("two regions have the same name")
        return regions

    @field_validator("skip")
    @classmethod
    def _validate_skip_ranges(cls, skip: list[str]) -> list[str]:
        try:
            for text in skip:
                parse_range(text)
        except InputError as error:
            raise ValueError(str(error).rstrip(".")) from error
        return skip


class _MediaFile(SettingsModel):
    """The fields that identify a media file. They are in a base class so that `posessl.toml` lists them first."""

    path: str
    """Relative to the project directory. It stays valid when the project and the media are moved together."""
    absolute_path: str
    """It stays valid when only the project is moved."""
    depth: NonNegativeInt = 0
    """How many directories deep the file was in the tree that was added. Result paths keep those directories,
    whatever is added later."""
    fingerprint: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    frame_count: int = Field(alias="frames")
    is_video: bool = True


class MediaEntry(Setup, _MediaFile):
    """One video, image directory or image stack of a project, with its setup."""

    @property
    def setup_values(self) -> dict[str, object]:
        """The setup values that are not empty, by their keys in `SETUP_KEYS`."""
        values = {"regions": self.regions, "skip": self.skip, "scale": self.scale, "rate": self.rate}
        return {key: value for key, value in values.items() if value}

    @property
    def recordings(self) -> list[Recording]:
        """One recording for each region, or a single one if there are no regions."""
        if not self.regions:
            return [Recording(self)]
        return [Recording(self, region) for region in self.regions]


@dataclass(frozen=True, eq=False)
class Recording:
    """A media entry or, if it has regions, one region. It has the entry's frame indices and pixel coordinates."""

    entry: MediaEntry
    region: str = ""

    @property
    def id(self) -> str:
        """The id under which the label store lists this recording's frames. It starts with the media fingerprint."""
        if not self.region:
            return self.entry.fingerprint
        return self.entry.fingerprint + _hash_text(f"('{self.region}', {_format_box(self.selection.box)})")

    @property
    def selection(self) -> Selection:
        """The recording's box and skipped ranges."""
        return Selection(self.entry.regions.get(self.region), tuple(self.entry.skip))

    @property
    def prediction_key(self) -> str:
        """The key under which predictions are stored. Another region or other skipped ranges give another key."""
        prefix = self.entry.fingerprint[:16]
        if not self.region and not self.entry.skip:
            return prefix
        box = _format_box(self.selection.box)
        ranges = ", ".join(_format_skip_range(parse_range(text)) for text in self.entry.skip)
        suffix = _hash_text(f"('{self.region}', {box}, [{ranges}])")
        return f"{prefix}-{suffix}"

    def append_region(self, name: str, separator: str = ".") -> str:
        """Return `name` followed by `separator` and the region's name, or `name` alone if there is no region."""
        return f"{name}{separator}{self.region}" if self.region else name


# The strings below are hashed into stored ids. Changing their format detaches labels and predictions from regions.


def _format_box(box: Box | None) -> str:
    if box is None:
        return "None"
    left, top, width, height = box
    return f"({left}, {top}, {width}, {height})"


def _format_skip_range(skip_range: SkipRange) -> str:
    return f"({skip_range.is_seconds}, {float(skip_range.first)}, {float(skip_range.last)})"


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
