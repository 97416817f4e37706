import threading

import numpy as np
import pytest

from posessl.geometry import affine
from posessl.geometry.crops import CropGeometry
from posessl.media.warp import crop_frame
from posessl.recipes.keypoints import ViewConfig
from posessl.training.augmentation import BatchAugmenter, CropSample, ImageAugmenter, ViewGeometry

FRAME_WIDTH = 641
FRAME_HEIGHT = 479
FRAME_SIZE = (FRAME_WIDTH, FRAME_HEIGHT)
WHOLE_FRAME = CropGeometry((256, 192), True)
LARGE_CROP = CropGeometry((160, 160), True, (128, 96), 4.3)
SMALL_CROP = CropGeometry((96, 96), True, (64, 64), 2.2)


def render_gaussian_spot(point, sigma):
    """Return a black frame with a Gaussian spot, whose centroid follows any affine transform."""
    y, x = np.mgrid[:FRAME_HEIGHT, :FRAME_WIDTH]
    return np.exp(-((x - point[0]) ** 2 + (y - point[1]) ** 2) / (2 * sigma**2)).astype(np.float32)[..., None]


def compute_centroid(image):
    y, x = np.mgrid[: image.shape[0], : image.shape[1]]
    return np.array([[(image[..., 0] * x).sum(), (image[..., 0] * y).sum()]]) / image.sum()


@pytest.mark.parametrize("crop_geometry", [WHOLE_FRAME, LARGE_CROP, SMALL_CROP])
@pytest.mark.parametrize("strength", ["weak", "strong"])
def test_points_and_pixels_follow_the_same_transform(crop_geometry, strength):
    rng = np.random.default_rng(0)
    input_size = crop_geometry.input_size
    augmenter = ImageAugmenter(input_size, ViewConfig(random_center_probability=0), max_rotation=180, use_flips=True)
    for _ in range(20):
        point = affine.get_image_center(FRAME_SIZE) + rng.uniform(-20, 20, 2)
        frame_to_input = crop_geometry.build_input_transform(FRAME_SIZE, point + rng.uniform(-9, 9, 2))
        frame = render_gaussian_spot(point, 8 / affine.compute_scale(frame_to_input))
        sample = CropSample.from_frame(frame, frame_to_input, input_size)
        frame_to_view = augmenter.draw_transform(sample, strength, rng)
        geometry = ViewGeometry(frame_to_view[None], np.array([[0]]))

        round_trip = geometry.to_frame_coordinates(geometry.to_view_coordinates(point[None, None]))
        np.testing.assert_allclose(round_trip[0, 0], point, atol=1e-6)
        view_centroid = compute_centroid(sample.render_view(frame_to_view, input_size))
        np.testing.assert_allclose(geometry.to_frame_coordinates(view_centroid[None])[0, 0], point, atol=0.01)


@pytest.mark.parametrize("scale", [2.0, 1.0, 0.7, 0.5, 0.23])
def test_inference_crops_the_same_pixels_as_training(scale):
    frame = np.random.default_rng(0).integers(0, 256, (FRAME_HEIGHT, FRAME_WIDTH, 1), np.uint8)
    for center in ([300.3, 200.7], [2.0, 470.0]):
        frame_to_input = affine.build_crop_transform(np.array(center), scale, (64, 64))
        training_input = CropSample.from_frame(frame, frame_to_input, (64, 64)).render_input((64, 64))
        assert np.abs(crop_frame(frame, frame_to_input, (64, 64)).astype(int) - training_input).max() <= 1


def test_a_flip_swaps_left_and_right():
    flip = np.array([[-1.0, 0, 99], [0, 1, 0], [0, 0, 1]])
    nose_left_right = np.array([[[50, 10, 1], [40, 20, 1], [60, 20, 0]]], float)
    view_values = ViewGeometry(flip[None], np.array([[0, 2, 1]])).to_view_coordinates(nose_left_right)
    assert view_values.tolist() == [[[49, 10, 1], [39, 20, 0], [59, 20, 1]]]


def test_a_frame_at_twice_the_resolution_gives_the_same_crop():
    point = np.array([[100.0, 80.0]])
    small_transform = LARGE_CROP.build_input_transform((640, 480), np.array([120.0, 90.0]))
    large_transform = LARGE_CROP.build_input_transform((1280, 960), np.array([240.5, 180.5]))
    np.testing.assert_allclose(
        affine.transform_points(small_transform, point), affine.transform_points(large_transform, 2 * point + 0.5)
    )


@pytest.mark.parametrize("batch_size", [8, 32])
def test_a_batch_is_reproducible_and_swaps_the_keypoints_of_flipped_views(batch_size):
    pixels = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    image_augmenter = ImageAugmenter((64, 64), ViewConfig(), max_rotation=180, use_flips=True)
    augmenter = BatchAugmenter([CropSample(pixels, np.eye(3), np.eye(3))], image_augmenter, 3, (0, 2, 1))
    threads_before = set(threading.enumerate())
    batch, repeated_batch = (
        augmenter.augment(np.zeros(batch_size, int), "strong", np.random.default_rng(1)) for _ in range(2)
    )

    assert batch.inputs.shape == (batch_size, 64, 64, 3)
    assert batch.inputs.equal(repeated_batch.inputs)
    is_flipped = np.linalg.det(batch.geometry.matrices) < 0
    assert 0 < is_flipped.sum() < batch_size
    assert (batch.geometry.keypoint_order[is_flipped] == [0, 2, 1]).all()
    assert (batch.geometry.keypoint_order[~is_flipped] == [0, 1, 2]).all()
    assert set(threading.enumerate()) <= threads_before
