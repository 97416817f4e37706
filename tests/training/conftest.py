"""Training data that is held in memory, with no project."""

import pytest

from posessl.artifacts.run_metadata import RunSpec
from posessl.datasets.synthetic import SKELETON
from posessl.geometry.poses import compute_bbox_center
from posessl.metrics.accuracy import PckRule
from posessl.recipes.keypoints import KeypointRecipe
from posessl.recipes.loading import load_recipe
from posessl.structures.frames import FrameRecord
from posessl.structures.labels import Label
from posessl.training.augmentation import CropSample
from posessl.training.data import LabelledFrame, TrainingData, UnlabelledSources
from posessl.training.plan import plan_training
from posessl.training.samples import build_pose_samples


@pytest.fixture(scope="session")
def training_data(scene):
    """Every 20th frame of the scene with its true label, and no unlabelled sources."""
    images = {str(index): scene.render_frame(index) for index in range(0, 240, 20)}
    labels = [LabelledFrame(FrameRecord(key, key), Label.from_points(scene.truth[int(key)])) for key in images]
    return TrainingData(
        labels=labels,
        oversampled_labels=labels,
        holdout=[],
        is_holdout_probe=False,
        unlabelled=UnlabelledSources([], [], set(), []),
        read_image=lambda frame: images[frame.digest],
        recording_names={},
        pck_rule=PckRule(),
        no_calibration_reason="it has no holdout frames.",
    )


@pytest.fixture(scope="session")
def make_plan(training_data):
    """A function that plans a run on `training_data`, from a recipe file or preset and dotted overrides."""

    def plan_run(config, overrides):
        spec = RunSpec(
            id="0" * 32,
            recipe=load_recipe(KeypointRecipe, config, overrides),
            skeleton=SKELETON,
            keypoint_ids=list(range(len(SKELETON.keypoints))),
            revision_id=0,
            frames=[],
            media_fingerprints=[],
            on_cpu=True,
        )
        return plan_training(training_data, spec)

    return plan_run


@pytest.fixture(scope="session")
def make_task(scene):
    """A function that builds a plan's task, with 24 unlabelled frames that are cropped at the true position."""
    images = {index: scene.render_frame(index) for index in range(5, 240, 10)}

    def build_task(plan):
        geometry = plan.config.crop_geometry
        unlabelled = []
        for index, image in images.items():
            frame_to_input = geometry.build_input_transform(scene.size, compute_bbox_center(scene.truth[index, 0]))
            unlabelled.append(CropSample.from_frame(image, frame_to_input, geometry.input_size))
        return plan.task_builder.build_task(build_pose_samples(plan.data, plan.data.labels, plan.config), unlabelled)

    return build_task
