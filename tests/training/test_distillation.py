"""`distill_model` with teachers and students that are unlike each other."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from posessl.geometry import affine
from posessl.models.estimators import DistilledEstimator, build_estimator
from posessl.models.serialization import load_estimator
from posessl.recipes.keypoints import NetworkConfig
from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.schedules import Budget
from posessl.training.distillation import distill_model

HOURGLASS = {
    "network.kind": "hourglass",
    "network.head": "gaussian",
    "network.width": 16,
    "network.stacks": 1,
    "views.input_size": 128,
}
SMALL_RESNET = NetworkConfig(encoder="test_resnet", pretrained=False, width=32).resolve_defaults(False)


@pytest.fixture(scope="module")
def hourglass_plan(make_plan):
    return make_plan(None, HOURGLASS)


@pytest.fixture(scope="module")
def hourglass_teacher(hourglass_plan):
    spec = hourglass_plan.task_builder.model_spec
    with torch.random.fork_rng([]):
        torch.manual_seed(0)
        return build_estimator(spec, [spec.build_network()])


def distill_for_two_steps(teacher, student_spec, task, run_directory):
    return distill_model(teacher, student_spec, task, run_directory, config=TrainingConfig(), budget=Budget(steps=2))


def test_an_hourglass_teaches_a_resnet_with_another_head_and_input_size(
    hourglass_plan, hourglass_teacher, make_task, tmp_path
):
    teacher_task = make_task(hourglass_plan)
    student_spec = replace(hourglass_teacher.spec, network=SMALL_RESNET, input_size=(64, 64), channel_fraction=0.5)
    student = distill_for_two_steps(hourglass_teacher, student_spec, teacher_task, tmp_path)

    estimator = load_estimator(student.weights_path)
    assert isinstance(estimator, DistilledEstimator)
    assert estimator.spec == student_spec
    assert student.step_count == 2
    assert len(student.validation_indices) == 4
    assert set(student.task.labelled_indices) == set(range(12 + 24)) - set(student.validation_indices)

    # The student sees the teacher's crop at half its resolution.
    pose = teacher_task.points[0]
    teacher_points = affine.transform_points(teacher_task.samples[0].frame_to_input, pose)
    student_points = affine.transform_points(student.task.samples[0].frame_to_input, pose)
    np.testing.assert_allclose(student_points + 0.5, (teacher_points + 0.5) / 2)
    output = estimator(torch.from_numpy(student.task.render_inputs(student.validation_indices)))
    assert output.xy.shape == (4, 6, 2)
    assert output.xy.isfinite().all()


def test_a_distilled_resnet_teaches_a_transformer(make_plan, make_task, tmp_path):
    plan = make_plan("scratch", {"network.encoder": "test_resnet", "network.width": 32, "views.input_size": 64})
    task = make_task(plan)
    teacher_spec = replace(plan.task_builder.model_spec, channel_fraction=1)
    teacher = build_estimator(teacher_spec, [teacher_spec.build_network()])
    network = NetworkConfig(kind="transformer", encoder="test_vit", pretrained=False, width=32).resolve_defaults(False)
    student = distill_for_two_steps(teacher, replace(teacher_spec, network=network), task, tmp_path)
    assert load_estimator(student.weights_path).spec.network.kind == "transformer"
    assert student.task.get_labels(task.unlabelled_indices).values.shape == (24, 6, 4)


@pytest.mark.parametrize(
    ("changes", "message"),
    [({}, "channel_fraction must be set"), ({"channel_fraction": 0.5, "keypoint_count": 2}, r"got \(2, False\)")],
)
def test_a_spec_that_cannot_be_this_teachers_student_is_rejected(hourglass_teacher, tmp_path, changes, message):
    with pytest.raises(ValueError, match=message):
        distill_for_two_steps(hourglass_teacher, replace(hourglass_teacher.spec, **changes), None, tmp_path)
