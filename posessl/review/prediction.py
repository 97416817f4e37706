"""Predicting every frame of a project, so that the uncertainty queue can rank them."""

import posessl
from posessl.artifacts.json_files import write_json_model
from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.io.hdf5 import write_result
from posessl.project.directory import Project
from posessl.project.frame_keys import STILLS_ID
from posessl.project.prediction_store import SUMMARY_FILE, PredictionSummary, get_predictions_directory
from posessl.project.runs import get_current_skeleton, load_run_pipeline, open_run
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.structures.pose_table import Origin, PoseTable


def predict_all_frames(project_directory: PathLike, reporter: Reporter = SILENT_REPORTER) -> list[str]:
    """Store the active run's predictions for a project's media and its unlabelled still images.

    Returns:
        An error message for each of the media that failed.
    """
    project = Project(project_directory)
    _predict_still_images(project)
    if not project.settings.media:
        return []
    try:
        result = posessl.label(project_directory, report=reporter)
    except InputError as error:  # All of the media failed, as when they are offline.
        return str(error).splitlines()
    return list(result.failed.values())


def _predict_still_images(project: Project) -> None:
    """Store predictions for the unlabelled images as one result, with each image's frame id as its file name."""
    bundle = open_run(project)
    with project.open_label_store() as store:
        frames = [revision.frame for revision in store.get_latest_revisions() if revision.is_unlabelled_image]
    if not frames:
        return
    estimates = load_run_pipeline(bundle).predict_all(project.read_image(frame) for frame in frames)
    predictions = estimates.calibrate(bundle.radius_factor)
    table = PoseTable(
        predictions=predictions,
        source=predictions.sources,
        skeleton=get_current_skeleton(project, bundle),
        animals=tuple(project.settings.animals),
        origin=Origin(STILLS_ID, STILLS_ID, bundle.name, bundle.metadata.id, bundle.model_kind),
        files=[str(frame.id) for frame in frames],
        error_scale=estimates.error_scale,
    )
    path = get_predictions_directory(project, bundle, STILLS_ID) / f"{STILLS_ID}.h5"
    write_result(path, [table])
    write_json_model(path.with_name(SUMMARY_FILE), PredictionSummary(run_id=bundle.metadata.id, file_name=path.name))
