"""`posessl.render`."""

import shutil

import av
import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.media.images import encode_image
from posessl.media.video import Video

TAIL_TIP_INDEX = 5
TAIL_TIP_COLOR = (0xD5, 0x5E, 0x00)


def test_the_overlay_plays_in_a_browser_and_marks_the_points(fake_project, scene, video_path, tmp_path):
    overlay_path = posessl.render(fake_project, video_path, tmp_path / "overlay.mp4")
    with av.open(overlay_path) as container:
        codec = container.streams.video[0].cctx
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    content = overlay_path.read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")
    overlay = Video(overlay_path)
    np.testing.assert_allclose(overlay.times, np.arange(240) / 30, atol=1e-4)
    x, y = scene.truth[100, 0, TAIL_TIP_INDEX].round().astype(int)
    image = dict(overlay.read_frames([100]))[100]
    assert np.abs(image[y, x].astype(int) - TAIL_TIP_COLOR).max() < 60


def test_render_never_replaces_a_recording(fake_project, video_path, tmp_path):
    other_path = shutil.copy(video_path, tmp_path / "other.mp4")
    with pytest.raises(InputError, match="the video itself"):
        posessl.render(fake_project, other_path, other_path, overwrite=True)
    with pytest.raises(InputError, match="not an overlay"):
        posessl.render(fake_project, video_path, other_path)
    assert other_path.read_bytes() == video_path.read_bytes()


def test_odd_sizes_are_padded_and_an_overlay_may_replace_an_overlay(fake_project, scene, tmp_path):
    (tmp_path / "images").mkdir()
    (tmp_path / "images/a.png").write_bytes(encode_image(scene.render_frame(0)[:191, :255]))
    for _ in range(2):
        assert Video(posessl.render(fake_project, tmp_path / "images", tmp_path / "overlay.mp4")).size == (256, 192)
