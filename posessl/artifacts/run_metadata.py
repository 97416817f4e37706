"""The schemas of a run's JSON files: the `RunSpec` that it starts from and the `RunMetadata` that it ends with."""

from typing import Annotated

from pydantic import Field

from posessl.artifacts.json_files import AliasedModel, StoredModel, stored_as
from posessl.geometry.crops import CropGeometry
from posessl.metrics.accuracy import Accuracy
from posessl.recipes.keypoints import KeypointRecipe, NetworkConfig
from posessl.structures.frames import FrameRecord, get_media_fingerprint
from posessl.structures.skeleton import Skeleton
from posessl.tracking.identity_classifier import IdentityClassifier


class FrameSet(AliasedModel):
    """Frames that a run was trained on, identified both by their pixels and by their index in a video."""

    digests: set[str] = set()
    frame_indices: Annotated[dict[str, set[int]], stored_as("numbers")] = {}
    """The indices of the frames, by media fingerprint."""

    def add(self, frame: FrameRecord) -> None:
        """Add `frame` by its digest and, if it is known, by its frame index."""
        self.digests.add(frame.digest)
        if frame.recording_id and frame.frame_index is not None:
            fingerprint = get_media_fingerprint(frame.recording_id)
            self.frame_indices.setdefault(fingerprint, set()).add(frame.frame_index)

    def __contains__(self, frame: FrameRecord) -> bool:
        if frame.digest in self.digests:
            return True
        return frame.frame_index in self.frame_indices.get(get_media_fingerprint(frame.recording_id), ())


class HoldoutResult(StoredModel):
    """The accuracy and the radius calibration on the held-out frames, measured before any network trained on them."""

    accuracy: Accuracy
    errors: dict[str, float | None]
    """The mean error in pixels of each held-out frame, by its digest."""
    progress: float
    """The fraction of the training budget that had been spent at the time of the measurement."""
    scores: list[list[float | None]]
    """The conformal scores, (frames, points): each error divided by the model's error scale."""
    radius_factor: float | None
    """The factor from error scale to radius, or None if there are too few scores."""


class DistillationResult(StoredModel):
    """How the student compares with the ensemble that taught it."""

    radius_factor: float | None
    steps: int
    error_ratio: float
    """The student's error divided by the ensemble's, estimated on frames that the student was not trained on."""
    is_default: bool
    """Whether inference uses the student unless the ensemble is requested."""

    @property
    def verdict(self) -> str:
        """A sentence on which model is the default, and why. It is stored in `RunMetadata.choices`."""
        comparison = f"The student's error is an estimated {self.error_ratio:.2f} times the ensemble's"
        if self.is_default:
            return f"{comparison}, so it labels by default."
        return f"{comparison}, so the slower ensemble labels."


class RunMetadata(StoredModel):
    """The contents of `run.json`: all that is known of a finished run except its weights."""

    id: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    software_version: str
    recipe: KeypointRecipe
    skeleton: Skeleton
    keypoint_ids: list[int]
    revision_id: Annotated[int, stored_as("revision")]
    """The label store's latest revision when the run started."""
    network: NetworkConfig
    """The recipe's network, with its automatic values resolved."""
    crop_geometry: Annotated[CropGeometry, stored_as("framing")]
    choices: list[str]
    """Sentences that describe what was chosen from the data."""
    steps: int
    seconds: float
    labelled_frames: Annotated[FrameSet, stored_as("labelled")]
    """The labelled frames that this run or one of its ancestors was trained on."""
    unlabelled_frames: Annotated[FrameSet, stored_as("unlabelled")]
    """The unlabelled frames that this run or one of its ancestors was trained on."""
    holdout: Annotated[HoldoutResult | None, stored_as("check")]
    student: DistillationResult | None = None
    appearance_features: Annotated[list[list[float]], stored_as("looks")] = []
    """One vector for each labelled frame, against which a recording's domain shift is measured."""
    identity_classifier: Annotated[IdentityClassifier | None, stored_as("namer")] = None
    """Present if there are several animals that differ in appearance."""
    started_from: str | None = None
    inherited_holdout: Annotated[HoldoutResult | None, stored_as("inherited")] = None
    """An ancestor's result, which is used if too few held-out frames were new to all ancestors."""

    @property
    def calibration(self) -> HoldoutResult | None:
        """The holdout result that calibrates the radius: the run's own if it has a factor, or else the inherited."""
        if self.holdout and self.holdout.radius_factor:
            return self.holdout
        return self.inherited_holdout or self.holdout

    @property
    def radius_factor(self) -> float | None:
        """The ensemble's factor from error scale to radius, or None if it is not calibrated."""
        return self.calibration.radius_factor if self.calibration else None

    @property
    def default_student(self) -> DistillationResult | None:
        """The student, if it is the run's default model."""
        return self.student if self.student and self.student.is_default else None

    def was_trained_on(self, frame: FrameRecord) -> bool:
        """Return whether this run or an ancestor was trained on `frame`, with or without a label."""
        return frame in self.labelled_frames or frame in self.unlabelled_frames


class ParentRun(AliasedModel):
    """The run or model file whose weights initialize a new run."""

    name: str
    directory: Annotated[str, stored_as("folder")]
    """The directory of its weights, relative to the project's directory."""
    metadata: Annotated[RunMetadata, stored_as("record")]
    keypoint_indices: Annotated[list[int | None], stored_as("rows")]
    """The index in the parent's output of each of the project's keypoints; None for one that it lacks."""
    is_same_project: Annotated[bool, stored_as("own")]
    """Whether it is a run of this project, and so was trained on the same rigs."""

    @property
    def student(self) -> DistillationResult | None:
        """The parent's student, if it is the parent's default model."""
        return self.metadata.default_student


class RunSpec(StoredModel):
    """The contents of `start.json`: a run's inputs. A resumed run uses these, even if the project has changed."""

    id: str
    recipe: KeypointRecipe
    skeleton: Skeleton
    keypoint_ids: list[int]
    revision_id: Annotated[int, stored_as("revision")]
    frames: list[FrameRecord]
    media_fingerprints: Annotated[list[str], stored_as("media")]
    parent: ParentRun | None = None
    focus_fingerprints: Annotated[list[str], stored_as("focus")] = []
    """The fingerprints of the media that the run adapts to."""
    name: str | None = None
    on_cpu: bool | None = None
    """Whether the run started on a CPU. It is None until torch has loaded."""
