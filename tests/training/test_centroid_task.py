"""The detector of several animals."""

import numpy as np
import pytest
import torch

from posessl.models.estimators import CentroidDetector
from posessl.models.heads.softmax import SoftmaxHead
from posessl.models.heatmaps import pixels_to_cells, render_gaussian
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import NetworkConfig
from posessl.semisupervised.task import AugmentedBatch, NetworkOutput
from posessl.structures.labels import Visibility
from posessl.training.augmentation import ViewGeometry
from posessl.training.centroid_task import CentroidTask


class IdentityNetwork(torch.nn.Module):
    def forward(self, logits):
        return NetworkOutput(logits, [])


def make_prediction(*centers):
    """Return logits, (1, 1, 1, 24, 24), with a peak at each center in input pixels."""
    positions = pixels_to_cells(torch.tensor(centers, dtype=torch.float32))
    heatmap = render_gaussian(positions, 0.8, torch.empty(24, 24)).amax(0)
    return torch.logit(heatmap.clamp(1e-4, 0.99))[None, None, None]


def test_peaks_that_are_three_cells_apart_are_two_animals():
    spec = ModelSpec(NetworkConfig(), (96, 96), True, 1, None, peak_count=3)
    output = CentroidDetector(spec, [IdentityNetwork()])(make_prediction((20.5, 30), (33, 31)))
    assert output.is_present[0].tolist() == [True, True, False]
    np.testing.assert_allclose(sorted(output.xy[0, :2].tolist()), [[20.5, 30], [33, 31]], atol=0.7)


@pytest.mark.parametrize(("visibility", "is_background"), [(Visibility.UNLABELLED, False), (Visibility.ABSENT, True)])
def test_an_extra_peak_is_background_only_if_the_other_animal_is_labelled_as_absent(visibility, is_background):
    task = CentroidTask(
        samples=[],
        points=np.array([[[20.0, 30], [np.nan, np.nan]]]),
        visibility=np.array([[Visibility.VISIBLE, visibility]]),
        image_augmenter=None,
        flip_permutation=None,
        head=SoftmaxHead(1),
        network_factory=None,
    )
    prediction = make_prediction((20, 30), (69.5, 69.5)).requires_grad_()
    batch = AugmentedBatch(None, ViewGeometry(np.eye(3)[None], None))
    targets = task.encode_targets(task.get_labels(np.array([0])).values, batch, torch.device("cpu"))
    task.compute_supervised_loss(prediction, targets).sum().backward()
    assert bool(prediction.grad[..., 15:20, 15:20].any()) == is_background
    assert prediction.grad[..., 2, 20] > 0
