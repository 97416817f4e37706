"""Runs, predictions and interrupted work that commit c0ba122 stored keep their meaning."""

import json
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest

import posessl
from posessl.artifacts.json_files import read_json_model, write_json_model
from posessl.artifacts.run_metadata import HoldoutResult, RunMetadata, RunSpec
from posessl.project.directory import Project
from posessl.project.prediction_store import PredictionSummary
from tests.support.files import read_dataset, read_datasets, snapshot_files
from tests.support.reporters import RecordingReporter

pytestmark = pytest.mark.usefixtures("full_release_files")

REGION_PREDICTIONS = "study/predictions/run-1/88039dd308caa262-d0622591"


def read_json(path):
    """Reads a JSON file, with its lists of digests and frame numbers sorted, since those are stored from sets."""

    def sort_sets(mapping):
        if mapping.keys() == {"digests", "numbers"}:
            numbers = {fingerprint: sorted(indices) for fingerprint, indices in mapping["numbers"].items()}
            return {"digests": sorted(mapping["digests"]), "numbers": numbers}
        return mapping

    return json.loads(Path(path).read_text(encoding="utf-8"), object_hook=sort_sets)


@pytest.mark.parametrize(
    ("model_type", "path"),
    [
        (RunMetadata, "study/runs/run-1/run.json"),
        (RunMetadata, "pair/runs/run-1/run.json"),
        (HoldoutResult, "study/runs/run-1/check.json"),
        (RunSpec, "interrupted/runs/run-1/start.json"),
        (PredictionSummary, f"{REGION_PREDICTIONS}/summary.json"),
    ],
)
def test_a_json_file_is_written_back_with_the_same_keys_and_values(model_type, path):
    write_json_model(Path("copy.json"), read_json_model(model_type, Path(path)))
    assert read_json("copy.json") == read_json(path)


def test_a_region_keeps_its_label_and_its_stored_predictions():
    project = Project("study")
    (recording,) = project.settings.recordings
    with project.open_label_store() as store:
        (revision,) = store.get_latest_revisions(recording_id=recording.id)
    np.testing.assert_allclose(revision.label.points, np.load("truth.npy")[3] + 0.25, atol=1e-4)
    assert recording.prediction_key == Path(REGION_PREDICTIONS).name


@pytest.mark.parametrize(
    ("project", "options"),
    [
        ("study", {"out": "results"}),
        ("study", {"out": "smoothed", "smooth": True}),
        ("study", {"out": "ensemble", "ensemble": True}),
        ("pair", {"out": "results"}),
    ],
    ids=["student", "smoothed", "ensemble", "swapped animals"],
)
def test_label_rewrites_no_result(project, options):
    files_before = snapshot_files(Path(options["out"]))
    result = posessl.label(project, **options)
    assert set(result.files.values()) <= set(files_before)
    assert snapshot_files(Path(options["out"])) == files_before


@pytest.mark.parametrize(("project", "file_name"), [("study", "arena.cage.h5"), ("pair", "pair.h5")])
def test_stored_predictions_and_corrections_give_the_same_result(project, file_name):
    posessl.label(project, out="again")
    np.testing.assert_equal(read_datasets(Path("again", file_name)), read_datasets(Path("results", file_name)))
    with h5py.File(Path("again", file_name)) as actual, h5py.File(Path("results", file_name)) as expected:
        assert actual.attrs["edition"] == expected.attrs["edition"]


def assert_similar_predictions(actual_path, expected_path, tolerance_px):
    """The medians allow for the rounding of another CPU."""
    distances = np.linalg.norm(read_dataset(actual_path) - read_dataset(expected_path), axis=-1)
    radius_ratios = read_dataset(actual_path, "radius")[1::6] / read_dataset(expected_path, "radius")[1::6]
    assert np.isfinite(distances[:110]).mean() > 0.9
    assert np.nanmedian(distances) < tolerance_px
    assert np.nanmedian(radius_ratios) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("device", ["reference", "cpu"])
def test_the_student_of_a_model_file_reproduces_its_predictions(device):
    posessl.label("model.posessl", "arena.mp4", out="again", device=device)
    with h5py.File("again/arena.h5") as file:
        assert file.attrs["model"] == "student"
    assert_similar_predictions(Path("again/arena.h5"), Path("whole/arena.h5"), tolerance_px=0.25)


def test_an_interrupted_prediction_resumes_from_its_journal():
    reporter = RecordingReporter()
    posessl.label("study", out="again", ensemble=True, device="reference", report=reporter)
    assert any("from frame 48" in message for message in reporter.messages)
    actual = read_datasets(Path("again/arena.cage.h5"))
    expected = read_datasets(Path("ensemble/arena.cage.h5"))
    for name in ("keypoints", "confidence", "disagreement", "radius"):
        np.testing.assert_allclose(actual[name][:48], expected[name][:48], rtol=1e-6, err_msg=name)
    assert_similar_predictions(Path("again/arena.cage.h5"), Path("ensemble/arena.cage.h5"), tolerance_px=0.01)


def test_two_animals_are_named_by_the_stored_identity_classifier():
    shutil.rmtree("pair/predictions")
    posessl.label("pair", out="again", device="reference")
    distances = np.linalg.norm(read_dataset(Path("again/pair.h5")) - read_dataset(Path("results/pair.h5")), axis=-1)
    assert (np.nanmedian(distances, axis=(0, 2)) < 0.25).all()


def test_an_interrupted_run_resumes_from_its_checkpoint():
    log_path = Path("interrupted/runs/run-1/ensemble.metrics.jsonl")
    stored_log = log_path.read_text(encoding="utf-8")
    reporter = RecordingReporter(interrupt_at=0, stage="Training")
    with pytest.raises(KeyboardInterrupt):
        posessl.train("interrupted", resume=True, report=reporter)
    assert reporter.notes[-1].startswith("step 13,")
    assert log_path.read_text(encoding="utf-8") == stored_log


def test_a_classifier_predicts_its_classes():
    result = posessl.classify.predict("classifier", "classes.npz")
    assert result.labels == ["dark", "red"] * 4
