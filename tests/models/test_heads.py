import math

import numpy as np
import pytest
import torch

from posessl.models.heads.gaussian import GaussianHead
from posessl.models.heads.softmax import SoftmaxHead
from posessl.models.heatmaps import cells_to_pixels, pixels_to_cells
from posessl.recipes.keypoints import ViewConfig
from posessl.semisupervised.task import AugmentedBatch
from posessl.structures.labels import Visibility
from posessl.training.augmentation import ImageAugmenter, ViewGeometry
from posessl.training.pose_task import PoseTask


def make_gaussian(x, y, sigma):
    rows, columns = np.mgrid[:32, :48]
    return torch.tensor(np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (2 * sigma**2)), dtype=torch.float32)


def make_distribution(x, y):
    return make_gaussian(x, y, 1) / (2 * math.pi)


def test_a_cell_is_centered_on_its_four_pixels():
    assert cells_to_pixels(torch.tensor([0.0, 1.0])).tolist() == [1.5, 5.5]
    assert pixels_to_cells(torch.tensor([1.5, 5.5])).tolist() == [0, 1]


def test_decoding_has_sub_cell_precision():
    for x, y in np.random.default_rng(0).uniform(10, 22, (20, 2)):
        assert GaussianHead(3).decode(make_gaussian(x, y, 3)).position.tolist() == pytest.approx([x, y], abs=0.04)
        decoded = SoftmaxHead(1).decode(make_distribution(x, y))
        assert decoded.position.tolist() == pytest.approx([x, y], abs=0.01)
        assert [decoded.presence.item(), decoded.confidence.item()] == pytest.approx([1, 1], abs=0.01)


def test_the_gaussian_loss_is_the_squared_error_against_a_unit_peak():
    def compute_loss(heatmap):
        return GaussianHead(3).compute_loss(heatmap, torch.tensor([20.0, 15.0]), torch.tensor(1.0)).item()

    assert compute_loss(make_gaussian(20, 15, 3)) == pytest.approx(0, abs=1e-9)
    # The integral of a squared unit Gaussian is πσ².
    assert compute_loss(torch.zeros(32, 48)) == pytest.approx(math.pi * 9 / (32 * 48))


def test_the_softmax_has_one_more_outcome_for_absence():
    head = SoftmaxHead(1)
    logits = torch.zeros(3, 3)  # With absence, there are ten equally likely outcomes.
    assert head.decode(head.activate(logits)).presence.item() == pytest.approx(0.9)
    assert head.compute_loss(logits, torch.ones(2), torch.tensor(0.0)).item() == pytest.approx(math.log(10))


def test_two_distant_peaks_decode_to_the_higher_one_at_half_confidence():
    decoded = SoftmaxHead(1).decode(0.51 * make_distribution(8, 8) + 0.49 * make_distribution(30, 20))
    assert decoded.position.tolist() == pytest.approx([8, 8], abs=0.01)
    assert [decoded.presence.item(), decoded.confidence.item()] == pytest.approx([1, 0.51], abs=0.01)


def test_the_gradient_of_each_visibility():
    visibility = [Visibility.VISIBLE, Visibility.OCCLUDED, Visibility.ABSENT, Visibility.UNLABELLED, Visibility.VISIBLE]
    points = [[21.5, 21.5], [21.5, 21.5], [np.nan, np.nan], [np.nan, np.nan], [500, 20]]
    augmenter = ImageAugmenter((64, 64), ViewConfig(), max_rotation=0, use_flips=False)
    task = PoseTask([], np.array([points]), np.array([visibility]), augmenter, None, SoftmaxHead(1), None)
    labels = task.get_labels(np.array([0]))
    batch = AugmentedBatch(None, ViewGeometry(np.eye(3)[None], np.arange(5)[None]))
    logits = torch.full((1, 1, 5, 16, 16), -5.0, requires_grad=True)

    losses = task.compute_supervised_loss(logits, task.encode_targets(labels.values, batch, logits.device))
    (losses * torch.tensor(labels.weights)).sum().backward()

    visible, occluded, absent, unlabelled, out_of_view = -logits.grad[0, 0]
    assert visible.argmax() == occluded.argmax() == 5 * 16 + 5
    assert (absent < 0).all()
    assert (out_of_view < 0).all()
    assert (unlabelled == 0).all()
