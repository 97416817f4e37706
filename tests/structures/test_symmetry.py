import numpy as np
import pytest

from posessl.geometry import affine
from posessl.structures.skeleton import Skeleton
from posessl.structures.symmetry import get_likely_pairs, resolve_flip_pairs


def resolve_from_names(*names):
    return resolve_flip_pairs(Skeleton(names), np.zeros((0, len(names), 2)))


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("leftear", "rightear"),
        ("L_ear", "R_ear"),
        ("earL", "earR"),
        ("forelegL4", "forelegR4"),
        ("Left Ear", "right ear"),
        ("ear_left", "ear_right"),
        ("LEar", "REar"),
        ("paw_LF", "paw_RF"),
        ("l-öra", "r-öra"),
    ],
)
def test_names_that_differ_only_in_side_are_a_pair(left, right):
    assert resolve_from_names("nose", right, "tail1", "tail2", left) == (((left, right),), "")


@pytest.mark.parametrize(
    ("names", "expected_reason"),
    [
        (("nose", "tail"), "no two names"),
        (("lear", "rear"), "no two names"),
        (("ear1", "ear2"), "no two names"),
        (("paw1LH_top", "paw2LF_top", "paw3RF_top", "paw4RH_top"), "no two names"),
        (("leftear", "rightear", "left_paw"), "'left_paw' has a side but no partner"),
        (("leftear", "rightear", "paw1", "paw2"), "'paw1' and 'paw2' may be a pair"),
        (("leftear", "rightear", "lwri", "rwri"), "'lwri' and 'rwri' may be a pair"),
        (("leftear", "rightear", "pawA", "pawB"), "'pawA' and 'pawB' may be a pair"),
    ],
)
def test_an_ambiguous_name_disables_flips(names, expected_reason):
    result = resolve_from_names(*names)
    assert result.pairs == ()
    assert expected_reason in result.rejection_reason


@pytest.mark.parametrize(("lateral_offset", "allows_flips"), [(0, True), (8, False)])
def test_an_unpaired_keypoint_must_lie_on_the_midline(lateral_offset, allows_flips):
    pose = np.array([[-5, 0], [5, 0], [lateral_offset, 10]])
    points = np.stack([pose @ affine.build_rotation(angle) for angle in range(0, 360, 40)])
    result = resolve_flip_pairs(Skeleton(("left_ear", "right_ear", "implant")), points)
    assert bool(result.pairs) is allows_flips


def test_confirmed_pairs_are_used_whatever_their_names():
    skeleton = Skeleton(("a", "b", "c"), pairs=(("a", "c"),))
    pairs = resolve_flip_pairs(skeleton, np.zeros((0, 3, 2))).pairs
    assert skeleton.get_flip_indices(pairs) == (2, 1, 0)


def test_an_empty_list_of_confirmed_pairs_overrides_the_names():
    names = ("left_ear", "right_ear")
    assert get_likely_pairs(Skeleton(names)) == (names,)
    assert get_likely_pairs(Skeleton(names, pairs=())) == ()
