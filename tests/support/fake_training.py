"""Making `posessl.train` write a fake run, for tests of what comes before and after training."""

import pytest

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.run_metadata import RunSpec
from posessl.project.runs import RUNS_DIRECTORY
from posessl.workflows.training import run
from tests.support.fake_run import add_fake_run


def patch_training(monkeypatch: pytest.MonkeyPatch) -> list[RunSpec]:
    """Replace the training stages in this process, and return a list that receives each run's specification."""
    specs = []

    def execute_fake_run(project, spec, *_, **__):
        specs.append(spec)
        return ModelBundle.load(project.directory / RUNS_DIRECTORY / add_fake_run(project.directory))

    monkeypatch.setattr(run, "execute_run", execute_fake_run)
    return specs
