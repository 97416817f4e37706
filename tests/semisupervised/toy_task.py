"""A two-dimensional classification task, which exercises the core with no images and no keypoints."""

import numpy as np
import torch
from torch import nn

from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.task import AugmentedBatch, Estimate, NetworkOutput, Targets
from posessl.semisupervised.trainer import Trainer

CLASSES = np.arange(400) // 200
POINTS = np.stack([2.0 * CLASSES - 1, np.tile(np.linspace(-2, 2, 200), 2)], axis=1)
"""Each class is a vertical line segment."""


class MlpClassifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(2, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU())
        self.output_layer = nn.Linear(64, 2)

    def forward(self, points):
        features = self.body(points)
        return NetworkOutput(self.output_layer(features).float(), [features.view(-1, 4, 4, 4)])


class NoiseAugmenter:
    def augment(self, sample_indices, strength, rng):
        noise = rng.normal(0, 0.25 if strength == "strong" else 0.02, (len(sample_indices), 2))
        return AugmentedBatch(torch.tensor(POINTS[sample_indices] + noise, dtype=torch.float32))


class TwoSegmentsTask:
    """One label is in the top half of a segment and one in the bottom half, so labels alone give a slanted boundary."""

    augmenter = NoiseAugmenter()
    neighbor_augmenters = ()

    def __init__(self):
        self.labelled_indices = np.array([135, 264])
        self.unlabelled_indices = np.setdiff1d(np.arange(len(POINTS)), self.labelled_indices)

    def build_network(self):
        return MlpClassifier()

    def get_labels(self, sample_indices):
        values = np.eye(2)[CLASSES[sample_indices]][:, None]
        weights = np.ones((len(sample_indices), 1))
        return Targets(sample_indices, values, weights, self.assign_groups(sample_indices, values))

    def encode_targets(self, values, batch, device):
        return torch.tensor(values, dtype=torch.float32, device=device)

    def compute_supervised_loss(self, prediction, targets):
        return -(targets * prediction.log_softmax(-1)[:, None]).sum(-1)

    def compute_consistency_loss(self, prediction, targets):
        return self.compute_supervised_loss(prediction, targets)

    def decode_predictions(self, predictions, batch):
        probabilities = torch.stack(predictions).softmax(-1).mean(0).detach().cpu().numpy()[:, None]
        return Estimate(np.eye(2)[probabilities.argmax(-1)], probabilities.max(-1))

    def score_pseudo_labels(self, estimate):
        return estimate

    def to_hard_targets(self, values):
        return values

    def compute_distance(self, first, second):
        return np.abs(first - second).sum(-1)

    def assign_groups(self, sample_indices, values):
        return values.argmax(-1)

    def summarize_pseudo_labels(self, pseudo_labels):
        return {}


def make_config(**overrides):
    defaults = {
        "device": "cpu",
        "learning_rate": 0.01,
        "unlabelled_batch": 32,
        "bank_steps": 7,
        "warm_up": 0.1,
        "warm_up_steps": 0,
        "threshold": 0.9,
        "consistency_threshold": 0.9,
        "ema": 0.9,
    }
    return TrainingConfig(**defaults | overrides)


def train_toy_task(step_count, output_stem=None, **overrides):
    """Return a finished trainer. With `output_stem`, it writes a log and a checkpoint, and resumes from those."""
    callbacks = [] if output_stem is None else create_default_callbacks(output_stem)
    trainer = Trainer(TwoSegmentsTask(), make_config(**overrides), Budget(step_count), callbacks)
    trainer.train(TwoSegmentsTask())
    return trainer


def compute_error_rate(trainer):
    inputs = torch.tensor(POINTS, dtype=torch.float32)
    predictions = [teacher(inputs).prediction for teacher in trainer.teachers]
    estimate = TwoSegmentsTask().decode_predictions(predictions, None)
    return np.mean(estimate.values.argmax(-1)[:, 0] != CLASSES)
