"""`posessl.Predictor`."""

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.datasets.synthetic import SKELETON


def test_the_predictor_finds_the_animal_in_color_and_grayscale_frames(shared_fake_project, scene):
    predictor = posessl.Predictor(shared_fake_project)
    image = scene.render_frame(15)
    pose = predictor(image)
    assert tuple(predictor.keypoints) == SKELETON.keypoints
    assert pose.radius.shape == (1, 6)
    assert (pose.radius > 0).all()
    np.testing.assert_allclose(pose.points, scene.truth[15], atol=1.5)
    np.testing.assert_allclose(predictor(image[..., 1]).points, scene.truth[15], atol=1.5)


@pytest.mark.parametrize(
    "image",
    [np.zeros((9, 9, 3), float), np.zeros((9, 9, 4), np.uint8), np.zeros((0, 9), np.uint8)],
    ids=["float", "rgba", "empty"],
)
def test_the_predictor_rejects_an_array_that_is_not_a_frame(shared_fake_project, image):
    with pytest.raises(InputError, match="uint8"):
        posessl.Predictor(shared_fake_project)(image)
