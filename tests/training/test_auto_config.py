import numpy as np
import pytest

from posessl.datasets.synthetic import SKELETON, SyntheticScene
from posessl.errors import InputError
from posessl.geometry import affine
from posessl.recipes.keypoints import KeypointRecipe
from posessl.recipes.loading import load_recipe
from posessl.structures.skeleton import Skeleton
from posessl.training.auto_config import resolve_config


def resolve_for_poses(points, frame_size, skeleton=SKELETON, overrides=None, **options):
    recipe = load_recipe(KeypointRecipe, overrides=overrides)
    return resolve_config(recipe, skeleton, points, [frame_size] * len(points), grayscale=True, **options)


def make_poses(frame_size, body_length):
    return SyntheticScene(900, frame_size, body_length).truth[::30, 0]


def test_a_small_animal_gets_a_crop_that_holds_it_at_full_resolution():
    points = make_poses((1920, 1080), 90)
    config = resolve_for_poses(points, (1920, 1080))
    geometry = config.crop_geometry
    assert geometry.detector_size is not None
    assert config.max_rotation == 180
    assert config.flip_permutation == (0, 2, 1, 3, 4, 5)
    for pose in points:
        frame_to_input = geometry.build_input_transform((1920, 1080), (pose.min(0) + pose.max(0)) / 2)
        input_points = affine.transform_points(frame_to_input, pose)
        assert (input_points > 0).all()
        assert (input_points < geometry.input_size).all()
        assert affine.compute_scale(frame_to_input) > 0.85


def test_an_animal_that_fills_the_frame_needs_no_detector():
    assert resolve_for_poses(make_poses((256, 256), 180), (256, 256)).crop_geometry.detector_size is None


def test_an_animal_seen_from_the_side_gets_a_limited_rotation():
    rng = np.random.default_rng(0)
    pose = np.array([[60.0, 0], [0, -20], [-60, 0]])
    poses = [pose * (direction, 1) @ affine.build_rotation(rng.normal(0, 6)) + 100 for direction in (1, -1) * 10]
    assert resolve_for_poses(np.stack(poses), (200, 200), Skeleton(("nose", "back", "tail"))).max_rotation <= 30


def test_a_small_animal_that_rests_in_all_labels_gets_the_full_rotation():
    points = make_poses((1024, 1024), 90)[:1] + np.random.default_rng(0).normal(0, 1, (20, 6, 2))
    assert resolve_for_poses(points, (1024, 1024)).max_rotation == 180


def test_a_single_keypoint_gets_a_crop_and_no_flips():
    config = resolve_for_poses(make_poses((640, 480), 90)[:, :1], (640, 480), Skeleton(("nose",)))
    assert config.crop_geometry.detector_size is not None
    assert config.flip_permutation is None


def test_flips_cannot_be_forced_on_ambiguous_names():
    points = make_poses((640, 480), 90)[:, :2]
    with pytest.raises(InputError, match="List the pairs"):
        resolve_for_poses(points, (640, 480), Skeleton(("ear1", "ear2")), {"views.flip": True})


def test_crops_cannot_be_disabled_for_several_animals():
    with pytest.raises(InputError, match=r"views\.crop cannot be 0 with 2 animals"):
        resolve_for_poses(make_poses((640, 480), 90), (640, 480), overrides={"views.crop": 0}, animal_count=2)


@pytest.mark.parametrize(("body_length", "is_reused"), [(80, True), (20, False), (160, False)])
def test_the_parents_crop_is_reused_only_for_an_animal_of_similar_size(body_length, is_reused):
    parent_geometry = resolve_for_poses(make_poses((640, 480), 90), (640, 480)).crop_geometry
    config = resolve_for_poses(make_poses((640, 480), body_length), (640, 480), parent_geometry=parent_geometry)
    assert (config.crop_geometry == parent_geometry) == is_reused
