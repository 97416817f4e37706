import shutil

import pytest
from PIL import Image

from posessl.errors import InputError
from posessl.media.discovery import find_media, open_frame_source
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.image_sequences import ImageDirectory


def create_files(directory, *names):
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(name.encode())


@pytest.mark.parametrize("arguments", [["."], ["day*/m.*"], ["day1/m.mp4", "day2/m.MP4"]])
def test_videos_with_the_same_name_get_distinct_output_names(tmp_path, arguments):
    create_files(tmp_path, "day1/m.mp4", "day2/m.MP4", "day2/._m.mp4", "day2/Thumbs.db", ".trash/m.mp4")
    media = find_media([tmp_path / argument for argument in arguments])
    assert [media_path.output_name.as_posix() for media_path in media] == ["day1/m", "day2/m"]


def test_images_are_listed_in_natural_order(tmp_path):
    create_files(tmp_path, "img10.png", "img2.PNG", "._img1.png", "notes.txt")
    assert [file.name for file in ImageDirectory(tmp_path).files] == ["img2.PNG", "img10.png"]


def test_a_fingerprint_depends_on_the_content_and_not_on_the_name(tmp_path, video_path):
    copy_path = shutil.copy(video_path, tmp_path / "renamed.mp4")
    assert compute_fingerprint(copy_path) == compute_fingerprint(video_path)
    copy_path.write_bytes(video_path.read_bytes()[:-1] + b"x")
    assert compute_fingerprint(copy_path) != compute_fingerprint(video_path)


def test_a_tiff_stack_opens_as_a_source_and_a_directory_of_stacks_is_rejected(tmp_path):
    pages = [Image.new("L", (8, 6), 10 * page_index) for page_index in range(5)]
    pages[0].save(tmp_path / "cells.tif", save_all=True, append_images=pages[1:])
    (media_path,) = find_media([tmp_path / "*.tif"])
    stack = open_frame_source(media_path.path, tmp_path)
    assert len(stack) == 5
    assert [(frame_index, image.max()) for frame_index, image in stack.read_frames([4, 1])] == [(1, 10), (4, 40)]
    with pytest.raises(InputError, match="holds stacks"):
        open_frame_source(tmp_path, tmp_path)
