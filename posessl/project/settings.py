"""The contents of `posessl.toml`."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import tomli_w
from pydantic import Field, PositiveFloat, ValidationError

from posessl.errors import InputError
from posessl.filesystem import check_format_version, read_text, write_text
from posessl.metrics.accuracy import PckRule
from posessl.project.recordings import MediaEntry, Recording, SettingsModel
from posessl.structures.skeleton import KeypointPair, Skeleton

FORMAT_VERSION = 1


class Keypoint(SettingsModel):
    """One keypoint of the project's skeleton."""

    id: int
    """Labels and runs refer to the id, so that the name can change."""
    name: str
    unique: bool = False
    """Whether the keypoint belongs to the scene rather than to each animal."""
    removed: bool = False
    """A removed keypoint keeps its id and its labels, which are restored if it is added again."""


class AnimalKind(SettingsModel):
    """A kind of animal, such as a COCO category, that has a subset of the project's keypoints."""

    name: str
    keypoint_ids: list[int]


class Settings(SettingsModel):
    """A project's skeleton, animals, media and choice of run."""

    format_version: int = FORMAT_VERSION
    active_run: str | None = None
    pinned: bool = False
    """Whether `active_run` stays active when another run is trained."""
    run_names: dict[str, str] = {}
    """The names that a user has given to runs, by the run's directory name."""
    animals: list[str] = []
    edges: list[KeypointPair] = []
    pairs: list[KeypointPair] | None = None
    """The confirmed left–right pairs, or None if nobody has confirmed them."""
    pck_reference: KeypointPair | None = None
    """The two keypoints whose distance is the unit of PCK."""
    pck_fraction: PositiveFloat = Field(default=0.2, alias="pck_share")
    """The fraction of the reference distance within which a prediction is correct."""
    keypoints: list[Keypoint] = []
    kinds: dict[str, AnimalKind] = {}
    """Each animal's kind, by the animal's name, if the animals differ in their keypoints."""
    media: list[MediaEntry] = []

    @property
    def active_keypoints(self) -> list[Keypoint]:
        """The keypoints that are not removed."""
        return [keypoint for keypoint in self.keypoints if not keypoint.removed]

    @property
    def keypoint_ids(self) -> list[int]:
        """The ids of the active keypoints, in the skeleton's order."""
        return [keypoint.id for keypoint in self.active_keypoints]

    @property
    def keypoint_names_by_id(self) -> dict[int, str]:
        """The names of the active keypoints, in the skeleton's order."""
        return dict(zip(self.keypoint_ids, self.skeleton.keypoints, strict=True))

    @property
    def skeleton(self) -> Skeleton:
        """The skeleton of the active keypoints."""
        keypoints = self.active_keypoints
        return Skeleton(
            keypoints=tuple(keypoint.name for keypoint in keypoints),
            edges=tuple(self.edges),
            pairs=None if self.pairs is None else tuple(self.pairs),
            unique=tuple(keypoint.name for keypoint in keypoints if keypoint.unique),
        )

    @property
    def pck_rule(self) -> PckRule:
        """The threshold within which PCK counts a keypoint as correct."""
        return PckRule(self.pck_reference, self.pck_fraction)

    @property
    def recordings(self) -> list[Recording]:
        """The recordings of all media."""
        return [recording for entry in self.media for recording in entry.recordings]

    def get_subskeleton(self, keypoint_ids: list[int]) -> Skeleton:
        """Return the skeleton of those `keypoint_ids` that are active, with the edges among them."""
        names_by_id = self.keypoint_names_by_id
        names = tuple(names_by_id[keypoint_id] for keypoint_id in keypoint_ids if keypoint_id in names_by_id)
        return Skeleton(names, tuple(edge for edge in self.edges if set(edge) <= set(names)))

    def get_recording_names(self) -> dict[str, str]:
        """Return a display name for each recording id: the shortest unique path suffix, then the region's name."""
        path_parts = {entry.fingerprint: entry.path.split("/") for entry in self.media}
        max_depth = max(map(len, path_parts.values()), default=0)
        media_names: dict[str, str] = {}
        for depth in range(1, max_depth + 1):
            suffixes = {fingerprint: "/".join(parts[-depth:]) for fingerprint, parts in path_parts.items()}
            suffix_counts = Counter(suffixes.values())
            for fingerprint, suffix in suffixes.items():
                if suffix_counts[suffix] == 1 or depth == len(path_parts[fingerprint]):
                    media_names.setdefault(fingerprint, suffix)
        return {
            recording.id: recording.append_region(media_names[recording.entry.fingerprint], ", ")
            for recording in self.recordings
        }

    def get_animal_indices(self, animal_names: Sequence[str]) -> list[int]:
        """Return the project's index of each animal of another source. A single animal matches under any name."""
        if len(self.animals) == len(animal_names) == 1:
            return [0]
        for name in animal_names:
            if name not in self.animals:
                raise InputError(f"Unknown animal {name!r}. The project's animals are: {', '.join(self.animals)}.")
        return [self.animals.index(name) for name in animal_names]

    def add_keypoints(self, names: Iterable[str], unique: Iterable[str] = ()) -> None:
        """Add the keypoints whose names are new, and restore those that were removed.

        Args:
            names: The keypoint names, which are compared without regard to case.
            unique: The names of the keypoints that belong to the scene.
        """
        for name in names:
            matches = [keypoint for keypoint in self.keypoints if keypoint.name.casefold() == name.casefold()]
            if not matches:
                self.keypoints.append(Keypoint(id=self.get_unused_keypoint_id(), name=name, unique=name in unique))
            elif all(keypoint.removed for keypoint in matches):
                matches[-1].removed = False

    def get_unused_keypoint_id(self) -> int:
        """Return an id that no keypoint has, removed keypoints included."""
        return max((keypoint.id for keypoint in self.keypoints), default=0) + 1


_parse_toml = lru_cache(2)(tomllib.loads)
"""Cached, because the review app reads the settings for each request and a thousand media entries parse slowly."""


def read_settings(path: Path) -> Settings:
    """Read and validate a `posessl.toml`."""
    try:
        document = _parse_toml(read_text(path))
        check_format_version(path, document.get("format_version"), FORMAT_VERSION)
        settings = Settings.model_validate(document)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        first_error = error.errors()[0]
        key = ".".join(map(str, first_error["loc"]))
        message = first_error["msg"].removeprefix("Value error, ")
        raise InputError(f"{path}, at {key}: {message}.") from error
    _validate_keypoints(settings, path)
    return settings


def write_settings(path: Path, settings: Settings) -> None:
    """Validate `settings` and write the values that differ from their defaults to `path`."""
    _validate_keypoints(settings, path)
    document = {"format_version": FORMAT_VERSION, **settings.model_dump(exclude_defaults=True)}
    write_text(path, tomli_w.dumps(document))


def _validate_keypoints(settings: Settings, path: Path) -> None:
    try:
        # Building the skeleton validates the names, the edges and the pairs.
        settings.skeleton.get_indices(settings.pck_reference or ())
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    if len({keypoint.id for keypoint in settings.keypoints}) < len(settings.keypoints):
        raise InputError(f"{path}: two keypoints have the same id. Give a new keypoint a new id.")
