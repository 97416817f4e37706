"""Extraction of training labels from pose tables: the labelled rows whose images are available."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import compress
from pathlib import Path, PurePosixPath

import numpy as np

from posessl.errors import InputError
from posessl.io.paths import split_path
from posessl.media.images import read_image, read_image_size
from posessl.media.video import VIDEO_SUFFIXES, Video
from posessl.structures.labels import Label, LabelledImage, LabelSet
from posessl.structures.pose_table import FileContents, PoseTable
from posessl.structures.skeleton import merge_skeletons

_GENERATED_TRACK_NAME = re.compile(r"\d$|^animal$")


def extract_labels(contents: FileContents) -> LabelSet:
    """Collect the labelled images of all tables, with one skeleton and one list of animals."""
    tables = contents.tables
    skeleton = merge_skeletons([table.skeleton for table in tables])
    animal_names = infer_animal_names(tables)
    empty_label = Label.create_empty(len(animal_names), len(skeleton.keypoints))
    images = []
    warnings = list(contents.warnings)
    for table in tables:
        animal_indices = get_animal_indices(table, animal_names)
        keypoint_indices = skeleton.get_indices(table.skeleton.keypoints)
        for image in _iterate_images(table, warnings):
            label = image.label.overlay_on(empty_label, animal_indices, keypoint_indices)
            images.append(replace(image, label=label))
    media_paths = dict.fromkeys([*contents.videos, *(table.video for table in tables if table.video)])
    videos = [path for path in media_paths if path.suffix.lower() in VIDEO_SUFFIXES]
    return LabelSet(skeleton, animal_names, images, videos, warnings)


def infer_animal_names(tables: list[PoseTable]) -> tuple[str, ...]:
    """Decide which of the tables' tracks are animals.

    A tracker leaves stray tracks, so only labelled tracks count, or predicted ones if there are no labels. Tracks that
    have generated names and never share a frame are one animal. DeepLabCut's individuals were defined by a person, and
    all of them count.
    """
    if any(table.authors for table in tables):
        return tables[-1].animals
    presence_masks = [np.asarray(table.is_labelled.any(axis=2)) for table in tables]  # Each is (rows, animals).
    if not any(mask.any() for mask in presence_masks):
        presence_masks = [np.asarray(table.is_predicted.any(axis=2)) for table in tables]

    present_names: list[str] = []
    for table, mask in zip(tables, presence_masks, strict=True):
        present_names.extend(compress(table.animals, np.ravel(mask.any(axis=0))))
    animal_names = tuple(dict.fromkeys(present_names))
    if not animal_names:
        return ("animal",)

    never_share_frame = all(mask.sum(axis=1).max() <= 1 for mask in presence_masks)
    has_one_type = len(set(tables[0].animal_types.values())) <= 1
    has_generated_names = all(_GENERATED_TRACK_NAME.search(name) for name in animal_names)
    if len(animal_names) > 1 and never_share_frame and has_one_type and has_generated_names:
        return ("animal",)
    return animal_names


def get_animal_indices(table: PoseTable, animal_names: tuple[str, ...]) -> list[int]:
    """Return the index of each of the table's animals in the result of `infer_animal_names`, or 0 if it was merged."""
    return [animal_names.index(name) if name in animal_names else 0 for name in table.animals]


def load_labelled_image(image: LabelledImage) -> np.ndarray:
    """Return the pixels of a labelled image, with shape (height, width, channels)."""
    return image.load_image() if image.load_image else read_image(image.path)


def make_frame_loader(table: PoseTable, rows: list[int]) -> Callable[[int], np.ndarray]:
    """Return a function from one of `rows` to its frame of `table.video`, after checking that the points fit it."""
    assert table.video
    video = Video(table.video)
    for frame_index in table.frame_indices[rows]:
        if frame_index >= len(video):
            raise InputError(f"Frame {frame_index} is labelled, but {table.video} has only {len(video)} frames.")
    if video.has_non_square_pixels and not table.origin.run_id:
        raise InputError(
            f"{table.video} has pixels that are not square, and tools use different coordinates for those."
        )
    return _SequentialFrameLoader(video, table.frame_indices, rows)


def _iterate_images(table: PoseTable, warnings: list[str]) -> Iterator[LabelledImage]:
    """Yield the table's images with their labels, and append a warning for labels whose image is unavailable."""
    is_labelled_row = np.asarray(table.is_labelled.any(axis=(1, 2)))
    # An image that a label file lists and nobody labelled is unlabelled data.
    is_image_label_file = table.files is not None and not table.is_predicted.any()
    rows = np.flatnonzero(is_labelled_row | is_image_label_file).tolist()
    if not rows:
        return

    load_image = table.load_image
    if table.files is None and not load_image:
        if not table.video or table.video.suffix.lower() not in VIDEO_SUFFIXES:
            reason = "the video is of a kind that posessl can't read" if table.video else "the video is missing"
            warnings.append(f"{len(rows)} labelled frames of {table.origin.media}: {reason}")
            return
        load_image = make_frame_loader(table, rows)

    image_names = table.image_names
    frame_indices = table.frame_indices
    for row in rows:
        label = table.get_label(row)
        author = table.authors[row] if table.authors else "imported"
        image_path = table.paths[row] if table.paths else None
        if load_image:
            path = image_path or Path(PurePosixPath(*split_path(image_names[row])))
            yield LabelledImage(path, label, author, partial(load_image, row), table.video, int(frame_indices[row]))
        elif image_path:
            if table.image_sizes:
                _check_image_size(image_path, table.image_sizes[row])
            yield LabelledImage(image_path, label, author)
        elif is_labelled_row[row]:
            warnings.append(f"{image_names[row]}: the image is missing, or another of its name fits as well")


def _check_image_size(image_path: Path, labelled_size: tuple[int, int]) -> None:
    """Raise `InputError` if the image's size differs from `labelled_size`, in which 0 means unknown."""
    width, height = labelled_size
    if width and height and labelled_size != read_image_size(image_path):
        raise InputError(f"{image_path} was labelled at {width}×{height}, and has since been resized or rotated.")


class _SequentialFrameLoader:
    """A loader of some rows' frames that decodes the video in one pass while they are requested in rising order."""

    def __init__(self, video: Video, frame_indices: np.ndarray, rows: list[int]) -> None:
        self._video = video
        self._frame_indices = frame_indices
        self._selected_indices = frame_indices[rows]
        self._last_index: int | None = None
        self._remaining_frames: Iterator[tuple[int, np.ndarray]] = iter(())

    def __call__(self, row: int) -> np.ndarray:
        frame_index = int(self._frame_indices[row])
        if self._last_index is None or frame_index <= self._last_index:
            remaining_indices = self._selected_indices[self._selected_indices >= frame_index]
            self._remaining_frames = self._video.read_frames(remaining_indices.tolist())
        candidates = ((index, image) for index, image in self._remaining_frames if index >= frame_index)
        self._last_index, image = next(candidates, (None, None))
        if self._last_index != frame_index or image is None:
            raise InputError(f"Frame {frame_index} of {self._video.path} can't be decoded.")
        if frame_index == self._selected_indices[-1]:
            self._last_index = None
            self._remaining_frames = iter(())  # Dropping the generator closes the video.
        return image
