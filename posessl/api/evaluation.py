"""Measuring and comparing the accuracy of runs."""

from posessl.filesystem import PathLike
from posessl.inference.backends.loading import Device
from posessl.project.directory import Project
from posessl.workflows.evaluation import ComparisonResult, EvaluationResult, compare_run_errors, evaluate_run
from posessl.workflows.evaluation_sets import EvaluationRequest, EvaluationSplit


def evaluate(
    project: PathLike,
    *,
    run: str | None = None,
    truth: PathLike | None = None,
    split: PathLike | None = None,
    on: EvaluationSplit | None = None,
    ensemble: bool = False,
    device: Device = "auto",
) -> EvaluationResult:
    """Score a run on labelled frames that it was not trained on.

    Without `truth`, those are the project's test frames, or else its validation frames, or else its check frames.

    Args:
        project: The project directory.
        run: The run, as "run-N" or by name. The default is the active run.
        truth: Labels to score on, in any format that `import_labels` reads.
        split: A JSON file that assigns the images of `truth` to splits.
        on: The split to score on: "test" or "validation". With `split`, the default is "test".
        ensemble: Whether to score the run's ensemble in place of its faster student.
        device: The device to run inference on.

    Returns:
        The accuracy, and which frames it was measured on.
    """
    request = EvaluationRequest(truth_path=truth, split_path=split, split=on)
    return evaluate_run(Project(project), run, request, use_ensemble=ensemble, device=device)


def compare_runs(
    project: PathLike,
    run: str,
    other: str,
    *,
    truth: PathLike | None = None,
    split: PathLike | None = None,
    on: EvaluationSplit | None = None,
    ensemble: bool = False,
    device: Device = "auto",
) -> ComparisonResult:
    """Score two runs on the same labelled frames, which neither was trained on. They are selected as by `evaluate`.

    Args:
        project: The project directory.
        run: The first run, as "run-N" or by name.
        other: The second run.
        truth: Labels to score on, in any format that `import_labels` reads.
        split: A JSON file that assigns the images of `truth` to splits.
        on: The split to score on: "test" or "validation". With `split`, the default is "test".
        ensemble: Whether to score the runs' ensembles in place of their faster students.
        device: The device to run inference on.

    Returns:
        Each run's mean error, and a confidence interval for their difference.
    """
    request = EvaluationRequest(truth_path=truth, split_path=split, split=on)
    return compare_run_errors(Project(project), (run, other), request, use_ensemble=ensemble, device=device)
