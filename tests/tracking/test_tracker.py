"""Tracking on true poses with added noise, whose animals are shuffled in each frame."""

import numpy as np

from posessl.datasets.synthetic import DEFAULT_FUR_COLOR, SyntheticScene
from posessl.geometry.matching import find_identity_switches
from posessl.geometry.poses import has_keypoints
from posessl.structures.predictions import UntrackedPredictions, take_animals
from posessl.tracking.tracker import track_animals

POSE = np.array([[0.0, 0], [20, 0], [40, 0]])


def make_linear_motion(starts, velocities, frame_count=60):
    """Return a pose array with one animal for each start position and constant velocity."""
    positions = np.array(starts) + np.arange(frame_count)[:, None, None] * np.array(velocities)
    return POSE + positions[:, :, None]


def make_identical_animals(frame_count, animal_count):
    return SyntheticScene(frame_count, body_length=80, fur_colors=[DEFAULT_FUR_COLOR] * animal_count).truth


def shuffle_and_track(truth, identity_log_probs=None, chunk_starts=()):
    """Return the tracked pose array and the `Tracks`."""
    rng = np.random.default_rng(0)
    frame_count, animal_count, keypoint_count, _ = truth.shape
    use_appearance = identity_log_probs is not None
    if not use_appearance:
        identity_log_probs = np.zeros((frame_count, animal_count, animal_count))
    shuffle = rng.permuted(np.tile(np.arange(animal_count), (frame_count, 1)), axis=1)
    points = take_animals(truth + rng.normal(0, 0.5, truth.shape), shuffle)
    log_probs = take_animals(identity_log_probs, shuffle)
    ones = np.ones((frame_count, animal_count, keypoint_count))
    chunks = [
        UntrackedPredictions(points[rows], ones[rows], ones[rows], ones[rows], log_probs[rows])
        for rows in np.split(np.arange(frame_count), chunk_starts)
    ]
    tracks = track_animals(chunks, truth, use_appearance)
    return take_animals(points, tracks.order), tracks


def test_identical_animals_keep_their_tracks_when_they_cross():
    truth = make_identical_animals(600, 4)
    tracked_points, _ = shuffle_and_track(truth)
    assert find_identity_switches(truth, tracked_points) == []


def test_an_animal_that_is_missing_during_a_crossing_keeps_its_track_and_the_uncertainty_peaks_there():
    truth = make_linear_motion(starts=[(0, 0), (180, 2)], velocities=[(3, 0), (-3, 0)])
    truth[26:35, 1] = np.nan
    tracked_points, tracks = shuffle_and_track(truth)
    assert find_identity_switches(truth, tracked_points) == []
    assert 24 <= tracks.uncertainty.max(axis=1).argmax() <= 37


def test_tracks_do_not_depend_on_the_chunk_boundaries():
    truth = make_identical_animals(200, 3)
    _, unchunked = shuffle_and_track(truth)
    _, chunked = shuffle_and_track(truth, chunk_starts=(1, 77, 150))
    np.testing.assert_array_equal(chunked.order, unchunked.order)
    np.testing.assert_array_equal(chunked.uncertainty, unchunked.uncertainty)


def test_appearance_names_the_animals_and_corrects_an_exchange_while_both_are_missing():
    truth = make_linear_motion(starts=[(0, 0), (300, 0)], velocities=[(0, 0), (0, 0)], frame_count=200)
    truth[100:] = truth[100:, ::-1]
    truth[80:120] = np.nan
    identity_log_probs = np.where(np.eye(2), -0.1, -2.0) * has_keypoints(truth)[..., None]
    tracked_by_motion, _ = shuffle_and_track(truth)
    tracked_by_appearance, _ = shuffle_and_track(truth, identity_log_probs)
    assert find_identity_switches(truth, tracked_by_motion) == [120]
    np.testing.assert_allclose(tracked_by_appearance, truth, atol=3)


def test_an_animal_that_never_appears_adds_no_uncertainty():
    truth = make_linear_motion(starts=[(0, 0), (np.nan, np.nan)], velocities=[(1, 0), (0, 0)])
    _, tracks = shuffle_and_track(truth)
    assert tracks.uncertainty.max() < 0.01
