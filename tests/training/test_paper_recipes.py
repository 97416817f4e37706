"""One training step of each keypoint recipe of the UBPL paper, on a narrow network."""

from pathlib import Path

import pytest

from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Trainer
from tests.support.training_step import run_training_step

CONFIGS_DIRECTORY = Path(__file__).parents[2] / "configs"
SMALL_NETWORK = {"network.width": 16, "network.stacks": 2, "views.input_size": 64}
NO_THRESHOLDS = {"training.threshold": 0, "training.student_threshold": 0}
"""Untrained networks never reach the paper's confidence of 0.95, which would make L_pse zero."""

SUPERVISED_WEIGHTS = {"supervised": 10}
SEMI_SUPERVISED_WEIGHTS = SUPERVISED_WEIGHTS | {"consistency": 10}
UBPL_WEIGHTS = SEMI_SUPERVISED_WEIGHTS | {"pseudo": 10, "decorrelation": 1}
EXPECTED_LOSS_WEIGHTS = {
    "supervised": SUPERVISED_WEIGHTS,
    "mean-teacher": SEMI_SUPERVISED_WEIGHTS,
    "dual-pose": SEMI_SUPERVISED_WEIGHTS,
    "mean-teacher-ubpl": UBPL_WEIGHTS,
    "dual-pose-ubpl": UBPL_WEIGHTS,
}
"""The weights of equations 6 and 7, by the name of the recipe."""
RECIPE_PATHS = sorted(path for name in ("mouse", "flic", "lsp") for path in CONFIGS_DIRECTORY.glob(f"{name}/*.toml"))


@pytest.mark.parametrize("recipe_path", RECIPE_PATHS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_recipe_has_the_papers_loss_terms_and_trains_every_student_parameter(recipe_path, make_plan, make_task):
    plan = make_plan(recipe_path, SMALL_NETWORK | NO_THRESHOLDS)
    task = make_task(plan)
    trainer = Trainer(task, plan.spec.recipe.training, Budget(steps=100))
    trainer.step = 50
    trainer.progress = 0.5
    metrics = run_training_step(trainer, task)

    expected_weights = EXPECTED_LOSS_WEIGHTS[recipe_path.stem]
    assert metrics.keys() & {*UBPL_WEIGHTS, "kl"} == expected_weights.keys()
    assert all(metrics[term] > 0 for term in expected_weights)
    assert metrics["loss"] == pytest.approx(sum(weight * metrics[term] for term, weight in expected_weights.items()))

    assert len(trainer.branches) == (2 if "ubpl" in recipe_path.stem else 1)
    for branch in trainer.branches:
        assert all(parameter.grad is None for parameter in branch.teacher.parameters())
        for name, parameter in branch.student.named_parameters():
            assert parameter.grad.isfinite().all(), name
            if parameter.ndim == 4:
                assert parameter.grad.any(), name
