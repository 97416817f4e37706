"""A trained model: the weight files in a directory, with their metadata."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from posessl.artifacts.json_files import RUN_METADATA_FILE, read_json_model
from posessl.artifacts.run_metadata import DistillationResult, RunMetadata

ENSEMBLE_WEIGHTS_FILE = "ensemble.safetensors"
STUDENT_WEIGHTS_FILE = "student.safetensors"
DETECTOR_WEIGHTS_FILE = "finder.safetensors"
REPORT_FILE = "report.html"


@dataclass(frozen=True)
class ModelBundle:
    """The output of training and the input of inference. It refers to no project.

    Attributes:
        directory: The directory that holds the weight files.
        metadata: The contents of its `run.json`.
        use_ensemble: Whether to select the ensemble even if the student is the default model.
    """

    directory: Path
    metadata: RunMetadata
    use_ensemble: bool = False

    @staticmethod
    def load(directory: Path, use_ensemble: bool = False) -> ModelBundle:
        """Read the metadata of the finished run in `directory`. No weights are loaded."""
        return ModelBundle(directory, read_json_model(RunMetadata, directory / RUN_METADATA_FILE), use_ensemble)

    @property
    def name(self) -> str:
        """The name of the directory, such as `run-1`."""
        return self.directory.name

    @property
    def student(self) -> DistillationResult | None:
        """The student, if it is the selected model."""
        return None if self.use_ensemble else self.metadata.default_student

    @property
    def model_kind(self) -> Literal["student", "ensemble"]:
        """Which keypoint model is selected."""
        return "student" if self.student else "ensemble"

    @property
    def radius_factor(self) -> float | None:
        """The selected model's factor from error scale to radius, or None if it is not calibrated."""
        return self.student.radius_factor if self.student else self.metadata.radius_factor

    @property
    def weights_path(self) -> Path:
        """The weight file of the selected keypoint model."""
        return self.directory / (STUDENT_WEIGHTS_FILE if self.student else ENSEMBLE_WEIGHTS_FILE)

    @property
    def detector_weights_path(self) -> Path:
        """The detector's weight file, which exists only if the crop geometry has a `detector_size`."""
        return self.directory / DETECTOR_WEIGHTS_FILE
