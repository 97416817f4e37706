"""FLIC (Sapp and Taskar): `examples.mat` next to `images/`. Only images with one labelled person are read."""

from collections import Counter
from pathlib import Path

import numpy as np

from posessl.datasets.people import PCK_FRACTION, make_resized_image, read_matlab_variable
from posessl.errors import InputError
from posessl.structures.labels import LabelSet, Visibility
from posessl.structures.skeleton import Skeleton

ANNOTATION_FILE_NAME = "examples.mat"
_STORED_JOINT_COUNT = 29
_JOINT_INDICES = {
    "left_shoulder": 0, "left_elbow": 1, "left_wrist": 2, "right_shoulder": 3, "right_elbow": 4, "right_wrist": 5,
    "left_hip": 6, "right_hip": 9, "left_eye": 12, "right_eye": 13, "nose": 16,
}  # fmt: skip
KEYPOINTS = tuple(_JOINT_INDICES)
_EDGES = ((0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (0, 6), (3, 7), (6, 7), (8, 10), (9, 10))
SKELETON = Skeleton(KEYPOINTS, tuple((KEYPOINTS[start], KEYPOINTS[end]) for start, end in _EDGES))


def read_flic(annotation_path: Path) -> LabelSet:
    """Read the labels, with the images resized as the UBPL paper prescribes."""
    poses = _read_poses(annotation_path)
    person_counts = Counter(file_name for file_name, _ in poses)
    images = []
    warnings = []
    for file_name, points in dict(poses).items():
        image_path = annotation_path.parent / "images" / file_name
        if person_counts[file_name] > 1:
            warnings.append(f"{file_name}: it has {person_counts[file_name]} labelled people")
        elif not image_path.is_file():
            warnings.append(f"{file_name}: the image is missing")
        else:
            visibility = np.where(np.isfinite(points).all(-1), Visibility.VISIBLE, Visibility.UNLABELLED)
            images.append(make_resized_image(image_path, points, visibility, "Sapp and Taskar"))
    return LabelSet(
        SKELETON,
        ("animal",),
        images,
        warnings=warnings,
        pck_reference=("right_shoulder", "right_hip"),
        pck_fraction=PCK_FRACTION,
    )


def _read_poses(path: Path) -> list[tuple[str, np.ndarray]]:
    """Return the image's file name and the points (keypoints, 2) of each labelled person."""
    examples = read_matlab_variable(path, "examples", simplify_cells=True)
    poses = []
    try:
        for example in np.atleast_1d(examples):
            file_name = Path(example["filepath"]).name
            joints = np.asarray(example["coords"], float).reshape(2, _STORED_JOINT_COUNT).T
            poses.append((file_name, joints[list(_JOINT_INDICES.values())]))
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} does not list examples with a filepath and 2×29 coords: {error}.") from error
    return poses
