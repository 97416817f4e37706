"""The workflow of the `label` command: predict the media, and write a corrected result file for each recording."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from posessl.artifacts.model_file import is_model_file
from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.inference.backends.loading import Device
from posessl.media.listing import natural_sort_key
from posessl.project.corrections import SMOOTHED_EDITION_PREFIX, Corrections
from posessl.project.recordings import Recording
from posessl.project.runs import open_run
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.prediction.batch_predictor import BatchPredictor
from posessl.workflows.prediction.dask_executor import DaskBatchPredictor, open_dask_client
from posessl.workflows.prediction.targets import (
    MediaTarget,
    plan_output_paths,
    read_existing_edition,
    resolve_media_targets,
)
from posessl.workflows.prediction.temporary_project import open_project_or_model_file


@dataclass(frozen=True)
class PredictionResult:
    """The result of `posessl.label` and `posessl.export`.

    Attributes:
        files: The result file of each video or image sequence. The key of a region is the video's path followed by
            the region's name, such as `clip.mp4/left`.
        failed: The reason for each of the media that could not be read.
        lost: Descriptions of what an export's format can't hold.
    """

    files: dict[Path, Path] = field(default_factory=dict)
    failed: dict[Path, str] = field(default_factory=dict)
    lost: list[str] = field(default_factory=list)

    def finalize(self, allow_empty: bool = False) -> PredictionResult:
        """Return the result with `failed` sorted by path and `lost` deduplicated.

        Raises:
            InputError: All media failed, and `allow_empty` is false. It is true for one shard of a larger batch.
        """
        failed = {path: self.failed[path] for path in sorted(self.failed, key=natural_sort_key)}
        if not self.files and not allow_empty:
            raise InputError("\n".join(failed.values()))
        return PredictionResult(self.files, failed, list(dict.fromkeys(self.lost)))


def run_prediction(
    project_path: PathLike,
    media: Sequence[PathLike] = (),
    *,
    run_name: str | None = None,
    output_directory: Path | None = None,
    overwrite: bool = False,
    smooth: bool = False,
    use_ensemble: bool = False,
    device: Device = "auto",
    scheduler: str | None = None,
    worker_count: int | None = None,
    shard: slice | None = None,
    reporter: Reporter = SILENT_REPORTER,
) -> PredictionResult:
    """Predict every frame of `media`. `posessl.label` validates the arguments and documents them."""
    result = PredictionResult()
    is_sharded = shard is not None
    with ExitStack() as stack:
        shared_directory = output_directory if scheduler else None
        project = stack.enter_context(open_project_or_model_file(project_path, shared_directory))
        stack.enter_context(project.cache_fingerprints(write=not is_sharded))
        bundle = open_run(project, run_name, use_ensemble)
        targets = resolve_media_targets(project, media, result.failed, shard)
        if not targets and not result.failed:  # There are more shards than media.
            return result

        predictor: BatchPredictor
        if scheduler or worker_count:
            client = stack.enter_context(open_dask_client(scheduler, worker_count))
            predictor = DaskBatchPredictor(project, bundle, device, reporter, is_distributed=is_sharded, client=client)
        else:
            predictor = BatchPredictor(project, bundle, device, reporter, is_distributed=is_sharded)

        if output_directory is None:
            for key, _, stored_path in iterate_stored_predictions(predictor, targets, result):
                result.files[key] = stored_path
        else:
            write_result_files(
                predictor,
                targets,
                plan_output_paths(output_directory, targets, ".h5"),
                result,
                overwrite=overwrite,
                smooth=smooth,
                is_temporary_project=is_model_file(project_path),
            )
    return result.finalize(allow_empty=is_sharded)


def iterate_stored_predictions(
    predictor: BatchPredictor, targets: list[MediaTarget], result: PredictionResult
) -> Iterator[tuple[Path, Recording, Path]]:
    """Predict `targets`, and yield each recording's result key, the recording, and the path of its predictions.

    Media that fail are added to `result.failed`.
    """
    for target, outcome in predictor.predict_targets(targets):
        if isinstance(outcome, InputError):
            result.failed[target.path] = str(outcome)
            continue
        for recording, stored_path in outcome:
            yield target.get_result_key(recording), recording, stored_path


def write_result_files(
    predictor: BatchPredictor,
    targets: list[MediaTarget],
    output_paths: dict[Path, Path],
    result: PredictionResult,
    *,
    overwrite: bool,
    smooth: bool,
    is_temporary_project: bool = False,
) -> None:
    """Write the corrected HDF5 result of each recording, unless its file is up to date.

    Args:
        predictor: Provides the predictions.
        targets: The media.
        output_paths: Each recording's file by result key, from `plan_output_paths`.
        result: Receives the files and the failures.
        overwrite: Whether to replace any existing file. Otherwise only the same model's result for the same
            recording is replaced, if its corrections are outdated.
        smooth: Whether to add smoothed points. A file that has them keeps them in any case.
        is_temporary_project: Whether the project only wraps a model file. It has no labels, so it never replaces a
            result with another edition, and it deletes its stored predictions after use.
    """
    plain_corrections = Corrections(predictor.project, predictor.bundle)
    smoothed_corrections = Corrections(predictor.project, predictor.bundle, smooth=True)
    pending_corrections: dict[Path, Corrections] = {}
    pending_targets: dict[Path, MediaTarget] = {}
    for target in targets:
        for recording in target.entry.recordings:
            key = target.get_result_key(recording)
            output_path = output_paths[key]
            existing_edition = None if overwrite else read_existing_edition(output_path, recording, predictor.bundle)
            was_smoothed = existing_edition is not None and existing_edition.startswith(SMOOTHED_EDITION_PREFIX)
            corrections = smoothed_corrections if smooth or was_smoothed else plain_corrections
            if existing_edition == corrections.compute_edition(recording):
                result.files[key] = output_path
            elif existing_edition is not None and is_temporary_project:
                raise InputError(
                    f"{output_path} was made in a project, or with other options. Pass --overwrite to replace it."
                )
            else:
                pending_corrections[key] = corrections
                pending_targets[target.path] = target

    # Copies of one video share their stored predictions.
    remaining_uses = Counter(
        recording.prediction_key for target in pending_targets.values() for recording in target.entry.recordings
    )
    for key, recording, stored_path in iterate_stored_predictions(predictor, list(pending_targets.values()), result):
        if key in pending_corrections:
            pending_corrections[key].write_result(recording, stored_path, output_paths[key])
            result.files[key] = output_paths[key]
        remaining_uses[recording.prediction_key] -= 1
        if is_temporary_project and remaining_uses[recording.prediction_key] == 0:
            stored_path.unlink()  # The predictions for a whole study would fill the temporary directory.
