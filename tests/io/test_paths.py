import unicodedata

import pytest

from posessl.io.paths import locate_files


@pytest.mark.parametrize(
    "name", [r"D:\lab\day 1\Mäus [2].v1.mp4", "/gone/day 1/Mäus [2].v1.mp4", r"\\server\share\DAY 1\mäus [2].v1.mp4"]
)
def test_path_from_another_machine_resolves_to_longest_matching_suffix(tmp_path, create_file, name):
    expected = create_file(unicodedata.normalize("NFD", "day 1/Mäus [2].v1.MP4"))
    create_file("Mäus [2].v1.mp4")
    assert locate_files([name], [tmp_path]) == [expected]


def test_two_videos_with_the_same_file_name_are_not_confused(tmp_path, create_file):
    names = ["C:/day1/a.mp4", "C:/day2/a.mp4"]
    create_file("a.mp4")
    assert locate_files(names, [tmp_path]) == [None, None]

    expected = [create_file("day1/a.mp4"), create_file("day2/a.mp4")]
    assert locate_files(names, [tmp_path]) == expected
