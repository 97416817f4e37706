"""The UBPL paper's protocol for images of people: no crop, and the whole image resized to 256×256."""

from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from posessl.errors import InputError
from posessl.media.images import read_image, read_image_size
from posessl.structures.labels import Label, LabelledImage

IMAGE_SIZE = (256, 256)
PCK_FRACTION = 0.5


def read_matlab_variable(path: Path, name: str, simplify_cells: bool = False) -> Any:
    """Read one variable of a MATLAB file. With `simplify_cells`, structs become dicts."""
    from scipy.io import loadmat

    try:
        return loadmat(path, variable_names=[name], simplify_cells=simplify_cells)[name]
    except Exception as error:  # SciPy's reader raises arbitrary exceptions on a damaged file.
        raise InputError(f"{path} is not a MATLAB file with the variable {name!r}.") from error


def make_resized_image(path: Path, points: np.ndarray, visibility: np.ndarray, author: str) -> LabelledImage:
    """Return an image that loads at `IMAGE_SIZE`, with one person's `points` (keypoints, 2) scaled to match."""
    resized_points = (points + 0.5) * IMAGE_SIZE / read_image_size(path) - 0.5
    label = Label.from_points(resized_points[None], visibility[None])
    return LabelledImage(path, label, author, partial(_load_resized_image, path))


def _load_resized_image(path: Path) -> np.ndarray:
    image = read_image(path)
    is_downscaling = image.shape[0] > IMAGE_SIZE[1] and image.shape[1] > IMAGE_SIZE[0]
    interpolation = cv2.INTER_AREA if is_downscaling else cv2.INTER_LINEAR
    return np.atleast_3d(cv2.resize(image, IMAGE_SIZE, interpolation=interpolation))
