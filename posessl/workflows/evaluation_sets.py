"""Selecting labelled frames that a run was not trained on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.io.label_extraction import load_labelled_image
from posessl.io.sources import read_label_set
from posessl.io.split import read_split
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.images import compute_digest, convert_channels
from posessl.metrics.accuracy import PckRule
from posessl.project.directory import Project
from posessl.project.frame_links import get_imported_name, link_frames_by_name
from posessl.project.holdout import is_unbiased
from posessl.project.label_store import Revision
from posessl.project.runs import get_current_skeleton
from posessl.structures.frames import FrameRecord
from posessl.structures.labels import Label, LabelledImage, LabelSet
from posessl.structures.skeleton import Skeleton, merge_skeletons

EvaluationSplit = Literal["test", "validation"]
MAX_CACHED_IMAGE_BYTES = 512 << 20
"""Images that were decoded to compute their digests stay in memory up to this size. The rest are decoded again."""


@dataclass(frozen=True)
class EvaluationRequest:
    """Which labelled frames a user asked to evaluate on."""

    truth_path: PathLike | None = None
    """Labels in any format that `posessl import` reads. By default, the project's own labels are used."""
    split_path: PathLike | None = None
    """A file that assigns the images of `truth_path` to splits."""
    split: EvaluationSplit | None = None


@dataclass(frozen=True)
class EvaluationFrame:
    """One labelled frame to score."""

    load_image: Callable[[], np.ndarray]
    label: Label
    video_path: Path | None = None
    """The frame's video, if its labels keep each animal's identity from frame to frame."""
    frame_index: int = 0
    """The index in `video_path`."""


@dataclass(frozen=True)
class EvaluationSet:
    """Labelled frames that none of some runs was trained on, restricted to the keypoints that all of them have."""

    frames: list[EvaluationFrame]
    keypoint_ids: list[int]
    skeleton: Skeleton
    pck_rule: PckRule
    description: str
    excluded_count: int
    """The number of frames that were excluded because a run was trained on them."""

    def get_keypoint_indices(self, bundle: ModelBundle) -> list[int]:
        """Return the index of each of this set's keypoints in a run's output."""
        return _get_output_indices(bundle, self.keypoint_ids)


def build_evaluation_set(
    project: Project, bundles: list[ModelBundle], request: EvaluationRequest
) -> EvaluationSet | None:
    """Select the frames to score `bundles` on. Return None if only their stored holdout results are available."""
    keypoint_ids = [
        keypoint_id
        for keypoint_id in bundles[0].metadata.keypoint_ids
        if all(keypoint_id in bundle.metadata.keypoint_ids for bundle in bundles)
    ]
    if not keypoint_ids:
        raise InputError("The runs have no keypoint in common.")
    full_skeleton = get_current_skeleton(project, bundles[0])
    names = tuple(full_skeleton.keypoints[index] for index in _get_output_indices(bundles[0], keypoint_ids))
    skeleton = Skeleton(names, unique=tuple(name for name in full_skeleton.unique if name in names))

    builder = _EvaluationSetBuilder(project, bundles, keypoint_ids, skeleton)
    if request.truth_path is not None:
        return builder.build_from_file(request.truth_path, request.split_path, request.split)
    if request.split_path is not None:
        raise InputError("--split selects frames of --truth. Give both, or neither.")
    return builder.build_from_project(request.split)


@dataclass(frozen=True)
class _EvaluationSetBuilder:
    project: Project
    bundles: list[ModelBundle]
    keypoint_ids: list[int]
    skeleton: Skeleton

    def build_from_project(self, requested_split: EvaluationSplit | None) -> EvaluationSet | None:
        """Use `requested_split`, or else the first of test, validation and train that has enough unseen frames."""
        with self.project.open_label_store(keypoint_ids=self.keypoint_ids) as store:
            labelled = [revision for revision in store.get_latest_revisions() if not revision.label.is_empty]
        splits = [requested_split] if requested_split else ["test", "validation", "train"]
        for split in splits:
            candidates = [revision for revision in labelled if revision.frame.split == split]
            if split == "train":
                candidates = [revision for revision in candidates if is_unbiased(revision)]
            unseen = [revision for revision in candidates if not self._was_trained_on(revision.frame)]
            # Unseen training frames must be at least as many as the check frames, whose result is already stored.
            min_frame_count = self._get_min_holdout_size() if split == "train" else 1
            if len(unseen) < min_frame_count:
                continue
            return EvaluationSet(
                frames=self._load_stored_frames(unseen, has_identities=split != "train"),
                keypoint_ids=self.keypoint_ids,
                skeleton=self.skeleton,
                pck_rule=self.project.settings.pck_rule,
                description=self._describe(f"{len(unseen)} {'labelled' if split == 'train' else split} frames"),
                excluded_count=len(candidates) - len(unseen),
            )
        if requested_split:
            raise InputError(
                f"{self.project.directory} has no {requested_split} frames outside the training data of "
                f"{self._format_run_names()}. Import some with --split."
            )
        return None

    def build_from_file(
        self, truth_path: PathLike, split_path: PathLike | None, requested_split: EvaluationSplit | None
    ) -> EvaluationSet:
        """Use the labelled images of `truth_path`, or those that `split_path` assigns to `requested_split`."""
        label_set = read_label_set(truth_path)
        animal_count = self.bundles[0].metadata.crop_geometry.animal_count
        if len(label_set.animals) > animal_count:
            raise InputError(
                f"{truth_path} has {len(label_set.animals)} animals, "
                f"and {self.bundles[0].name} predicts {animal_count}."
            )
        if requested_split and split_path is None:
            raise InputError(f"To score the {requested_split} frames of {truth_path}, specify them with --split.")
        convert_label = self._make_label_converter(label_set, animal_count)
        images = _select_labelled_images(label_set, split_path, requested_split or "test")
        frames = self._load_unseen_images(images, convert_label)
        if not frames:
            raise InputError(
                f"All {len(images)} frames of {truth_path} are in the training data of {self._format_run_names()}, "
                "and training error is not accuracy. Omit --truth to see the error on the check frames."
            )
        pck_rule = self.project.settings.pck_rule
        if not pck_rule.reference:
            pck_rule = PckRule(label_set.pck_reference, label_set.pck_fraction)
        return EvaluationSet(
            frames=frames,
            keypoint_ids=self.keypoint_ids,
            skeleton=self.skeleton,
            pck_rule=pck_rule,
            description=self._describe(f"{len(frames)} frames of {truth_path}"),
            excluded_count=len(images) - len(frames),
        )

    def _load_stored_frames(self, revisions: list[Revision], has_identities: bool) -> list[EvaluationFrame]:
        """Wrap stored frames. With `has_identities`, those that are exact frames of a video refer to it."""
        video_paths: dict[str | None, Path | None] = {}
        if has_identities:
            recording_ids = {revision.frame.recording_id for revision in revisions if revision.frame.is_exact}
            for entry in self.project.settings.media:
                if entry.fingerprint in recording_ids and entry.is_video:
                    video_paths[entry.fingerprint] = self.project.locate_media(entry)
        return [
            EvaluationFrame(
                load_image=partial(self.project.read_image, revision.frame),
                label=revision.label,
                video_path=video_paths.get(revision.frame.recording_id) if revision.frame.is_exact else None,
                frame_index=revision.frame.frame_index or 0,
            )
            for revision in revisions
        ]

    def _make_label_converter(self, label_set: LabelSet, animal_count: int) -> Callable[[Label], Label]:
        """Return a function that rearranges a label of `label_set` to `animal_count` animals and this skeleton."""
        run_skeletons = [get_current_skeleton(self.project, bundle) for bundle in self.bundles]
        # The shared keypoints come first, so that slicing drops those that only some of the runs have.
        merged_skeleton = merge_skeletons([self.skeleton, *run_skeletons])
        keypoint_indices = merged_skeleton.get_indices(label_set.skeleton.keypoints)
        empty_label = Label.create_empty(animal_count, len(merged_skeleton.keypoints))
        shared = slice(len(self.skeleton.keypoints))

        def convert_label(label: Label) -> Label:
            merged = label.overlay_on(empty_label, range(len(label_set.animals)), keypoint_indices)
            return Label(merged.points[:, shared], merged.visibility[:, shared], merged.sources[:, shared])

        return convert_label

    def _load_unseen_images(
        self, images: list[LabelledImage], convert_label: Callable[[Label], Label]
    ) -> list[EvaluationFrame]:
        """Drop the images that a run was trained on, recognized by their position in a video or by their pixels."""
        records = link_frames_by_name(
            self.project, [FrameRecord("", get_imported_name(image.path)) for image in images]
        )
        video_fingerprints = {path: compute_fingerprint(path) for path in {image.video for image in images} if path}
        frames = []
        decoded_bytes = 0
        for image, record in zip(images, records, strict=True):
            if image.video:
                record = replace(record, recording_id=video_fingerprints[image.video], frame_index=image.frame_index)
            pixels = load_labelled_image(image)
            digests = [compute_digest(convert_channels(pixels, grayscale)) for grayscale in (False, True)]
            if any(self._was_trained_on(replace(record, digest=digest)) for digest in digests):
                continue
            decoded_bytes += pixels.nbytes
            is_cached = decoded_bytes <= MAX_CACHED_IMAGE_BYTES
            load_image = pixels.view if is_cached else partial(load_labelled_image, image)
            frames.append(EvaluationFrame(load_image, convert_label(image.label), image.video, image.frame_index))
        return frames

    def _was_trained_on(self, frame: FrameRecord) -> bool:
        return any(bundle.metadata.was_trained_on(frame) for bundle in self.bundles)

    def _get_min_holdout_size(self) -> int:
        holdouts = [bundle.metadata.holdout for bundle in self.bundles]
        return min(holdout.accuracy.frames if holdout else 1 for holdout in holdouts)

    def _format_run_names(self) -> str:
        return " and ".join(bundle.name for bundle in self.bundles)

    def _describe(self, frames_description: str) -> str:
        if len(self.bundles) == 1:
            return f"{frames_description} that the run did not learn from"
        return f"{frames_description} that neither run learned from"


def _select_labelled_images(
    label_set: LabelSet, split_path: PathLike | None, split: EvaluationSplit
) -> list[LabelledImage]:
    images = [image for image in label_set.images if not image.label.is_empty]
    if split_path is None:
        return images
    splits_by_path = read_split(expand_path(split_path), [image.path for image in label_set.images])
    if not splits_by_path:
        return images
    return [image for image in images if splits_by_path.get(image.path) == split]


def _get_output_indices(bundle: ModelBundle, keypoint_ids: list[int]) -> list[int]:
    return [bundle.metadata.keypoint_ids.index(keypoint_id) for keypoint_id in keypoint_ids]
