"""The Mouse data set of the UBPL paper (Wu, Pang and Huang): `labels_normal.json` next to `images/`."""

import json
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import read_text
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files
from posessl.structures.labels import Label, LabelledImage, LabelSet
from posessl.structures.skeleton import Skeleton

ANNOTATION_FILE_NAME = "labels_normal.json"
KEYPOINTS = (
    "nose", "right_eye", "left_eye", "right_ear", "left_ear", "head_centre", "tail_base", "tail_middle", "tail_tip",
)  # fmt: skip
_EDGES = ((0, 1), (0, 2), (1, 3), (2, 4), (0, 5), (5, 6), (6, 7), (7, 8))
SKELETON = Skeleton(KEYPOINTS, tuple((KEYPOINTS[start], KEYPOINTS[end]) for start, end in _EDGES))


def read_mouse(annotation_path: Path) -> LabelSet:
    """Read the labels, with the distance between the eyes as the PCK reference."""
    try:
        points_by_image_id = {
            str(entry["imageID"]): np.array(entry["kps"], float).reshape(1, len(KEYPOINTS), 2)
            for entry in json.loads(read_text(annotation_path))
        }
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{annotation_path} is not a list of entries with an imageID and 9 kps: {error}.") from error
    paths_by_image_id = {path.stem: path for path in list_files(annotation_path.parent / "images", IMAGE_SUFFIXES)}
    images = []
    warnings = []
    for image_id, points in points_by_image_id.items():
        if image_id in paths_by_image_id:
            images.append(LabelledImage(paths_by_image_id[image_id], Label.from_points(points), "Wu, Pang and Huang"))
        else:
            warnings.append(f"{image_id}: the image is missing")
    return LabelSet(SKELETON, ("animal",), images, warnings=warnings, pck_reference=("right_eye", "left_eye"))
