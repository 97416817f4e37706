"""Two animals, a dark one and a brown one, from labels to tracks."""

import numpy as np
import pytest

import posessl
from posessl.datasets.synthetic import SKELETON
from posessl.geometry.matching import find_identity_switches
from posessl.inference.journal import Journal
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey
from posessl.review.identity_swaps import swap_animals
from posessl.structures.labels import Label, Source, Visibility
from posessl.workflows.prediction.prediction_writer import PredictionWriter
from tests.support.fake_run import add_fake_run
from tests.support.files import compute_errors, read_dataset
from tests.support.projects import create_labelled_project
from tests.support.scenes import PAIR_FUR_COLORS, record_pair


@pytest.fixture(scope="module")
def shared_trained_pair_project(shared_trained_project, tmp_path_factory):
    """A real run on two animals. Starting from the model of one animal takes a third of the time."""
    directory = tmp_path_factory.mktemp("trained-pair") / "project"
    video_path = directory.with_name("pair.mp4")
    scene = record_pair(video_path, 400, seed=0)
    create_labelled_project(directory, video_path, scene, range(2, 400, 16))
    parent_path = directory.with_name("single.posessl")
    posessl.export(shared_trained_project, parent_path)
    posessl.train(directory, steps=80, start_from=parent_path)
    return directory


@pytest.fixture(
    params=[
        "shared_fake_pair_project",
        pytest.param("shared_trained_pair_project", marks=[pytest.mark.slow, pytest.mark.xdist_group("trained")]),
    ]
)
def pair_model_path(request, tmp_path):
    """The model file of a fake run, and of a real run that has learned both animals."""
    posessl.export(request.getfixturevalue(request.param), tmp_path / "pair.posessl")
    return tmp_path / "pair.posessl"


def test_identities_hold_in_other_videos(pair_model_path, tmp_path):
    for seed in (1, 2):
        video_path = tmp_path / f"{seed}.mp4"
        scene = record_pair(video_path, 90, seed)
        result_path = posessl.label(pair_model_path, video_path, out=tmp_path / "out", smooth=True).files[video_path]
        assert (compute_errors(result_path, scene.truth) < 4).mean() > 0.85
        assert find_identity_switches(scene.truth, read_dataset(result_path)) == []
        assert read_dataset(result_path, "identity_doubt").shape == (90, 2)
    pose = posessl.Predictor(pair_model_path)(scene.render_frame(0))
    assert np.median(np.linalg.norm(pose.points - scene.truth[0], axis=-1)) < 3


def test_an_absent_animal_gets_no_points_and_the_other_keeps_its_identity(pair_model_path, tmp_path):
    video_path = tmp_path / "brown.mp4"
    scene = record_pair(video_path, 32, seed=3, fur_colors=PAIR_FUR_COLORS[1:])
    points = read_dataset(posessl.label(pair_model_path, video_path, out=tmp_path / "out").files[video_path])
    assert np.isnan(points[:, 0]).all()
    assert np.nanmedian(np.linalg.norm(points[:, 1:] - scene.truth, axis=-1)) < 3


def test_an_interrupted_video_gets_the_same_tracks(fake_pair_project, tmp_path, monkeypatch):
    def raise_interrupt(*_):
        raise KeyboardInterrupt

    video_path = tmp_path / "a.mp4"
    record_pair(video_path, 90, seed=1)
    result_path = posessl.label(fake_pair_project, video_path).files[video_path]
    expected = read_dataset(result_path)
    result_path.unlink()
    with monkeypatch.context() as patch:
        patch.setattr(PredictionWriter, "write_predictions", raise_interrupt)
        with pytest.raises(KeyboardInterrupt):
            posessl.label(fake_pair_project, video_path)
    (journal_path,) = result_path.parent.glob(".*.journal")
    journal_path.write_bytes(journal_path.read_bytes()[: journal_path.stat().st_size // 2])
    assert Journal(journal_path, animal_count=2, keypoint_count=6).count_completed_frames() == 32

    resumed = read_dataset(posessl.label(fake_pair_project, video_path).files[video_path])
    np.testing.assert_array_equal(resumed, expected)


def test_a_swap_holds_from_its_frame_on_and_applies_to_later_runs(fake_pair_project, tmp_path):
    video_path = tmp_path / "a.mp4"
    scene = record_pair(video_path, 60, seed=1)
    posessl.add(fake_pair_project, video_path)
    posessl.label(fake_pair_project, video_path)
    project = Project(fake_pair_project)
    swap_animals(project, FrameKey(project.settings.media[-1].fingerprint, 40), 0, 1)
    add_fake_run(fake_pair_project)

    expected = np.concatenate([scene.truth[:40], scene.truth[40:, ::-1]])
    for run_name in ("run-1", "run-2"):
        result = posessl.label(fake_pair_project, video_path, run=run_name, out=tmp_path / run_name)
        assert (compute_errors(result.files[video_path], expected) < 2).mean() > 0.95
        assert read_dataset(result.files[video_path], "source").max() == Source.MODEL


def test_evaluate_counts_missed_animals_and_identity_switches(fake_pair_project, tmp_path):
    video_path = tmp_path / "a.mp4"
    scene = record_pair(video_path, 40, seed=1)
    truth = np.concatenate([scene.truth[:25], scene.truth[25:, ::-1]])
    truth[0, 0] += 500
    rows = ["video,frame,animal,keypoint,x,y"]
    for frame_index in range(0, 40, 5):
        for animal_name, pose in zip(("animal1", "animal2"), truth[frame_index], strict=True):
            for keypoint_name, (x, y) in zip(SKELETON.keypoints, pose, strict=True):
                rows.append(f"a.mp4,{frame_index},{animal_name},{keypoint_name},{x},{y}")
    (tmp_path / "truth.csv").write_text("\n".join(rows))

    accuracy = posessl.evaluate(fake_pair_project, truth=tmp_path / "truth.csv").accuracy
    counts = accuracy.animals
    assert (counts.labelled, counts.missed, counts.extra, counts.switches) == (16, 1, 1, 1)
    assert accuracy.overall.median_px < 1
    assert posessl.render(fake_pair_project, video_path, tmp_path / "overlay.mp4").exists()


def test_a_label_of_one_animal_replaces_that_animal_alone(fake_pair_project, tmp_path):
    video_path = tmp_path / "a.mp4"
    scene = record_pair(video_path, 20, seed=1)
    posessl.suggest(fake_pair_project, video_path, count=1)
    visibility = np.array([[Visibility.UNLABELLED] * 6, [Visibility.VISIBLE] * 6])
    with Project(fake_pair_project).open_label_store(write=True) as store:
        frame = store.get_latest_revisions(selection_reason="worst")[0].frame
        store.add_revision(frame.id, Label.from_points(scene.truth[frame.frame_index], visibility), "someone")
    result_path = posessl.label(fake_pair_project, video_path, out=tmp_path / "out").files[video_path]
    assert read_dataset(result_path, "source")[frame.frame_index].max(axis=1).tolist() == [Source.MODEL, Source.PLACED]
