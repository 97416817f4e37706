"""The in-memory form of every pose file format. A table holds labels, predictions or both."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike

from posessl.errors import InputError
from posessl.structures.labels import Label, Source, Visibility
from posessl.structures.predictions import Predictions
from posessl.structures.skeleton import Skeleton
from posessl.structures.units import Units

MAX_POINTS = 200_000_000
"""The limit on frames × animals × keypoints in one table: a day at 60 Hz of 4 animals with 9 keypoints."""
MAX_COORDINATE = 1e6
"""The largest plausible magnitude of a coordinate, in pixels."""
DEFAULT_FRAME_RATE = 30
"""The frames per second that are assumed for a table without timestamps."""

_MAX_NAMES_IN_MESSAGE = 20


@dataclass(frozen=True)
class Origin:
    """What a table was computed from. Two results are the same only if `run_id` and `media_fingerprint` match.

    Attributes:
        media: The path of the video or the image directory.
        media_fingerprint: The fingerprint of that media's content.
        run: The name of the training run.
        run_id: The unique id of that run.
        model: Which of the run's models made the predictions.
        region: The name of the region of the video, or "" for the whole frame.
        edition: A hash of the corrections, names and units with which a result was written.
    """

    media: str = ""
    media_fingerprint: str = ""
    run: str = ""
    run_id: str = ""
    model: str = ""
    region: str = ""
    edition: str = ""


@dataclass(frozen=True)
class PoseTable:
    """Poses with one row for each of some frames of a video or, with `files`, for each of some images.

    Where the source is a person, a keypoint with no position is absent, and one with confidence 0 is occluded.

    Attributes:
        predictions: The positions, confidences and radii, whether they come from a model or from a person.
        source: (rows, animals, keypoints) of `Source`.
        skeleton: The keypoints.
        animals: The animals' names.
        origin: What the table was computed from.
        timestamps: (rows,), in seconds, if they are known. `times` always has a value.
        timestamps_assumed: Whether `timestamps` were computed from a frame rate and not read from the video.
        files: The name of each row's image, or None for a video.
        smoothed: The smoothed pose array, if smoothing was requested.
        sparse_frame_indices: The rows' frame indices in ascending order, or None if every frame has a row.
        video: Where the video was found.
        paths: Where each row's image was found.
        load_image: Returns a row's pixels, if they are not those of `video` or `paths`.
        image_sizes: The (width, height) of each row's image.
        authors: The author of each row's label.
        is_training_set: Whether the table is meant for training, even if every frame of its video has a label.
        animal_types: If animals differ in their keypoints: for each animal's name, its type's name and skeleton.
        skipped: (rows,) mask of the frames that were excluded from prediction.
        units: The pixel size and the frame rate.
        identity_uncertainty: (rows, animals), from 0 to 1, if a run has assigned poses to several animals.
        error_scale: (rows, animals, keypoints): the radius before calibration, in pixels. Only a project's stored
            predictions have it.
    """

    predictions: Predictions
    source: np.ndarray
    skeleton: Skeleton
    animals: tuple[str, ...]
    origin: Origin = Origin()
    timestamps: np.ndarray | None = None
    timestamps_assumed: bool = False
    files: list[str] | None = None
    smoothed: np.ndarray | None = None
    sparse_frame_indices: np.ndarray | None = None
    video: Path | None = None
    paths: list[Path | None] | None = None
    load_image: Callable[[int], np.ndarray] | None = None
    image_sizes: list[tuple[int, int]] | None = None
    authors: list[str] | None = None
    is_training_set: bool = False
    animal_types: dict[str, tuple[str, Skeleton]] = field(default_factory=dict)
    skipped: np.ndarray | None = None
    units: Units = Units()
    identity_uncertainty: np.ndarray | None = None
    error_scale: np.ndarray | None = None

    @staticmethod
    def create_empty(
        row_count: int, skeleton: Skeleton, animals: tuple[str, ...], dtype: DTypeLike = np.float64
    ) -> PoseTable:
        """Create a table in which no keypoint has a position or a source."""
        shape = _validate_shape(row_count, skeleton, animals)
        return PoseTable(Predictions.create_empty(*shape, dtype), np.zeros(shape, np.uint8), skeleton, animals)

    @staticmethod
    def from_predictions(
        points: np.ndarray, confidence: np.ndarray, skeleton: Skeleton, animals: tuple[str, ...]
    ) -> PoseTable:
        """Create a table from a model's pose array and confidences. The table may share memory with the arguments."""
        shape = _validate_shape(len(points), skeleton, animals)
        dtype = np.result_type(points, np.float32)
        if points.shape != (*shape, 2) or confidence.shape != shape:
            raise ValueError("its points, scores and names differ in number")
        predictions = Predictions(
            points=mask_partial_points(points.astype(dtype, copy=False)),
            confidence=confidence.astype(dtype, copy=False),
            disagreement=np.full(shape, np.nan, np.float32),
            radius=np.full(shape, np.nan, np.float32),
        )
        return PoseTable(predictions, predictions.sources, skeleton, animals)

    @staticmethod
    def from_labels(labels: list[Label], skeleton: Skeleton, animals: tuple[str, ...]) -> PoseTable:
        """Create a table with one row for each label."""
        table = PoseTable.create_empty(len(labels), skeleton, animals, np.float32)
        for row, label in enumerate(labels):
            table.predictions.points[row] = label.points
            table.predictions.confidence[row] = label.visibility == Visibility.VISIBLE
            table.source[row] = label.sources
        return table

    def __len__(self) -> int:
        return len(self.source)

    @property
    def frame_indices(self) -> np.ndarray:
        """The frame index of each row."""
        return np.arange(len(self)) if self.sparse_frame_indices is None else self.sparse_frame_indices

    @property
    def times(self) -> np.ndarray:
        """The time of each row in seconds: `timestamps` or, without them, the times at `DEFAULT_FRAME_RATE`."""
        return self.frame_indices / DEFAULT_FRAME_RATE if self.timestamps is None else self.timestamps

    @property
    def has_measured_timestamps(self) -> bool:
        """Whether the table has `timestamps`, and they are not assumed."""
        return self.timestamps is not None and not self.timestamps_assumed

    @property
    def is_labelled(self) -> np.ndarray:
        """A (rows, animals, keypoints) mask of the keypoints that a person placed or accepted."""
        return self.source >= Source.ACCEPTED

    @property
    def is_predicted(self) -> np.ndarray:
        """A (rows, animals, keypoints) mask of the keypoints whose source is a model."""
        return self.source == Source.MODEL

    @property
    def stem(self) -> str:
        """The media's name without a suffix, followed by the region's. The path may be a Windows or a POSIX one."""
        name = self.origin.media.replace("\\", "/").rstrip("/").rpartition("/")[2]
        if self.files is None:
            name = Path(name).stem
        name = name.strip(". ") or "poses"
        return f"{name}.{self.origin.region}" if self.origin.region else name

    @property
    def image_names(self) -> list[str]:
        """The name of each row's image. A video's frames are named as DeepLabCut names them."""
        if self.files is not None:
            return self.files
        stem = self.stem
        return [f"labeled-data/{stem}/img{frame_index:06}.png" for frame_index in self.frame_indices]

    def get_visibility(self, rows: int | slice | list[int] | np.ndarray = slice(None)) -> np.ndarray:
        """Return the `Visibility` of each keypoint in `rows`. A keypoint that no person determined is unlabelled."""
        has_position = np.isfinite(self.predictions.points[rows]).all(-1)
        if_positioned = np.where(self.predictions.confidence[rows] == 0, Visibility.OCCLUDED, Visibility.VISIBLE)
        visibility = np.where(has_position, if_positioned, Visibility.ABSENT)
        return np.where(self.source[rows] >= Source.ACCEPTED, visibility, Visibility.UNLABELLED)

    def get_label(self, row: int) -> Label:
        """Return the label in `row`, without the model's predictions."""
        return Label.from_arrays(self.predictions.points[row], self.get_visibility(row), self.source[row])

    def to_dense(self, min_frame_count: int = 0) -> PoseTable:
        """Return a table with a row for every frame up to the last row's, and with at least `min_frame_count` rows."""
        frame_indices = self.frame_indices
        frame_count = max(min_frame_count, int(frame_indices[-1]) + 1 if len(frame_indices) else 0)
        if self.files is not None or frame_count == len(self):
            return replace(self, sparse_frame_indices=None)
        dense = PoseTable.create_empty(frame_count, self.skeleton, self.animals, self.predictions.points.dtype)
        dense.predictions.set_rows(frame_indices, self.predictions)
        dense.source[frame_indices] = self.source
        timestamps = None
        if self.timestamps is not None:
            timestamps = _interpolate_timestamps(self.timestamps, frame_indices, frame_count)
        return replace(
            self,
            predictions=dense.predictions,
            source=dense.source,
            timestamps=timestamps,
            timestamps_assumed=True,
            sparse_frame_indices=None,
            load_image=None,
            smoothed=None,
            skipped=None,
            identity_uncertainty=None,
            error_scale=None,
        )


@dataclass(frozen=True)
class FileContents:
    """What the reader of a file format returns.

    Attributes:
        tables: One table for each video or set of images.
        videos: The videos that came with the tables.
        warnings: What the reader could not import, and why.
    """

    tables: list[PoseTable]
    videos: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_table_size(row_count: int, animal_count: int, keypoint_count: int) -> None:
    """Raise `InputError` if a table of this shape would exceed `MAX_POINTS`."""
    if row_count * animal_count * keypoint_count > MAX_POINTS:
        raise InputError(
            f"{row_count:,} frames of {animal_count:,} animals or tracks with {keypoint_count} keypoints are over the "
            f"limit of {MAX_POINTS:,} points in one table."
        )


def mask_partial_points(points: np.ndarray) -> np.ndarray:
    """Return `points`, (..., 2), with both coordinates NaN wherever either is not finite."""
    is_finite = np.isfinite(points)
    if is_finite.all():
        return points
    return np.where((is_finite[..., 0] & is_finite[..., 1])[..., None], points, np.nan)


def _validate_shape(row_count: int, skeleton: Skeleton, animals: tuple[str, ...]) -> tuple[int, int, int]:
    """Return the shape (rows, animals, keypoints) of a new table, after checking its size and the animals' names."""
    shape = (row_count, len(animals), len(skeleton.keypoints))
    check_table_size(*shape)
    if len(set(animals)) < len(animals):
        names = ", ".join(animals[:_MAX_NAMES_IN_MESSAGE])
        raise InputError(f"Two animals have the same name, among {names}. Rename one.")
    return shape


def _interpolate_timestamps(timestamps: np.ndarray, frame_indices: np.ndarray, frame_count: int) -> np.ndarray:
    """Return a timestamp for every frame: interpolated between `frame_indices`, and at the mean rate beyond them."""
    interval = np.ptp(timestamps) / np.ptp(frame_indices) if len(frame_indices) > 1 else 1 / DEFAULT_FRAME_RATE
    all_indices = np.arange(frame_count)
    return all_indices * interval + np.interp(all_indices, frame_indices, timestamps - frame_indices * interval)
