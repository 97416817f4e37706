"""The demo, which needs no data."""

from posessl.filesystem import PathLike, expand_path
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.demo import DemoResult, run_demo


def demo(
    folder: PathLike = "posessl-demo",
    *,
    minutes: float = 1.5,
    config: PathLike | None = None,
    report: Reporter = SILENT_REPORTER,
) -> DemoResult:
    """Render a synthetic animal, take 30 labels from its true poses, train, predict, draw an overlay and measure error.

    Args:
        folder: A new or empty directory for the video, the project and the results.
        minutes: The time budget for training.
        config: A recipe file or preset, as for `train`.
        report: Receives messages and progress.

    Returns:
        The paths that were written, and the accuracy on frames that were not trained on.
    """
    return run_demo(expand_path(folder), minutes=minutes, config=config, reporter=report)
