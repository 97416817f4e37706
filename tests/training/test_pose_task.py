import numpy as np
import torch

from posessl.models.heads.softmax import SoftmaxHead
from posessl.models.heatmaps import pixels_to_cells, render_gaussian
from posessl.recipes.keypoints import ViewConfig
from posessl.semisupervised.task import AugmentedBatch
from posessl.structures.labels import Visibility
from posessl.training.augmentation import ImageAugmenter, ViewGeometry
from posessl.training.pose_task import PoseTask

CPU = torch.device("cpu")


def build_task(points, visibility):
    image_augmenter = ImageAugmenter((96, 96), ViewConfig(), max_rotation=0, use_flips=False)
    return PoseTask([], np.array([points]), np.array([visibility]), image_augmenter, None, SoftmaxHead(0.75), None)


def make_prediction(point, offset):
    """Return logits, (1, 1, 1, 24, 24), with a peak at `point` in input pixels, and `offset` added to all cells."""
    heatmap = render_gaussian(pixels_to_cells(torch.tensor(point)), 0.8, torch.empty(24, 24))
    return torch.logit(heatmap.clamp(1e-4, 0.99))[None, None, None] + offset


def test_each_visibility_gives_its_own_gradient():
    missing = [np.nan, np.nan]
    task = build_task(
        [[21.5, 21.5], [21.5, 21.5], missing, missing, [500, 20]],
        [Visibility.VISIBLE, Visibility.OCCLUDED, Visibility.ABSENT, Visibility.UNLABELLED, Visibility.VISIBLE],
    )
    prediction = torch.full((1, 1, 5, 24, 24), -5.0, requires_grad=True)
    labels = task.get_labels(np.array([0]))
    batch = AugmentedBatch(None, ViewGeometry(np.eye(3)[None], np.arange(5)[None]))
    losses = task.compute_supervised_loss(prediction, task.encode_targets(labels.values, batch, CPU))
    (losses * torch.tensor(labels.weights)).sum().backward()

    visible, occluded, absent, unlabelled, out_of_view = -prediction.grad[0, 0]
    assert visible.argmax() == occluded.argmax() == 5 * 24 + 5
    assert (absent < 0).all()
    assert (out_of_view < 0).all()
    assert (unlabelled == 0).all()


def test_targets_are_encoded_as_tensors_in_the_cells_of_a_flipped_view():
    task = build_task([[9.5, 21.5], [500, 20]], [Visibility.VISIBLE, Visibility.VISIBLE])
    values = task.get_labels(np.array([0])).values
    flip = np.array([[-1.0, 0, 95], [0, 1, 0], [0, 0, 1]])
    targets = task.encode_targets(values, AugmentedBatch(None, ViewGeometry(flip[None], np.array([[1, 0]]))), CPU)
    assert all(isinstance(field, torch.Tensor) for field in targets)
    assert targets.presence.tolist() == [[[0, 1]]]
    assert targets.position[0, 0, 1].tolist() == [21, 5]
    assert values.tolist() == [[[9.5, 21.5, 1], [500, 20, 1]]]


def test_a_branch_that_predicts_another_animal_is_left_out():
    task = build_task([[0.0, 0.0]], [Visibility.VISIBLE])
    detected_centers = np.array([[[46.0, 46], [76, 46]]])
    batch = AugmentedBatch(None, ViewGeometry(np.eye(3)[None], np.zeros((1, 1), int), detected_centers))
    correct_animal = make_prediction((45.5, 45.5), offset=1)
    other_animal = make_prediction((73.5, 45.5), offset=5)

    estimate = task.decode_predictions([correct_animal, other_animal], batch)
    np.testing.assert_allclose(estimate.values[0, 0, :2], (45.5, 45.5), atol=0.5)
    assert estimate.confidence[0, 0] > 0.9
    assert task.decode_predictions([other_animal], batch).confidence[0, 0] == 0
