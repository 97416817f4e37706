"""Leeds Sports Pose, original and extended (Johnson and Everingham): `joints.mat` next to `images/`."""

from pathlib import Path

import numpy as np

from posessl.datasets.people import PCK_FRACTION, make_resized_image, read_matlab_variable
from posessl.errors import InputError
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files
from posessl.structures.labels import LabelSet, Visibility
from posessl.structures.skeleton import Skeleton

ANNOTATION_FILE_NAME = "joints.mat"
KEYPOINTS = (
    "right_ankle", "right_knee", "right_hip", "left_hip", "left_knee", "left_ankle", "right_wrist", "right_elbow",
    "right_shoulder", "left_shoulder", "left_elbow", "left_wrist", "neck", "head_top",
)  # fmt: skip
_EDGES = ((0, 1), (1, 2), (2, 8), (3, 9), (3, 4), (4, 5), (6, 7), (7, 8), (8, 12), (9, 12), (9, 10), (10, 11), (12, 13))
SKELETON = Skeleton(KEYPOINTS, tuple((KEYPOINTS[start], KEYPOINTS[end]) for start, end in _EDGES))


def read_lsp(annotation_path: Path) -> LabelSet:
    """Read the labels of either edition, with the images resized as the UBPL paper prescribes."""
    points, visibility = read_joints(annotation_path)
    image_directory = annotation_path.parent / "images"
    paths_by_number = list_numbered_images(image_directory)
    images = []
    warnings = []
    for index in range(len(points)):
        image_number = index + 1
        if image_number in paths_by_number:
            image_path = paths_by_number[image_number]
            images.append(make_resized_image(image_path, points[index], visibility[index], "Johnson and Everingham"))
        else:
            warnings.append(f"image {image_number}: it is missing from {image_directory}")
    return LabelSet(
        SKELETON, ("animal",), images, warnings=warnings, pck_reference=("neck", "head_top"), pck_fraction=PCK_FRACTION
    )


def list_numbered_images(directory: Path) -> dict[int, Path]:
    """Map each image's 1-based number to its path: `im0001.jpg` is image 1."""
    paths = list_files(directory, IMAGE_SUFFIXES) if directory.is_dir() else []
    return {int(path.stem[2:]): path for path in paths if path.stem[2:].isdecimal()}


def read_joints(path: Path) -> tuple[np.ndarray, np.ndarray]:
    """Return the points (images, 14, 2) and their visibility (images, 14).

    The two editions differ in the order of the axes and in the meaning of the flag.
    """
    joints = np.atleast_3d(read_matlab_variable(path, "joints"))
    if joints.dtype.kind in "fiu" and joints.ndim == 3:
        if joints.shape[:2] == (3, len(KEYPOINTS)):  # The original edition.
            x, y, is_occluded = joints.swapaxes(1, 2)
            return np.dstack([x, y]), np.where(is_occluded, Visibility.OCCLUDED, Visibility.VISIBLE)
        if joints.shape[:2] == (len(KEYPOINTS), 3):  # The extended edition.
            x, y, is_visible = joints.transpose(1, 2, 0)
            # A flag of 0 comes with a placeholder position, and does not say why there is no real one.
            return np.dstack([x, y]), np.where(is_visible, Visibility.VISIBLE, Visibility.UNLABELLED)
    raise InputError(f"{path} has joints of shape {joints.shape}; expected numbers of shape (3, 14, N) or (14, 3, N).")
