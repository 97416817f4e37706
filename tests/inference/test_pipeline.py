"""The pose pipeline, with stub models that return the centroid of the bright pixels in their input."""

import numpy as np
import pytest

from posessl.geometry.crops import CropGeometry
from posessl.inference import pipeline as pipeline_module
from posessl.inference.backends.base import Backend, ModelOutput
from posessl.inference.detection import AnimalDetector
from posessl.inference.estimates import PoseEstimates
from posessl.inference.pipeline import PosePipeline, split_into_blocks

FRAME_SHAPE = (240, 320, 1)
INPUT_SIZE = (48, 48)
DETECTOR_SIZE = (160, 120)


class CentroidBackend(Backend):
    def __init__(self, input_size, confidence=1.0, disagreement=0.0):
        super().__init__(input_size, grayscale=True)
        self.confidence = confidence
        self.disagreement = disagreement
        self.batch_sizes = []

    def predict_crops(self, crops):
        self.batch_sizes.append(len(crops))
        output = ModelOutput.create_empty((len(crops), 1))
        for index, crop in enumerate(crops):
            weights = crop[..., 0].astype(float)
            if weights.any():
                rows, columns = np.indices(weights.shape)
                output.xy[index] = np.average(columns, weights=weights), np.average(rows, weights=weights)
                output.is_present[index] = True
                output.confidence[index] = self.confidence
                output.disagreement[index] = self.disagreement
        return output


def create_pipeline(zoom=2.0, **model_options):
    geometry = CropGeometry(INPUT_SIZE, grayscale=True, detector_size=DETECTOR_SIZE, zoom=zoom)
    detector = AnimalDetector(geometry, CentroidBackend(DETECTOR_SIZE))
    return PosePipeline(detector, CentroidBackend(INPUT_SIZE, **model_options), keypoint_count=1)


def draw_squares(trajectory):
    """Returns a frame with a bright square at each position of `trajectory`, or a black frame for NaN."""
    frames = np.zeros((len(trajectory), *FRAME_SHAPE), np.uint8)
    for frame, position in zip(frames, trajectory, strict=True):
        if np.isfinite(position).all():
            x, y = position.astype(int)
            frame[y - 3 : y + 4, x - 3 : x + 4] = 255
    return frames


def predict_trajectory(pipeline, trajectory, start_frame=0):
    indexed_frames = list(enumerate(draw_squares(trajectory)))[start_frame:]
    blocks = pipeline.predict_stream(indexed_frames, is_sequential=True)
    return PoseEstimates.concatenate([block.estimates for block in blocks]).points[:, 0, 0]


def create_linear_trajectory():
    return np.array([50.0, 100.0]) + np.arange(64)[:, None] * (2, 1)


def test_steady_motion_runs_the_detector_only_at_the_ends_of_each_block():
    pipeline = create_pipeline()
    trajectory = create_linear_trajectory()
    np.testing.assert_allclose(predict_trajectory(pipeline, trajectory), trajectory, atol=0.1)
    assert pipeline.detector.backend.batch_sizes == [2, 2, 2, 2]


@pytest.mark.parametrize("rows", [slice(20, 21), slice(15, 17), slice(5, 40), slice(27, None)])
@pytest.mark.parametrize("position", [(290, 30), (np.nan, np.nan)], ids=["jumps", "leaves"])
def test_every_frame_is_correct_when_the_animal_jumps_leaves_or_returns(rows, position):
    trajectory = create_linear_trajectory()
    trajectory[rows] = position
    np.testing.assert_allclose(predict_trajectory(create_pipeline(), trajectory), trajectory, atol=0.1)


def test_a_result_does_not_depend_on_the_block_at_which_inference_started():
    trajectory = create_linear_trajectory() + np.random.default_rng(0).integers(-6, 6, (64, 2))
    from_start = predict_trajectory(create_pipeline(), trajectory)
    from_middle = predict_trajectory(create_pipeline(), trajectory, start_frame=32)
    np.testing.assert_array_equal(from_start[32:], from_middle)


def test_the_error_scale_is_in_frame_pixels_and_calibration_multiplies_it():
    # The detector's input is half of the frame's size, so a zoom of 4 magnifies the frame twice.
    pipeline = create_pipeline(zoom=4.0, confidence=0.75, disagreement=2.0)
    estimates = pipeline.predict(draw_squares(np.array([[100.0, 80.0], [np.nan, np.nan]])))
    input_error_scale = 1 + 8 * 0.25 + 2.0 / 2
    np.testing.assert_array_equal(estimates.disagreement.ravel(), [1, np.nan])
    np.testing.assert_array_equal(estimates.error_scale.ravel(), [input_error_scale / 2, np.nan])
    np.testing.assert_array_equal(estimates.calibrate(1.5).radius.ravel(), [3, np.nan])
    assert np.isnan(estimates.calibrate(None).radius).all()


def test_two_detections_of_one_animal_give_only_the_more_confident_pose():
    class ConstantBackend(Backend):
        def __init__(self, input_size, xy, confidence):
            super().__init__(input_size, grayscale=True)
            self.xy = np.array(xy, np.float32)
            self.confidence = np.array(confidence, np.float32)

        def predict_crops(self, crops):
            return ModelOutput(self.xy, self.confidence > 0, self.confidence, np.zeros_like(self.confidence))

    geometry = CropGeometry(INPUT_SIZE, grayscale=True, detector_size=DETECTOR_SIZE, zoom=2.0, animal_count=2)
    detector = AnimalDetector(geometry, ConstantBackend(DETECTOR_SIZE, [[(50, 40), (50, 40)]], [[0.9, 0.9]]))
    pose = [(10, 24), (38, 24)]
    model = ConstantBackend(INPUT_SIZE, [pose, pose], [[0.625, 0.625], [0.875, 0.875]])
    estimates = PosePipeline(detector, model, keypoint_count=2).predict([np.zeros(FRAME_SHAPE, np.uint8)])
    assert estimates.confidence[0].tolist() == [[0.875, 0.875], [0, 0]]
    assert np.isfinite(estimates.points[0]).all(axis=(1, 2)).tolist() == [True, False]


def test_a_stream_decodes_a_bounded_number_of_frames_ahead(monkeypatch):
    monkeypatch.setattr(pipeline_module, "get_core_count", lambda: 2)
    frame = np.zeros(FRAME_SHAPE, np.uint8)
    indexed_frames = ((frame_index, frame) for frame_index in range(10_000))
    blocks = create_pipeline().predict_stream(indexed_frames)
    assert next(blocks).frame_indices == list(range(16))
    blocks.close()
    next_frame_index, _ = next(indexed_frames)
    assert next_frame_index <= 5 * 16


@pytest.mark.parametrize(
    ("frame_shape", "expected"),
    [((480, 640, 3), [[3, 4, 15], [17, 31], [32]]), ((1080, 1920, 3), [[3, 4], [15], [17], [31], [32]])],
)
def test_blocks_keep_their_boundaries_when_frames_are_missing_and_shrink_for_large_frames(frame_shape, expected):
    frame = np.broadcast_to(np.uint8(0), frame_shape)
    blocks = split_into_blocks((frame_index, frame) for frame_index in (3, 4, 15, 17, 31, 32))
    assert [block.frame_indices for block in blocks] == expected
