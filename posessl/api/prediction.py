"""The public function of the `label` command."""

from collections.abc import Iterable

from posessl.artifacts.model_file import is_model_file
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path, to_path_list
from posessl.inference.backends.loading import Device
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.prediction.run import PredictionResult, run_prediction
from posessl.workflows.prediction.targets import parse_shard


def label(
    project: PathLike,
    media: PathLike | Iterable[PathLike] = (),
    *,
    run: str | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
    smooth: bool = False,
    ensemble: bool = False,
    device: Device = "auto",
    scheduler: str | None = None,
    workers: int | None = None,
    shard: str | None = None,
    report: Reporter = SILENT_REPORTER,
) -> PredictionResult:
    """Predict the poses in every frame of videos or image sequences.

    The project stores the predictions, so no frame is predicted twice and an interrupted call resumes. A video that
    can't be read does not stop the others.

    Args:
        project: A project directory, or a model file, which requires `media` and `out`.
        media: Videos, image directories, trees of videos, or glob patterns. The default is all media of the project.
        run: The name of a run. The default is the active run.
        out: A directory that gets an HDF5 file for each recording, in which labels replace the predictions.
        overwrite: Whether to replace files in `out` that are not this model's results for the same recordings.
        smooth: Whether the files in `out` also get a video's smoothed points.
        ensemble: Whether to use the ensemble instead of the faster student.
        device: Where the models run. `reference` is torch in fp32 on the CPU.
        scheduler: The address of a Dask scheduler to run on, such as `tcp://host:8786`.
        workers: The number of processes of a local Dask cluster to run on.
        shard: `I/N`, such as `3/10`, to predict every Nth of the media, starting with the Ith.
        report: Receives messages and progress.

    Returns:
        The file of each recording, which is the project's own without `out`, and the media that failed.

    Raises:
        InputError: An argument is invalid, or all media failed.
    """
    media_paths = to_path_list(media)
    if smooth and out is None:
        raise InputError("--smooth requires --out, because only the files written there get smoothed points.")
    if is_model_file(project) and (out is None or not media_paths):
        raise InputError("A model file has no media and stores no results, so it requires media arguments and --out.")
    if workers is not None and scheduler:
        raise InputError("Pass either --scheduler or --workers, not both.")
    if workers is not None and workers < 1:
        raise InputError(f"--workers must be at least 1; got {workers}.")
    return run_prediction(
        project,
        media_paths,
        run_name=run,
        output_directory=None if out is None else expand_path(out),
        overwrite=overwrite,
        smooth=smooth,
        use_ensemble=ensemble,
        device=device,
        scheduler=scheduler,
        worker_count=workers,
        shard=None if shard is None else parse_shard(shard),
        reporter=report,
    )
