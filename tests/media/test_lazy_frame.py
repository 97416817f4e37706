import av
import cv2
import numpy as np
import pytest

from posessl.media.lazy_frame import LazyFrame

WIDTH = 202
HEIGHT = 150


@pytest.mark.parametrize("grayscale", [False, True])
@pytest.mark.parametrize("pixel_format", ["yuv420p", "yuvj420p", "yuv422p", "yuv444p", "gray", "yuv420p10le", "rgb24"])
@pytest.mark.parametrize(("color_space", "color_range"), [(2, 0), (1, 1), (1, 2)])
def test_a_lazy_crop_equals_the_crop_of_the_full_image(pixel_format, grayscale, color_space, color_range):
    noise = np.random.default_rng(0).integers(256, size=(30, 40, 3), dtype=np.uint8)
    frame = av.VideoFrame.from_ndarray(cv2.resize(noise, (WIDTH, HEIGHT)), format="rgb24").reformat(format=pixel_format)
    frame.colorspace = color_space
    frame.color_range = color_range
    full_image = LazyFrame("clip", frame, WIDTH, grayscale).full_image
    lazy_frame = LazyFrame("clip", frame, WIDTH, grayscale)
    assert lazy_frame.shape == full_image.shape == (HEIGHT, WIDTH, 1 if grayscale else 3)
    for top, left in [(0, 0), (109, 161), (33, 77), (108, 1)]:
        area = np.s_[top : top + 41, left : left + 41]
        np.testing.assert_allclose(lazy_frame[area].astype(int), full_image[area], atol=3)
