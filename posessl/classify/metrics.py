"""Error, balanced error and the confusion matrix."""

import warnings
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class ClassScores:
    """The accuracy of a classifier on a set of images.

    Attributes:
        images: The number of images.
        error: The fraction of the images whose predicted class is wrong.
        balanced_error: The mean of the error of each class, over the classes that have images.
        class_names: The classes, in the order of `confusion`.
        confusion: Image counts, with a row for each true class and a column for each predicted class.
    """

    images: int
    error: float
    balanced_error: float
    class_names: list[str]
    confusion: list[list[int]]


def compute_class_scores(
    predicted_classes: np.ndarray, true_classes: np.ndarray, class_names: list[str]
) -> ClassScores:
    """Score predictions. Both arrays have shape (images,), and hold indices into `class_names`."""
    from sklearn.metrics import confusion_matrix

    # scikit-learn warns that data with few images for each class may be a regression problem.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        confusion = confusion_matrix(true_classes, predicted_classes, labels=np.arange(len(class_names)))
    has_images = confusion.any(axis=1)
    recall = confusion.diagonal()[has_images] / confusion.sum(axis=1)[has_images]
    return ClassScores(
        images=len(true_classes),
        error=float(np.mean(predicted_classes != true_classes)),
        balanced_error=float(1 - recall.mean()),
        class_names=class_names,
        confusion=confusion.tolist(),
    )
