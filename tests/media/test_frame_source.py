"""The `FrameSource` protocol on each kind of media, and the frame cache that is built on it."""

from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from posessl.errors import InputError
from posessl.media.discovery import open_frame_source
from posessl.media.frame_cache import FrameCache
from posessl.media.selection import Selection
from posessl.media.video_writer import write_video

FRAME_COUNT = 10
FRAME_BYTES = 24 * 32 * 3
IMAGES = [np.full((24, 32, 3), 20 * frame_index, np.uint8) for frame_index in range(FRAME_COUNT)]


def decode_frame_index(image):
    return round(image.mean() / 20)


def create_source(directory, kind):
    pages = [Image.fromarray(image) for image in IMAGES]
    if kind == "video":
        path = directory / "clip.mp4"
        write_video(path, [(frame_index / 5, image) for frame_index, image in enumerate(IMAGES)], Fraction(5))
    elif kind == "stack":
        path = directory / "stack.tif"
        pages[0].save(path, save_all=True, append_images=pages[1:])
    else:
        path = directory
        for frame_index, page in enumerate(pages):
            page.save(directory / f"{frame_index}.png")
    return open_frame_source(path, directory)


def record_reads(source, monkeypatch):
    """Return a list that receives the frame indices of each call of `source.read_frames`."""
    reads = []
    read_frames = source.read_frames

    def read_and_record(frame_indices):
        reads.append(list(frame_indices))
        return read_frames(frame_indices)

    monkeypatch.setattr(source, "read_frames", read_and_record)
    return reads


@pytest.mark.parametrize("kind", ["video", "stack", "directory"])
def test_every_source_implements_the_protocol(tmp_path, kind):
    source = create_source(tmp_path, kind)
    is_video = kind == "video"
    assert len(source) == FRAME_COUNT
    assert source.is_sequential is is_video
    assert source.times_assumed is not is_video
    assert (source.files is None) is is_video
    assert source.is_included.tolist() == [True] * FRAME_COUNT
    assert source.times == pytest.approx(np.arange(FRAME_COUNT) / 5)
    assert source.frame_rate == 5
    assert source.measured_frame_rate == pytest.approx(5)
    assert source.read_frame_sizes() == [(32, 24)] * FRAME_COUNT
    assert source.sample_frame_indices(2) == [2, 7]
    assert source.find_keyframe(0) == 0
    source.set_decoder_threads(1)
    assert [(index, decode_frame_index(image)) for index, image in source.read_frames([7, 2, 7])] == [(2, 2), (7, 7)]
    ((_, lazy_frame),) = source.read_lazy_frames([3], grayscale=True)
    assert lazy_frame.shape == (24, 32, 1)
    assert decode_frame_index(lazy_frame[4:8, 4:8]) == 3


def test_an_unreadable_image_keeps_its_index(tmp_path):
    source = create_source(tmp_path, "directory")
    (tmp_path / "1.png").write_bytes(b"damaged")
    assert [frame_index for frame_index, _ in source.read_frames([0, 1, 2])] == [0, 2]
    assert source.read_frame_sizes()[:3] == [(32, 24), (0, 0), (32, 24)]


def test_a_region_must_fit_in_the_video(tmp_path):
    source = create_source(tmp_path, "video")
    source.check_box((2, 4, 30, 20))
    with pytest.raises(InputError, match="does not fit in the 32×24 frames"):
        source.check_box((3, 4, 30, 20))


def test_images_can_have_no_region_and_no_skipped_range(tmp_path):
    source = create_source(tmp_path, "directory")
    with pytest.raises(InputError, match="is not a video"):
        source.check_box((0, 0, 1, 1))
    with pytest.raises(InputError, match="is not a video"):
        open_frame_source(tmp_path, tmp_path, Selection(skip=("1-2",)))


def test_the_cache_prefetches_neighboring_video_frames(tmp_path, monkeypatch):
    source = create_source(tmp_path, "video")
    reads = record_reads(source, monkeypatch)
    cache = FrameCache(lambda name: source)
    assert [decode_frame_index(cache.get_frame("clip", frame_index)) for frame_index in (0, 2, 1)] == [0, 2, 1]
    assert reads == [[0, 1, 2]]
    with pytest.raises(InputError, match="has frames 0 to 9, and no frame 10"):
        cache.get_frame("clip", 10)


def test_a_full_cache_evicts_the_oldest_frame(tmp_path, monkeypatch):
    monkeypatch.setattr("posessl.media.frame_cache.MAX_CACHE_BYTES", 2 * FRAME_BYTES)
    source = create_source(tmp_path, "directory")
    reads = record_reads(source, monkeypatch)
    cache = FrameCache(lambda name: source)
    for frame_index in (0, 1, 2, 1, 0):
        assert decode_frame_index(cache.get_frame("images", frame_index)) == frame_index
    assert reads == [[0], [1], [2], [0]]
