import pytest

from posessl.errors import InputError
from posessl.structures.skeleton import Skeleton, merge_skeletons


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ({"keypoints": ("a", " ")}, "name is empty"),
        ({"keypoints": ("a", "A")}, "'a' is named twice"),
        ({"keypoints": ("a\0",)}, "can't be stored"),
        ({"keypoints": tuple(map(str, range(1001)))}, "the limit is 1000"),
        ({"keypoints": ("a",), "edges": (("a", "b"),)}, "Unknown keypoint 'b'"),
        ({"keypoints": ("a",), "pairs": (("a", "a"),)}, "paired with itself"),
    ],
)
def test_an_invalid_skeleton_is_rejected(arguments, expected_message):
    with pytest.raises(InputError, match=expected_message):
        Skeleton(**arguments)


def test_merging_identifies_names_case_insensitively_and_keeps_the_first_spelling():
    first = Skeleton(("Nose", "tail"), (("Nose", "tail"),))
    second = Skeleton(("TAIL", "nose", "feeder"), (("nose", "TAIL"),), unique=("feeder",))
    expected = Skeleton(("Nose", "tail", "feeder"), (("Nose", "tail"),), unique=("feeder",))
    assert merge_skeletons([first, second]) == expected
