"""Trained networks together with their decoding: modules from uint8 images to keypoints."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from posessl.models.heads import build_head
from posessl.models.heads.head import DecodedHeatmaps
from posessl.models.heatmaps import cells_to_pixels, compute_local_centroid
from posessl.models.peaks import find_top_peaks
from posessl.models.spec import ModelSpec
from posessl.models.student import split_student_maps

MIN_PEAK_HEIGHT = 0.5
"""The probability from which a peak of the centroid detector counts as an animal."""


class EstimatorOutput(NamedTuple):
    """The estimates for N images with K keypoints each. A centroid detector's keypoints are the animals' centers.

    Attributes:
        xy: The position in input pixels, with shape (N, K, 2). It is finite even where the keypoint is absent.
        is_present: Whether the keypoint is in the image, as booleans with shape (N, K).
        confidence: The probability that the keypoint is at `xy`, with shape (N, K).
        disagreement: The branches' mean distance from `xy` in input pixels, with shape (N, K).
    """

    xy: Tensor
    is_present: Tensor
    confidence: Tensor
    disagreement: Tensor


class Estimator(nn.Module):
    """The base class of the modules from uint8 images (N, height, width, channels) to an `EstimatorOutput`.

    Args:
        spec: The description of the networks.
        networks: The trained networks. They are shared, not copied, and are put in evaluation mode.
    """

    def __init__(self, spec: ModelSpec, networks: Sequence[nn.Module]) -> None:
        super().__init__()
        self.spec = spec
        self.networks = nn.ModuleList(networks)
        self.head = build_head(spec.network)
        self.eval()

    def _build_output(self, decoded: DecodedHeatmaps, disagreement: Tensor) -> EstimatorOutput:
        is_present = decoded.presence >= self.head.min_presence
        return EstimatorOutput(cells_to_pixels(decoded.position), is_present, decoded.confidence, disagreement)


class EnsembleEstimator(Estimator):
    """The teachers of one or more branches.

    Their heatmaps are averaged before decoding. Where branches disagree, the answer is therefore the more confident
    one's, and not a point between them.
    """

    flip_permutation: Tensor

    def __init__(self, spec: ModelSpec, networks: Sequence[nn.Module]) -> None:
        super().__init__(spec, networks)
        permutation = torch.tensor(spec.flip_permutation or [], dtype=torch.long)
        self.register_buffer("flip_permutation", permutation, persistent=False)

    def forward(self, images: Tensor) -> EstimatorOutput:
        """Decode the mean of the branches' heatmaps, and measure how far each branch's own answer is from it."""
        heatmaps = [self._predict_heatmaps(images, index) for index in range(len(self.networks))]
        mean_heatmaps = sum(heatmaps[1:], heatmaps[0]) / len(heatmaps)
        # One call decodes the mean, at index 0 of dimension 1, and the branches after it.
        decoded = self.head.decode(torch.stack([mean_heatmaps, *heatmaps], 1))
        xy = cells_to_pixels(decoded.position)
        disagreement = (xy[:, 1:] - xy[:, :1]).square().sum(-1).sqrt().mean(1)
        decoded_mean = DecodedHeatmaps(decoded.position[:, 0], decoded.presence[:, 0], decoded.confidence[:, 0])
        return self._build_output(decoded_mean, disagreement)

    def _predict_heatmaps(self, images: Tensor, branch_index: int) -> Tensor:
        """Return one branch's heatmaps, with shape (N, K, height / 4, width / 4)."""
        network = self.networks[branch_index]
        # Every second branch sees the mirror image, which gives the gain of flip averaging at no cost.
        if branch_index % 2 == 1 and self.spec.flip_permutation:
            logits = network(images.flip(2)).prediction[:, -1].flip(-1)[:, self.flip_permutation]
        else:
            logits = network(images).prediction[:, -1]
        return self.head.activate(logits.contiguous())


class DistilledEstimator(Estimator):
    """A single student, which has learned both the ensemble's keypoints and its disagreement."""

    def forward(self, images: Tensor) -> EstimatorOutput:
        """Decode the student's heatmaps and its distance maps."""
        maps = split_student_maps(self.networks[0](images).prediction[:, -1], self.head.initial_bias)
        decoded = self.head.decode(self.head.activate(maps.logits))
        return self._build_output(decoded, maps.log_distance.exp())


class CentroidDetector(Estimator):
    """A detector of several animals. Each cell of its one heatmap is the probability of an animal's center."""

    def forward(self, images: Tensor) -> EstimatorOutput:
        """Return the `spec.peak_count` highest peaks, from the most to the least confident, with no disagreement."""
        heatmaps = self.networks[0](images).prediction[:, -1].sigmoid()
        peaks = find_top_peaks(heatmaps, self.spec.peak_count)
        position, _ = compute_local_centroid(heatmaps.square(), peaks.positions, radius=1)
        return EstimatorOutput(
            xy=cells_to_pixels(position),
            is_present=peaks.heights >= MIN_PEAK_HEIGHT,
            confidence=peaks.heights,
            disagreement=0 * peaks.heights,
        )


def build_estimator(spec: ModelSpec, networks: Sequence[nn.Module]) -> Estimator:
    """Return the kind of estimator that `spec` describes, on `networks`."""
    if spec.peak_count:
        return CentroidDetector(spec, networks)
    if spec.is_student:
        return DistilledEstimator(spec, networks)
    return EnsembleEstimator(spec, networks)
