import re
from fractions import Fraction

import av
import numpy as np
import pytest

from posessl.errors import InputError
from posessl.media.video import Video

FRAME_COUNT = 90
VARIABLE_TIMESTAMPS_MS = 700 + np.cumsum(np.random.default_rng(0).choice([10, 33, 40, 400], FRAME_COUNT))
X264_PARAMETERS = "keyint=12:bframes=3:b-adapt=0:scenecut=0"


def encode_frame_index(frame_index):
    """Return an image that shows `frame_index` in binary, as eight vertical bars."""
    bars = np.unpackbits(np.uint8(frame_index)).repeat(8) * 255
    return np.tile(bars[None, :, None], (48, 1, 3)).astype(np.uint8)


def decode_frame_index(image):
    return int(np.packbits(image[24, 4::8, 0] > 127)[0])


def write_indexed_video(
    path, codec="libx264", timestamps_ms=None, pixel_format="yuv420p", options=None, configure_stream=None
):
    """Write a video in which each frame shows its own index."""
    default_options = {"x264-params": X264_PARAMETERS} if codec == "libx264" else {"g": "12"}
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, 25, options or default_options)
        stream.cctx.width = 64
        stream.cctx.height = 48
        stream.cctx.pix_fmt = pixel_format
        if timestamps_ms is not None:
            stream.cctx.time_base = Fraction(1, 1000)
        if configure_stream:
            configure_stream(stream)
        for frame_index in range(FRAME_COUNT):
            frame = av.VideoFrame.from_ndarray(encode_frame_index(frame_index), format="rgb24")
            frame.pts = frame_index if timestamps_ms is None else int(timestamps_ms[frame_index])
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def read_frame(video, frame_index, grayscale=False):
    return dict(video.read_frames([frame_index], grayscale))[frame_index]


def read_shown_indices(video, frame_indices=None, grayscale=False):
    """Return (frame index, the index that its pixels show) for each decoded frame."""
    return [(index, decode_frame_index(image)) for index, image in video.read_frames(frame_indices, grayscale)]


def assert_seeking_matches_sequential_decoding(video):
    rng = np.random.default_rng(0)
    requests = [set(rng.choice(len(video), count).tolist()) for count in (1, 1, 1, 1, 1, 3, 9, 27)]
    all_requested = set().union(*requests)
    expected_images = {index: image for index, image in video.read_frames() if index in all_requested}
    for requested in requests:
        frames = video.read_frames(list(requested))
        assert {index for index, image in frames if np.array_equal(image, expected_images[index])} == requested


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("b-frames.mp4", {}),
        ("variable.mp4", {"timestamps_ms": VARIABLE_TIMESTAMPS_MS}),
        ("variable.mkv", {"timestamps_ms": VARIABLE_TIMESTAMPS_MS}),
        ("open-gop.mov", {"options": {"x264-params": f"{X264_PARAMETERS}:open-gop=1"}}),
        ("ten-bit.mkv", {"pixel_format": "yuv420p10le"}),
        ("gray.mkv", {"codec": "ffv1", "pixel_format": "gray"}),
        ("mjpeg.avi", {"codec": "mjpeg", "pixel_format": "yuvj420p"}),
        ("xvid.avi", {"codec": "mpeg4"}),
        ("b-frames.avi", {}),
        ("raw.h264", {}),
        ("stream.ts", {}),
        ("odd name [1] 100%d: é.MP4", {}),
    ],
)
def test_sequential_and_random_access_are_frame_exact(tmp_path, name, encoding):
    video = Video(write_indexed_video(tmp_path / name, **encoding))
    assert len(video) == FRAME_COUNT
    assert read_shown_indices(video) == [(index, index) for index in range(FRAME_COUNT)]
    for frame_index in np.random.default_rng(1).permutation(FRAME_COUNT).tolist():
        assert decode_frame_index(read_frame(video, frame_index)) == frame_index
    requested = [0, 1, 11, 12, 13, 47, 48, 89]
    assert read_shown_indices(video, requested, grayscale=True) == [(index, index) for index in requested]


@pytest.mark.parametrize("thread_count", [1, 2, 16])
def test_seeking_applies_the_decoders_workarounds_for_old_encoders(tmp_path, video_path, thread_count):
    """The decoder compensates for bugs in x264 before version 151, and only the first packet names the version."""
    source = Video(video_path)
    path = tmp_path / "old.mp4"
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 25, {"qp": "0", "g": "12"})
        stream.cctx.width, stream.cctx.height = source.size
        for _, image in source.read_frames(range(48)):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        container.mux(stream.encode(None))
    image_without_workarounds = dict(Video(path).read_frames())[30]
    path.write_bytes(re.sub(rb"x264 - core \d{3}", b"x264 - core 148", path.read_bytes()))

    video = Video(path)
    video.set_decoder_threads(thread_count)

    assert not np.array_equal(dict(video.read_frames())[30], image_without_workarounds)
    assert_seeking_matches_sequential_decoding(video)


@pytest.mark.slow
@pytest.mark.realdata
@pytest.mark.parametrize("dataset_name", ["openfield", "mirror-mouse", "flies", "hands"])
def test_seeking_is_exact_in_real_videos(data_directory, dataset_name):
    paths = sorted((data_directory / dataset_name).rglob("*.mp4"))
    assert paths
    for path in paths:
        assert_seeking_matches_sequential_decoding(Video(path))


def test_times_are_the_files_timestamps_relative_to_the_first(tmp_path):
    video = Video(write_indexed_video(tmp_path / "clip.mp4", timestamps_ms=VARIABLE_TIMESTAMPS_MS))
    np.testing.assert_allclose(video.times, (VARIABLE_TIMESTAMPS_MS - VARIABLE_TIMESTAMPS_MS[0]) / 1000, atol=1e-6)
    assert not video.times_assumed
    assert Video(write_indexed_video(tmp_path / "clip.h264")).times_assumed


def test_a_damaged_packet_index_is_rebuilt_and_the_cached_one_gives_the_same_frames(tmp_path, monkeypatch):
    monkeypatch.setattr("posessl.media.video.MIN_FRAMES_TO_CACHE_INDEX", 1)
    path = write_indexed_video(tmp_path / "clip.mp4", timestamps_ms=VARIABLE_TIMESTAMPS_MS)
    index_path = tmp_path / "index.npy"
    index_path.write_bytes(b"damaged")
    assert decode_frame_index(read_frame(Video(path, index_path), 77)) == 77
    assert len(np.load(index_path)) == FRAME_COUNT
    assert decode_frame_index(read_frame(Video(path, index_path), 77)) == 77


def test_a_rotation_tag_is_applied(tmp_path):
    path = write_indexed_video(tmp_path / "clip.mp4", configure_stream=lambda stream: stream.set_display_rotation(90))
    video = Video(path)
    assert video.size == (48, 64)
    assert decode_frame_index(np.rot90(read_frame(video, 13), -1)) == 13


@pytest.mark.parametrize(
    ("attribute", "value", "expected_shape"),
    [("sample_aspect_ratio", Fraction(3, 2), (48, 96, 3)), ("width", 63, (48, 63, 3))],
)
def test_non_square_pixels_and_odd_widths_give_the_display_size(tmp_path, attribute, value, expected_shape):
    path = write_indexed_video(
        tmp_path / "clip.mp4",
        pixel_format="yuv444p",
        configure_stream=lambda stream: setattr(stream.cctx, attribute, value),
    )
    assert read_frame(Video(path), 50).shape == expected_shape


def test_a_grayscale_frame_is_the_luma_of_the_color_frame(video_path):
    video = Video(video_path)
    luma = read_frame(video, 0) @ np.array([0.299, 0.587, 0.114])
    assert np.abs(read_frame(video, 0, grayscale=True)[..., 0] - luma).mean() < 2


def test_a_damaged_frame_shifts_no_other_index(tmp_path):
    path = write_indexed_video(tmp_path / "clip.mov", "mjpeg", pixel_format="yuvj420p")
    with av.open(path) as container:
        offset, size = [(packet.pos, packet.size) for packet in container.demux(video=0)][40]
    content = bytearray(path.read_bytes())
    content[offset : offset + size] = bytes(size)
    path.write_bytes(content)
    assert read_shown_indices(Video(path)) == [(index, index) for index in range(FRAME_COUNT) if index != 40]


def test_a_truncated_video_gives_its_remaining_frames(tmp_path):
    path = write_indexed_video(tmp_path / "clip.mkv", "ffv1")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    shown_indices = read_shown_indices(Video(path))
    assert len(shown_indices) > FRAME_COUNT / 3
    assert all(frame_index == shown_index for frame_index, shown_index in shown_indices)


@pytest.mark.parametrize(
    "content",
    [b"", b"not a video" * 99, b"ffconcat version 1.0\nfile real.mp4\n"],
    ids=["empty", "text", "playlist"],
)
def test_a_file_that_is_not_a_video_is_rejected(tmp_path, content):
    write_indexed_video(tmp_path / "real.mp4")
    (tmp_path / "bad.mp4").write_bytes(content)
    with pytest.raises(InputError, match=r"bad\.mp4"):
        Video(tmp_path / "bad.mp4")
