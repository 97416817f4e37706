"""The input of training: labelled frames, held-out frames and the sources of unlabelled frames."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from posessl.media.frame_source import FrameSource
from posessl.media.images import convert_channels
from posessl.metrics.accuracy import PckRule
from posessl.structures.frames import FrameRecord
from posessl.structures.labels import Label, Visibility


@dataclass(frozen=True)
class LabelledFrame:
    """A frame and its label."""

    frame: FrameRecord
    label: Label

    @property
    def has_position(self) -> bool:
        """Whether the label gives the position of at least one keypoint."""
        return bool((self.label.visibility >= Visibility.OCCLUDED).any())


@dataclass(frozen=True)
class UnlabelledRecording:
    """A video, an image sequence or a region of a video, from which unlabelled frames can be decoded."""

    id: str
    fingerprint: str
    """The fingerprint of its media file, which all regions of that file have in common."""
    frame_count: int
    is_video: bool
    is_available: Callable[[], bool]
    """Returns whether the file exists and is unchanged."""
    open: Callable[[], FrameSource]
    """Opens the file, or raises `InputError`."""


@dataclass(frozen=True)
class UnlabelledSources:
    """Where unlabelled frames come from, and which frames they must not resemble."""

    still_frames: list[FrameRecord]
    """Stored images that have no label."""
    recordings: list[UnlabelledRecording]
    focus_fingerprints: set[str]
    """The fingerprints of the media that the run adapts to. Those media supply half of the pool."""
    excluded_frames: list[FrameRecord]
    """The validation, test and holdout frames. The pool excludes them, their neighbors and their near duplicates."""


@dataclass(frozen=True)
class TrainingData:
    """Everything that a run learns from and is measured on."""

    labels: list[LabelledFrame]
    """The labels to train on, each once."""
    oversampled_labels: list[LabelledFrame]
    """The same labels, each repeated in proportion to the probability of drawing it."""
    holdout: list[LabelledFrame]
    """The check frames, on which the error is measured and the radius is calibrated before they are trained on."""
    is_holdout_probe: bool
    """Whether `holdout` is only some of a new rig's labels, which can widen the radius but are not typical frames."""
    unlabelled: UnlabelledSources
    read_image: Callable[[FrameRecord], np.ndarray]
    """Returns the uint8 pixels, (height, width, channels), of a labelled, still or excluded frame."""
    recording_names: Mapping[str, str]
    """The display name of each recording, by its id."""
    pck_rule: PckRule
    no_calibration_reason: str
    """What to tell the user if `holdout` is too small to calibrate the radius."""

    def read_images(self, labelled_frames: Iterable[LabelledFrame], grayscale: bool) -> Iterator[np.ndarray]:
        """Yield each frame's pixels, with one channel if `grayscale` and otherwise with three."""
        for labelled in labelled_frames:
            yield convert_channels(self.read_image(labelled.frame), grayscale)


def stack_points(labelled_frames: Sequence[LabelledFrame]) -> np.ndarray:
    """Return the labels' points, (frames, animals, keypoints, 2)."""
    return np.stack([labelled.label.points for labelled in labelled_frames])


def stack_visibility(labelled_frames: Sequence[LabelledFrame]) -> np.ndarray:
    """Return the labels' visibility, (frames, animals, keypoints)."""
    return np.stack([labelled.label.visibility for labelled in labelled_frames])
