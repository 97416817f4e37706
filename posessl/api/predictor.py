"""Low-latency prediction of single frames, for closed-loop experiments."""

from dataclasses import dataclass

import numpy as np

from posessl.artifacts.model_file import is_model_file, open_model_file
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.inference.backends.loading import BackendConfig, Device
from posessl.inference.pipeline import PosePipeline
from posessl.media.images import convert_channels
from posessl.project.directory import Project
from posessl.project.runs import get_current_skeleton, load_run_pipeline, open_run

_WARM_UP_FRAME_SHAPE = (64, 64)


@dataclass(frozen=True)
class Pose:
    """The predictions for one frame, as in a row of a result file.

    Attributes:
        points: (animals, keypoints, 2), x then y in the frame's pixels; NaN where a keypoint has no position.
        confidence: (animals, keypoints), from 0 to 1.
        radius: (animals, keypoints), the distance in pixels that holds the true point 9 times in 10; NaN if unknown.
    """

    points: np.ndarray
    confidence: np.ndarray
    radius: np.ndarray


class Predictor:
    """Loads a model once, and predicts one frame for each call. The result of a call depends only on its frame.

    Args:
        project: A project directory or a model file.
        run: The name of a run. The default is the active run.
        ensemble: Whether to use the ensemble instead of the faster student.
        device: Where the models run. `reference` is torch in fp32 on the CPU.

    Attributes:
        keypoints: The keypoints' names, in the order of a `Pose`'s arrays.
    """

    def __init__(
        self, project: PathLike, *, run: str | None = None, ensemble: bool = False, device: Device = "auto"
    ) -> None:
        if is_model_file(project):
            with open_model_file(expand_path(project), ensemble) as bundle:
                if run is not None and run != bundle.name:
                    raise InputError(f"{project} has no finished run {run!r}. Its only run is {bundle.name}.")
                self.keypoints = bundle.metadata.skeleton.keypoints
                self._pipeline = PosePipeline.from_bundle(bundle, BackendConfig(device, low_latency=True))
        else:
            opened_project = Project(project)
            bundle = open_run(opened_project, run, ensemble)
            self.keypoints = get_current_skeleton(opened_project, bundle).keypoints
            self._pipeline = load_run_pipeline(bundle, device, low_latency=True)
        self._grayscale = bundle.metadata.crop_geometry.grayscale
        self._radius_factor = bundle.radius_factor
        self(np.zeros(_WARM_UP_FRAME_SHAPE, np.uint8))  # The first call is much slower than later ones.

    def __call__(self, frame: np.ndarray) -> Pose:
        """Predict the poses in one frame.

        Args:
            frame: A uint8 image: (height, width) or (height, width, 1) for grayscale, or (height, width, 3) for RGB.
        """
        frame = np.asarray(frame)
        has_valid_shape = frame.ndim >= 2 and frame.shape[2:] in ((), (1,), (3,)) and frame.size > 0
        if frame.dtype != np.uint8 or not has_valid_shape:
            raise InputError(
                "frame must be a grayscale or RGB uint8 array of height by width; "
                f"got dtype {frame.dtype} and shape {frame.shape}."
            )
        image = convert_channels(np.ascontiguousarray(np.atleast_3d(frame)), self._grayscale)
        predictions = self._pipeline.predict([image]).calibrate(self._radius_factor)
        return Pose(predictions.points[0], predictions.confidence[0], predictions.radius[0])
