"""One training step of each of the papers' classification recipes."""

import math
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import torch

from posessl.classify.augmentation import ImageAugmenter
from posessl.classify.datasets.images import NO_CLASS
from posessl.classify.networks import ClassifierSpec, build_network
from posessl.classify.recipe import ClassificationRecipe
from posessl.classify.task import ClassificationTask
from posessl.classify.wide_resnet import WideResNet
from posessl.recipes.loading import load_recipe
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Trainer
from tests.support.training_step import run_training_step

CONFIG_DIRECTORY = Path(__file__).parents[2] / "configs"
CONFIG_PATHS = sorted([*CONFIG_DIRECTORY.glob("cifar*/*.toml"), *CONFIG_DIRECTORY.glob("svhn/*.toml")])
EXPECTED_TERMS = {
    "supervised": {"supervised"},
    "mean-teacher": {"supervised", "consistency"},
    "mean-teacher-ubpl": {"supervised", "consistency", "pseudo", "decorrelation"},
    "fixmatch": {"supervised", "consistency"},
    "fixmatch-ubpl": {"supervised", "consistency", "pseudo", "decorrelation"},
    "baps": {"supervised", "consistency", "kl"},
}
SMALL_OVERRIDES = {
    "network.depth": 10,
    "network.widen": 1,
    "training.device": "cpu",
    "training.labelled_batch": 2,
    "training.unlabelled_batch": 8,
    # An untrained network reaches none of the papers' thresholds.
    "training.threshold": 0,
    "training.consistency_threshold": 0,
}


@pytest.mark.parametrize("config_path", CONFIG_PATHS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_paper_recipe_has_its_loss_terms_and_trains_only_the_students(config_path):
    recipe = load_recipe(ClassificationRecipe, config_path, SMALL_OVERRIDES)
    images = np.random.default_rng(0).integers(0, 256, (34, 16, 16, 3), np.uint8)
    task = ClassificationTask(
        ImageAugmenter(images, labelled_count=2, allow_flips=True, max_shift=recipe.views.shift),
        labelled_classes=np.arange(2),
        unlabelled_classes=np.full(32, NO_CLASS),
        class_count=2,
        network_factory=partial(build_network, ClassifierSpec(recipe.network, 16, 2), 0),
    )
    trainer = Trainer(task, recipe.training, Budget(recipe.steps))
    trainer.step = recipe.steps // 2
    trainer.progress = 0.5
    for branch in trainer.branches:  # UBPL selects only the classes that all teachers agree on.
        branch.teacher.classes.bias.copy_(torch.tensor([3.0, 0.0]))

    metrics = run_training_step(trainer, task)

    terms = set(metrics) - {"loss", "passed", "class_counts"}
    assert terms == EXPECTED_TERMS[config_path.stem]
    for name in terms:
        assert 0 < metrics[name] < math.inf, name
    for branch in trainer.branches:
        for name, parameter in branch.student.named_parameters():
            assert parameter.grad.isfinite().all(), name
            assert parameter.grad.any(), name
        assert all(parameter.grad is None for parameter in branch.teacher.parameters())


@pytest.mark.parametrize(("class_count", "widen_factor", "expected_count"), [(10, 2, 1.47e6), (100, 8, 23.4e6)])
def test_the_wide_resnets_have_the_papers_parameter_counts(class_count, widen_factor, expected_count):
    with torch.device("meta"):
        network = WideResNet(class_count, 28, widen_factor)
    assert sum(parameter.numel() for parameter in network.parameters()) == pytest.approx(expected_count, rel=0.003)
