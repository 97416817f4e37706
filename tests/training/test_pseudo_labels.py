"""The selection and weighting of keypoint pseudo-labels, with teachers whose estimates are scripted."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
import torch

from posessl.models.heads.softmax import SoftmaxHead
from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.pseudo_labels import build_bank
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentedBatch, Estimate, NetworkOutput
from posessl.structures.labels import Visibility
from posessl.training.augmentation import BatchAugmenter, CropSample
from posessl.training.pose_task import PoseTask

POSE = np.array([[10, 10, 1, 0.9], [40, 10, 1, 0.9]])
"""Two keypoints, each with x, y, presence and confidence."""
ABSENT_KEYPOINT = (0, 0, 0.01, 0.01)
NO_FILTERING = {
    "initial_keep_fraction": 1,
    "chebyshev": False,
    "ubpl_reweight_strength": 0,
    "ubpl_mixture": False,
    "use_temporal_estimate": False,
}


@dataclass(frozen=True)
class PassThroughAugmenter(BatchAugmenter):
    def augment(self, sample_indices, strength, rng):
        return AugmentedBatch(torch.tensor(np.stack([self.samples[index].pixels for index in sample_indices])))


@dataclass(frozen=True)
class ScriptedTask(PoseTask):
    """A sample's `pixels` are the two teachers' estimates."""

    @property
    def augmenter(self):
        return PassThroughAugmenter(self.samples, None, self.keypoint_count, None)

    def decode_predictions(self, predictions, batch):
        columns = torch.stack(predictions).mean(0).numpy()
        return Estimate(columns[..., :3], columns[..., 3])


class FirstTeacherTask(ScriptedTask):
    """The ensemble's estimate is the first teacher's."""

    def decode_predictions(self, predictions, batch):
        return super().decode_predictions(predictions[:1], batch)


def make_sample(first_estimate=POSE, second_estimate=None, **fields):
    estimates = np.stack([first_estimate, first_estimate if second_estimate is None else second_estimate])
    return CropSample(estimates, np.eye(3), np.eye(3), **fields)


def shift_first_keypoint(offset_px):
    return POSE + np.array([[offset_px, 0, 0, 0], [0, 0, 0, 0]])


def build_scripted_bank(unlabelled, second_visibility=Visibility.VISIBLE, task_type=ScriptedTask, **settings):
    visibility = np.array([[Visibility.VISIBLE, Visibility.VISIBLE], [Visibility.VISIBLE, second_visibility]])
    samples = [make_sample(), make_sample(), *unlabelled]
    task = task_type(samples, np.stack([POSE[:, :2]] * 2), visibility, None, None, SoftmaxHead(1), None)
    teachers = [lambda inputs: NetworkOutput(inputs[:, 0], []), lambda inputs: NetworkOutput(inputs[:, 1], [])]
    config = TrainingConfig(**NO_FILTERING | settings)
    context = StepContext(task, [], teachers, config, torch.device("cpu"), step=0, progress=0, rng=None)
    return build_bank(context, task.unlabelled_indices, "weak")


def compute_first_keypoint_weights(unlabelled, **settings):
    return build_scripted_bank(unlabelled, **settings).shared_targets.weights[:, 0].tolist()


def test_the_weight_is_chebyshevs_bound():
    samples = [make_sample(shift_first_keypoint(-offset), shift_first_keypoint(offset)) for offset in (0, 5, 20)]
    assert compute_first_keypoint_weights(samples, chebyshev=True) == pytest.approx([1, 0.75, 0])


def test_a_difficult_recording_keeps_its_fraction_of_pseudo_labels():
    easy = [make_sample(shift_first_keypoint(offset), POSE, recording_index=1) for offset in range(4)]
    difficult = [make_sample(shift_first_keypoint(offset), POSE, recording_index=2) for offset in range(5, 9)]
    assert compute_first_keypoint_weights(easy + difficult, initial_keep_fraction=0.5) == [1, 1, 0, 0] * 2


def test_a_rare_recording_gets_a_larger_weight():
    samples = [make_sample()] * 4 + [make_sample(recording_index=1)]
    weights = compute_first_keypoint_weights(samples, ubpl_reweight_strength=0.5)
    assert weights[4] == pytest.approx(2 * weights[0])


def test_a_jump_from_the_neighboring_frames_is_dropped_and_steady_motion_is_kept():
    steady = make_sample(neighbors=(make_sample(shift_first_keypoint(-30)), make_sample(shift_first_keypoint(30))))
    jump = replace(make_sample(shift_first_keypoint(30)), neighbors=(make_sample(), make_sample()))
    assert compute_first_keypoint_weights([steady, jump], use_temporal_estimate=True, chebyshev=True) == [1, 0]


def test_each_branch_trains_on_what_the_other_classifies_as_clean():
    clean = [make_sample(POSE, shift_first_keypoint(1 + index / 20)) for index in range(19)]
    outlier = make_sample(POSE, shift_first_keypoint(30))
    bank = build_scripted_bank([*clean, outlier], task_type=FirstTeacherTask, ubpl_mixture=True)
    first_weights, second_weights = (targets.weights[:, 0] for targets in bank.ensemble_targets)
    assert first_weights[-1] == 0
    assert first_weights[:-1].all()
    assert second_weights.all()


@pytest.mark.parametrize(("visibility", "expected_weight"), [(Visibility.VISIBLE, 0), (Visibility.ABSENT, 1)])
def test_absence_is_a_pseudo_label_only_if_a_label_shows_it_and_an_animal_is_detected(visibility, expected_weight):
    one_absent = make_sample(np.array([POSE[0], ABSENT_KEYPOINT]))
    all_absent = make_sample(np.array([ABSENT_KEYPOINT, ABSENT_KEYPOINT]))
    targets = build_scripted_bank([one_absent, all_absent], second_visibility=visibility).shared_targets
    assert targets.weights.tolist() == [[1, expected_weight], [0, 0]]
    assert targets.values[0, :, 2].tolist() == [1, 0]
