"""From stored predictions to the results that users get: current keypoints, corrected identities, labels and units."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.geometry.matching import match_edited_label
from posessl.geometry.poses import compute_bbox_center
from posessl.io import hdf5
from posessl.project.directory import Project
from posessl.project.identities import compute_track_order, read_stored_poses
from posessl.project.label_store import IdentitySwap, Revision
from posessl.project.prediction_store import read_calibrated_predictions
from posessl.project.recordings import Recording, Scale
from posessl.project.runs import check_animal_count, get_keypoint_indices
from posessl.project.settings import Keypoint
from posessl.structures.frames import get_media_fingerprint
from posessl.structures.labels import Label, Visibility
from posessl.structures.pose_table import PoseTable
from posessl.structures.predictions import take_animals

SMOOTHED_EDITION_PREFIX = "smoothed-"
"""The prefix of the edition of a result with smoothed points."""


@dataclass(frozen=True)
class Corrections:
    """Applies a project's current settings, labels and identity swaps to a run's stored predictions.

    An instance reads the labels and the swaps once. In each method, `stored_path` is the file that
    `prediction_store.find_stored_predictions` returns for `recording`.

    Attributes:
        project: The project.
        bundle: The run that made the predictions.
        smooth: Whether a video's result also gets smoothed points.
    """

    project: Project
    bundle: ModelBundle
    smooth: bool = False

    def apply(self, recording: Recording, stored_path: Path) -> PoseTable:
        """Return the whole corrected result of `recording`."""
        table = next(self._correct_chunks(recording, stored_path, [slice(0, None)]))
        if self.smooth and table.timestamps is not None:
            from posessl.analysis.smoothing import smooth_predictions

            return replace(table, smoothed=smooth_predictions(table.predictions, table.timestamps))
        return table

    def write_result(self, recording: Recording, stored_path: Path, output_path: Path) -> None:
        """Write the corrected result to `output_path`, in chunks unless smoothing needs all of it in memory."""
        if self.smooth:
            hdf5.write_result(output_path, [self.apply(recording, stored_path)])
        else:
            chunk_slices = hdf5.read_chunk_slices(stored_path)
            hdf5.write_result(output_path, self._correct_chunks(recording, stored_path, chunk_slices))

    def read_tracks(self, recording: Recording, stored_path: Path, rows: slice) -> np.ndarray:
        """Return the predicted (frames, animals, keypoints, 2) points with corrected identities, but no labels."""
        poses = read_stored_poses(self.project, self.bundle, stored_path, rows)
        track_order = self._compute_track_order(recording, stored_path)
        return poses if track_order is None else take_animals(poses, track_order[rows])

    def compute_edition(self, recording: Recording) -> str:
        """Return a hash of all that the corrections depend on, which shows whether a result file is up to date.

        Result files store the edition, so any change to the hashed text makes all of them outdated.
        """
        settings = self.project.settings
        keypoints_text = ", ".join(_format_keypoint(keypoint) for keypoint in settings.keypoints)
        settings_text = (
            f"([{keypoints_text}], {settings.edges!r}, {settings.animals!r}, {self.smooth!r}, "
            f"{recording.prediction_key!r}, {_format_scale(recording.entry.scale)}, {recording.entry.rate!r})"
        )
        labels = [
            (
                revision.frame.frame_index,
                revision.label.points.tobytes(),
                revision.label.visibility.tobytes(),
                revision.label.sources.tobytes(),
            )
            for revision in self._get_revisions(recording)
        ]
        swaps = [
            (swap.frame_index, swap.animal_indices, swap.poses_after.points.tobytes())
            for swap in self._get_swaps(recording)
        ]
        digest = hashlib.sha256(f"({settings_text}, {labels!r}, {swaps!r})".encode()).hexdigest()[:16]
        return SMOOTHED_EDITION_PREFIX + digest if self.smooth else digest

    @cached_property
    def _revisions_by_fingerprint(self) -> dict[str, list[Revision]]:
        """The training labels. Validation and test frames keep their predictions, because those are what is scored."""
        with self.project.open_label_store() as store:
            revisions = store.get_latest_revisions(is_exact=True, split="train")
        revisions_by_fingerprint = defaultdict(list)
        for revision in sorted(revisions, key=lambda revision: revision.id):
            if not revision.label.is_empty:
                revisions_by_fingerprint[get_media_fingerprint(revision.frame.recording_id)].append(revision)
        return revisions_by_fingerprint

    @cached_property
    def _swaps_by_fingerprint(self) -> dict[str, list[IdentitySwap]]:
        if len(self.project.settings.animals) <= 1:
            return {}
        swaps_by_fingerprint = defaultdict(list)
        with self.project.open_label_store() as store:
            for swap in store.get_swaps():
                swaps_by_fingerprint[get_media_fingerprint(swap.recording_id)].append(swap)
        return swaps_by_fingerprint

    def _get_revisions(self, recording: Recording) -> list[Revision]:
        return [
            revision
            for revision in self._revisions_by_fingerprint.get(recording.entry.fingerprint, [])
            if _belongs_to_recording(revision.label, revision.frame.recording_id, recording)
        ]

    def _get_swaps(self, recording: Recording) -> list[IdentitySwap]:
        return [
            swap
            for swap in self._swaps_by_fingerprint.get(recording.entry.fingerprint, [])
            if _belongs_to_recording(swap.poses_after, swap.recording_id, recording)
        ]

    def _compute_track_order(self, recording: Recording, stored_path: Path) -> np.ndarray | None:
        """Return each animal's track in each frame, or None for a single animal or images, which have no tracks."""
        check_animal_count(self.project, self.bundle)
        if self.bundle.metadata.crop_geometry.animal_count == 1 or not recording.entry.is_video:
            return None
        return compute_track_order(
            self.project, self.bundle, stored_path, self._get_revisions(recording), self._get_swaps(recording)
        )

    def _correct_chunks(
        self, recording: Recording, stored_path: Path, chunk_slices: list[slice]
    ) -> Iterator[PoseTable]:
        settings = self.project.settings
        revisions = self._get_revisions(recording)
        edition = self.compute_edition(recording)
        track_order = self._compute_track_order(recording, stored_path)
        keypoint_indices = get_keypoint_indices(self.project, self.bundle)
        keep_pose_order = track_order is not None and self.bundle.metadata.identity_classifier is None
        for rows in chunk_slices:
            table = read_calibrated_predictions(self.bundle, recording, stored_path, rows)
            predictions = table.predictions.select_keypoints(keypoint_indices)
            identity_uncertainty = table.identity_uncertainty
            if track_order is not None and identity_uncertainty is not None:
                predictions = predictions.reorder_animals(track_order[rows])
                identity_uncertainty = take_animals(identity_uncertainty, track_order[rows])
            table = replace(
                table,
                predictions=predictions,
                source=predictions.sources,
                skeleton=settings.skeleton,
                animals=tuple(settings.animals),
                origin=replace(table.origin, edition=edition),
                identity_uncertainty=identity_uncertainty,
            )
            for revision in revisions:
                row = (revision.frame.frame_index or 0) - rows.start
                if 0 <= row < len(table):
                    _overlay_label(table, row, revision.label, keep_pose_order)
            yield _apply_units(table, recording)


def _format_keypoint(keypoint: Keypoint) -> str:
    """Return the text that represents `keypoint` in the edition hash."""
    return (
        f"Keypoint(id={keypoint.id!r}, name={keypoint.name!r}, "
        f"unique={keypoint.unique!r}, removed={keypoint.removed!r})"
    )


def _format_scale(scale: Scale | None) -> str:
    """Return the text that represents `scale` in the edition hash."""
    if scale is None:
        return "None"
    return f"Scale(ends={scale.ends!r}, length={scale.length!r}, unit={scale.unit!r})"


def _belongs_to_recording(label: Label, recording_id: str | None, recording: Recording) -> bool:
    """Return whether `label`, which was made on `recording_id`, applies to `recording`.

    A label belongs to the region that contains its center, even if the regions were redrawn after it was made.
    """
    center = compute_bbox_center(label.points.reshape(-1, 2)) + 0.5
    if np.isnan(center).any():
        return recording_id in (recording.id, recording.entry.fingerprint)
    box = recording.selection.box
    if box is None:
        return True
    left, top, width, height = box
    return bool(left <= center[0] < left + width and top <= center[1] < top + height)


def _overlay_label(table: PoseTable, row: int, label: Label, keep_pose_order: bool) -> None:
    """Write `label` into `table` in place. Each labelled animal replaces the pose that it matches, so none is doubled.

    Args:
        table: The predictions, with the project's skeleton.
        row: The labelled frame's row in `table`.
        label: The label.
        keep_pose_order: Whether the poses keep the order of their tracks. Otherwise they take the label's order.
    """
    predictions = table.predictions
    skeleton = table.skeleton
    pose_indices = match_edited_label(label.clear_keypoints(skeleton.unique_indices).points, predictions.points[row])
    if not keep_pose_order:
        for values in (*predictions.arrays, table.source):
            values[row] = values[row, pose_indices]
        pose_indices = np.arange(len(label.points))

    is_labelled = label.visibility != Visibility.UNLABELLED
    animal_indices, keypoint_indices = np.nonzero(is_labelled)
    is_unique = np.isin(skeleton.keypoints, skeleton.unique)[keypoint_indices]
    target = (row, np.where(is_unique, animal_indices, pose_indices[animal_indices]), keypoint_indices)
    predictions.points[target] = label.points[is_labelled]
    predictions.confidence[target] = label.visibility[is_labelled] == Visibility.VISIBLE
    predictions.disagreement[target] = np.nan
    predictions.radius[target] = 0
    table.source[target] = label.sources[is_labelled]


def _apply_units(table: PoseTable, recording: Recording) -> PoseTable:
    """Apply the scale and the corrected frame rate. Timestamps scale uniformly, so the gap of a dropped frame stays."""
    scale = recording.entry.scale
    frame_rate = recording.entry.rate
    units = table.units
    if scale:
        units = replace(units, pixel_size=scale.pixel_size, unit=scale.unit)
    if frame_rate and table.timestamps is not None:
        timestamps = table.timestamps * (units.frame_rate / frame_rate)
        table = replace(table, timestamps=timestamps, timestamps_assumed=False)
        units = replace(units, frame_rate=frame_rate, rate_corrected=True)
    return replace(table, units=units)
