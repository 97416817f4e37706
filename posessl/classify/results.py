"""The results of the functions of `posessl.classify`."""

from dataclasses import dataclass
from pathlib import Path

from posessl.classify.metrics import ClassScores


@dataclass(frozen=True)
class ClassTrainingResult:
    """The result of `posessl.classify.train`.

    Attributes:
        run: The run's directory.
        class_names: The classes, in the order of the network's outputs.
        steps: The number of training steps.
        seconds: The duration of training, including the reading of the images.
        choices: Sentences that describe the network and the data that were used.
    """

    run: Path
    class_names: list[str]
    steps: int
    seconds: float
    choices: list[str]


@dataclass(frozen=True)
class ClassPredictionResult:
    """The result of `posessl.classify.predict`.

    Attributes:
        files: The name of each image.
        labels: The predicted class of each image, or None if the image could not be read.
        confidences: The probability of each predicted class, or None if the image could not be read.
        failed: An error message for each image that could not be read.
    """

    files: list[str]
    labels: list[str | None]
    confidences: list[float | None]
    failed: list[str]


@dataclass(frozen=True)
class ClassEvaluationResult:
    """The result of `posessl.classify.evaluate`.

    Attributes:
        scores: The error rates and the confusion matrix.
        left_out: The number of images that were not scored because the run trained on them, labelled or not.
    """

    scores: ClassScores
    left_out: int
