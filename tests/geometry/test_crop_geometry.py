import numpy as np
from pydantic import TypeAdapter

from posessl.geometry.affine import transform_points
from posessl.geometry.crops import CropGeometry

GEOMETRY = CropGeometry(input_size=(65, 65), grayscale=True, detector_size=(100, 50), zoom=4.0, animal_count=2)


def test_the_crop_is_centered_on_the_animal_and_scaled_by_the_zoom():
    # The detector sees the frame at half its size, so the crop shows it at twice its size.
    matrix = GEOMETRY.build_input_transform((200, 100), np.array([30.0, 40]))
    np.testing.assert_allclose(transform_points(matrix, np.array([[30, 40], [35, 39]])), [[32, 32], [42, 30]])


def test_without_a_detector_the_whole_frame_is_fitted_and_centered():
    matrix = CropGeometry((100, 100), grayscale=False).build_input_transform((200, 100), np.full(2, np.nan))
    corners = np.array([[-0.5, -0.5], [199.5, 99.5]])
    np.testing.assert_allclose(transform_points(matrix, corners), [[-0.5, 24.5], [99.5, 74.5]])


def test_the_stored_keys_are_the_released_ones():
    stored = {"input_size": (65, 65), "grey": True, "finder_size": (100, 50), "zoom": 4.0, "animals": 2}
    assert GEOMETRY.to_dict() == stored
    assert TypeAdapter(CropGeometry).validate_python(stored | {"input_size": [65, 65]}) == GEOMETRY
