import numpy as np
import pytest
from PIL import ExifTags, Image

from posessl.media.images import read_image, read_image_size
from posessl.media.thumbnails import select_diverse

GRAY_LEVELS = np.arange(256, dtype=np.uint8).reshape(16, 16)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "P"])
def test_a_gray_image_has_one_channel_in_every_mode(tmp_path, mode):
    Image.fromarray(GRAY_LEVELS).convert(mode).save(tmp_path / "image.png")
    assert np.array_equal(read_image(tmp_path / "image.png"), GRAY_LEVELS[..., None])


@pytest.mark.parametrize("bit_depth", [12, 16])
def test_a_16_bit_file_is_scaled_from_the_bit_depth_of_its_values(tmp_path, bit_depth):
    pixels = (GRAY_LEVELS / 255 * (2**bit_depth - 1)).round().astype(np.uint16)
    Image.fromarray(pixels).save(tmp_path / "image.png")
    assert np.array_equal(read_image(tmp_path / "image.png"), GRAY_LEVELS[..., None])


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # A quarter turn.
    Image.new("L", (30, 20)).save(tmp_path / "image.jpg", exif=exif)
    assert read_image(tmp_path / "image.jpg").shape == (30, 20, 1)
    assert read_image_size(tmp_path / "image.jpg") == (20, 30)


def test_diverse_selection_includes_rare_thumbnails():
    thumbnails = [np.full((4, 4), level) for level in [0] * 50 + [100] + [0] * 50 + [200]]
    assert {50, 101} <= set(select_diverse(thumbnails, 3, seed=0))
