"""Regions, skipped times, real units, and videos that change."""

import os
import shutil

import h5py
import numpy as np
import pandas as pd
import pytest

import posessl
from posessl import InputError
from posessl.geometry.crops import CropGeometry
from posessl.inference.detection import AnimalDetector
from posessl.io.hdf5 import read_result
from posessl.io.sources import read_contents
from posessl.media.selection import Selection
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey
from posessl.project.runs import open_run
from posessl.reporting import SILENT_REPORTER
from posessl.review.session import ReviewSession
from posessl.structures.labels import Label
from posessl.training.unlabelled_pool import sample_unlabelled_pool
from posessl.workflows.training.run_spec import create_run_spec
from posessl.workflows.training.training_data import load_training_data
from tests.support.files import compute_errors, read_dataset, snapshot_files
from tests.support.scenes import FRAME_SIZE, make_scene, record_images

ARENA_ORIGINS = {"a": (0, 0), "b": (256, 0), "c": (0, 192), "d": (256, 192)}
ARENA_FRAME_COUNT = 16
SKIP_RANGES = ["0:02-0:04", "208-"]
IS_SKIPPED = np.isin(np.arange(240), [*range(60, 120), *range(208, 240)])
"""The frames of the 30 Hz video that `SKIP_RANGES` covers."""
SCALE = ((0, 0), (30, 40), 10, "cm")
"""10 cm are 50 pixels, so a pixel is 0.2 cm."""


@pytest.fixture(scope="module")
def arena_scenes():
    return {name: make_scene(ARENA_FRAME_COUNT, seed) for seed, name in enumerate(ARENA_ORIGINS, start=1)}


@pytest.fixture(scope="module")
def arena_video_path(arena_scenes, tmp_path_factory):
    """A video of the four arenas in a 2×2 grid."""

    def render_grid(frame_index):
        images = [scene.render_frame(frame_index) for scene in arena_scenes.values()]
        return np.vstack([np.hstack(images[:2]), np.hstack(images[2:])])

    return record_images(tmp_path_factory.mktemp("arenas") / "four.mp4", map(render_grid, range(ARENA_FRAME_COUNT)))


@pytest.fixture
def arena_project(fake_project, arena_video_path):
    regions = {name: (*origin, *FRAME_SIZE) for name, origin in ARENA_ORIGINS.items()}
    posessl.setup(fake_project, arena_video_path, regions=regions)
    return fake_project


def test_each_region_gets_a_result_in_the_videos_coordinates(arena_project, arena_video_path, arena_scenes, tmp_path):
    posessl.label(arena_project, arena_video_path, out=tmp_path / "out")

    for name, origin in ARENA_ORIGINS.items():
        errors = compute_errors(tmp_path / f"out/four.{name}.h5", arena_scenes[name].truth + origin)
        assert (errors < 3).mean() > 0.85
    recordings = posessl.status(arena_project).media
    assert [recording.region for recording in recordings if recording.labelled_by] == list(ARENA_ORIGINS)


def test_real_networks_are_accurate_in_each_region(trained_project, arena_video_path, arena_scenes):
    regions = {name: (*origin, *FRAME_SIZE) for name, origin in ARENA_ORIGINS.items()}
    posessl.setup(trained_project, arena_video_path, regions=regions)
    result_paths = posessl.label(trained_project, arena_video_path).files
    for name, origin in ARENA_ORIGINS.items():
        errors = compute_errors(result_paths[arena_video_path / name], arena_scenes[name].truth + origin)
        assert (errors < 3).mean() > 0.85, name


def test_a_proposal_is_for_the_animal_in_its_region(arena_project, arena_scenes):
    session = ReviewSession(arena_project)
    session.proposal_model = open_run(session.project)
    last_recording = session.project.settings.recordings[-1]

    points = session.load_annotation(FrameKey(last_recording.id, 10)).proposal.points[0]

    expected_points = arena_scenes["d"].truth[10] + ARENA_ORIGINS["d"]
    assert np.median(np.linalg.norm(points - expected_points, axis=-1)) < 2


def test_a_label_is_written_only_to_the_result_of_its_region(arena_project, arena_video_path, tmp_path):
    posessl.label(arena_project, arena_video_path, out=tmp_path / "out")
    posessl.suggest(arena_project, arena_video_path, count=4)
    project = Project(arena_project)
    with project.open_label_store(write=True) as store:
        frame = store.get_latest_revisions(selection_reason="worst")[0].frame
        region = project.get_recording(frame.recording_id).region
        store.add_revision(frame.id, Label.from_points(np.full((1, 6, 2), 50.0) + ARENA_ORIGINS[region]), "tester")

    posessl.label(arena_project, arena_video_path, out=tmp_path / "out")

    results = {name: read_result(tmp_path / f"out/four.{name}.h5") for name in ARENA_ORIGINS}
    assert [name for name, result in results.items() if result.is_labelled.any()] == [region]


def test_a_small_region_keeps_the_scale_of_a_model_trained_on_whole_frames(trained_project, scene, tmp_path):
    still_video_path = record_images(tmp_path / "still.mp4", [scene.render_frame(5)] * 16)
    left, top = np.maximum(scene.truth[5, 0].min(axis=0).astype(int) - 15, 0).tolist()
    box = (left, top, min(90, FRAME_SIZE[0] - left), min(90, FRAME_SIZE[1] - top))
    posessl.setup(trained_project, still_video_path, regions={"near": box})

    result_path = posessl.label(trained_project, still_video_path).files[still_video_path / "near"]

    assert compute_errors(result_path, scene.truth[5]).mean() < 2


def test_skipped_frames_keep_their_rows_and_have_no_predictions(trained_project, video_path):
    points_without_skips = read_dataset(posessl.label(trained_project).files[video_path])
    posessl.setup(trained_project, video_path, skip=SKIP_RANGES)

    result = read_result(posessl.label(trained_project).files[video_path])

    assert np.array_equal(result.skipped, IS_SKIPPED)
    assert not result.source[IS_SKIPPED].any()
    assert np.array_equal(result.predictions.points[128:208], points_without_skips[128:208], equal_nan=True)
    assert posessl.status(trained_project).media[0].missing < 0.05


def test_skipped_frames_are_not_suggested(fake_project, video_path):
    posessl.setup(fake_project, video_path, skip=SKIP_RANGES)

    suggestions = posessl.suggest(fake_project, count=10)

    assert {suggestion.chosen for suggestion in suggestions} == {"worst", "random"}
    frame_indices = [int(suggestion.frame.rpartition("#")[2]) for suggestion in suggestions]
    assert not IS_SKIPPED[frame_indices].any()


def test_skipped_frames_are_not_in_the_unlabelled_pool(labelled_project, video_path):
    posessl.setup(labelled_project, video_path, skip=SKIP_RANGES)
    project = Project(labelled_project)
    spec = create_run_spec(project, "scratch", {})
    whole_frame_detector = AnimalDetector(CropGeometry(FRAME_SIZE, grayscale=False), None)

    pool = sample_unlabelled_pool(
        load_training_data(project, spec),
        whole_frame_detector,
        spec.recipe.training,
        pool_size=64,
        sample_bytes=1,
        reporter=SILENT_REPORTER,
    )

    assert len(pool) > 20
    assert not IS_SKIPPED[[entry.frame.frame_index for entry in pool]].any()


@pytest.mark.parametrize(
    ("text", "expected_indices"),
    [("2-3", [2, 3]), (" -1 ", [0, 1]), ("0:01–0:02", [2, 3]), ("1.5s-", [3, 4]), ("0:00:00-0:00:01", [0, 1])],
)
def test_a_skip_range_is_in_frames_or_in_time(text, expected_indices):
    is_included = Selection(skip=(text,)).compute_frame_mask(np.arange(5) / 2)
    assert np.flatnonzero(~is_included).tolist() == expected_indices


@pytest.mark.parametrize(
    ("options", "expected_message"),
    [
        ({"skip": ["60-2:00"]}, "not a range"),
        ({"skip": ["9-3"]}, "ends before"),
        ({"regions": {"../a": (0, 0, 20, 20)}}, "name"),
        ({"regions": {"a": (200, 0, 100, 100)}}, "does not fit"),
        ({"scale": ((1, 1), (1, 1), 5, "cm")}, "apart"),
        ({"rate": 0}, "rate"),
    ],
)
def test_an_invalid_setup_changes_nothing(fake_project, video_path, options, expected_message):
    files_before = snapshot_files(fake_project)
    with pytest.raises(InputError, match=expected_message):
        posessl.setup(fake_project, video_path, **options)
    assert snapshot_files(fake_project) == files_before


def test_setup_keeps_the_values_that_are_not_given_unless_it_clears_them(fake_project, video_path):
    posessl.setup(fake_project, video_path, rate=120)

    extended = posessl.setup(fake_project, video_path, skip=["0-9"])[video_path]
    cleared = posessl.setup(fake_project, video_path, scale=SCALE, clear=True)[video_path]

    assert (extended.rate, extended.skip) == (120, ["0-9"])
    assert (cleared.rate, cleared.skip, cleared.scale.pixel_size) == (None, [], 0.2)


def test_exports_include_the_scale_and_the_corrected_rate(fake_project, video_path, tmp_path):
    posessl.export(fake_project, tmp_path / "poses.h5")  # The setup makes this file outdated.
    posessl.setup(fake_project, video_path, scale=SCALE, rate=120)

    for file_name in ("poses.h5", "poses.csv", "poses.slp"):
        posessl.export(fake_project, tmp_path / file_name)

    with h5py.File(tmp_path / "poses.h5") as file:
        assert [file.attrs[name] for name in ("pixel_size", "unit", "frame_rate")] == [0.2, "cm", 120]
        np.testing.assert_allclose(file["time"], np.arange(240) / 120, atol=1e-6)
    second_frame_row = pd.read_csv(tmp_path / "poses.csv").iloc[6]
    assert second_frame_row[["time", "pixel_size", "unit"]].tolist() == [0.008333, 0.2, "cm"]
    units_row = pd.read_csv(tmp_path / "poses.slp.units.csv").iloc[0]
    assert units_row[["pixel_size", "unit", "frame_rate"]].tolist() == [0.2, "cm", 120]


def test_an_nwb_export_converts_pixels_to_meters(fake_project, video_path, tmp_path):
    import pynwb  # Imported here, because it is slow to import and no other test in this module needs it.

    posessl.setup(fake_project, video_path, scale=SCALE, rate=120)

    posessl.export(fake_project, tmp_path / "poses.h5")
    posessl.export(fake_project, tmp_path / "poses.nwb")

    nose_px = read_dataset(tmp_path / "poses.h5")[:, 0, 0]
    with pynwb.NWBHDF5IO(tmp_path / "poses.nwb") as file:
        series = file.read().processing["behavior"]["PoseEstimation"]["nose"]
        np.testing.assert_allclose(series.get_data_in_units(), nose_px * 0.002, rtol=1e-5)
    (table,) = read_contents(tmp_path / "poses.nwb").tables
    np.testing.assert_allclose(table.predictions.points[:, 0, 0], nose_px)


def test_a_trimmed_video_is_detected_and_gets_none_of_the_old_labels(fake_project, scene, video_path, tmp_path):
    local_video_path = shutil.copy(video_path, tmp_path / "local.mp4")
    with Project(fake_project).edit_settings() as settings:
        settings.media[0].path = "../local.mp4"
        settings.media[0].absolute_path = str(local_video_path)
    posessl.label(fake_project)

    record_images(local_video_path, map(scene.render_frame, range(7, 60)))

    assert posessl.status(fake_project).media[0].state == "changed"
    with pytest.raises(InputError, match="has changed"):
        posessl.label(fake_project)
    assert posessl.add(fake_project, local_video_path).changed == [local_video_path]
    result = read_result(posessl.label(fake_project, out=tmp_path / "out").files[local_video_path])
    assert not result.is_labelled.any()
    assert posessl.status(fake_project).labelled_frames == 24


def test_a_result_file_is_rewritten_only_when_it_is_outdated(fake_project, video_path, tmp_path):
    result_path = posessl.label(fake_project, out=tmp_path / "out", smooth=True).files[video_path]
    os.utime(result_path, (1, 1))
    posessl.label(fake_project, out=tmp_path / "out")
    assert result_path.stat().st_mtime == 1

    posessl.rename_keypoint(fake_project, "nose", "snout")
    posessl.label(fake_project, out=tmp_path / "out")

    result = read_result(result_path)
    assert result.skeleton.keypoints[0] == "snout"
    assert result.smoothed is not None
