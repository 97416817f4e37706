"""Predicting and scoring held-out frames in the benchmark's own process."""

from posessl.metrics.scoring import score_predictions
from posessl.project.runs import load_run_pipeline, open_run


def load_split(project, split):
    """Return the latest revision of each frame in `split`."""
    with project.open_label_store() as store:
        return store.get_latest_revisions(split=split)


def predict_images(project, images):
    """Return the active run's calibrated predictions for `images`."""
    bundle = open_run(project)
    return load_run_pipeline(bundle).predict_all(images).calibrate(bundle.radius_factor)


def predict_revisions(project, revisions):
    """Return the active run's calibrated predictions for the stored frames of `revisions`."""
    return predict_images(project, (project.read_image(revision.frame) for revision in revisions))


def score_in_project(project, predictions, labels):
    """Score `predictions` with the project's skeleton and PCK rule."""
    settings = project.settings
    return score_predictions(predictions, labels, settings.skeleton, settings.pck_rule)
