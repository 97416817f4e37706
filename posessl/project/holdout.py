"""Selecting the check frames: labelled frames that are held out of training, to measure error on."""

import numpy as np

from posessl.project.label_store import Revision
from posessl.structures.labels import Source, Visibility

MIN_LABELS_FOR_HOLDOUT = 10
"""With fewer labelled frames, only those that were drawn at random are held out."""
MIN_RANDOM_FRAMES = 6
"""With fewer frames drawn at random, other labelled frames are held out too."""
MIN_LABELS_FOR_CALIBRATION = 20
"""From this many labelled frames up, the holdout is enlarged until it has `MIN_CALIBRATION_POINTS`."""
MIN_CALIBRATION_POINTS = 20
"""The number of visible keypoints that the holdout should have, to calibrate the error radius."""
BIASED_SELECTION_REASONS = ("worst", "picked")
"""Frames that were selected for being difficult, by the model or by a person, are not typical."""
NO_CALIBRATION_REASON = (
    "it had too few check frames to calibrate one. 30 labels are enough, if made without the model's proposals."
)


def is_unbiased(revision: Revision) -> bool:
    """Return whether a frame has a label on which error can be measured without bias.

    Accepted predictions understate the model's error, and frames that were selected for being difficult overstate it.
    """
    label = revision.label
    return (
        not label.is_empty
        and revision.frame.selection_reason not in BIASED_SELECTION_REASONS
        and not (label.sources == Source.ACCEPTED).any()
    )


def select_holdout_frames(labelled_revisions: list[Revision]) -> list[Revision]:
    """Select the check frames among a project's labelled training frames.

    They are the unbiased frames that were drawn at random. If those are few, as after an import, other unbiased frames
    extend the holdout to a fifth of the labelled frames, or up to a third if calibration needs more keypoints. The
    holdout never exceeds half.

    The other frames are taken in order of their image digests, which is pseudo-random and changes little as labels are
    added.
    """
    label_count = len(labelled_revisions)
    candidates = sorted(
        filter(is_unbiased, labelled_revisions),
        key=lambda revision: (revision.frame.selection_reason != "random", revision.frame.digest),
    )
    random_count = sum(revision.frame.selection_reason == "random" for revision in candidates)
    holdout_count = random_count
    if label_count >= MIN_LABELS_FOR_HOLDOUT and random_count < MIN_RANDOM_FRAMES:
        holdout_count = max(holdout_count, label_count // 5)
    if label_count >= MIN_LABELS_FOR_CALIBRATION:
        point_counts = [(revision.label.visibility == Visibility.VISIBLE).sum() for revision in candidates]
        calibration_frame_count = int(np.searchsorted(np.cumsum(point_counts), MIN_CALIBRATION_POINTS)) + 1
        holdout_count = max(holdout_count, min(calibration_frame_count, label_count // 3))
    return candidates[: min(holdout_count, label_count // 2)]
