"""The whole workflow in a browser, with real training."""

import h5py
import numpy as np
import pytest
from playwright.sync_api import expect

import posessl
from posessl.datasets.synthetic import SKELETON
from posessl.project.directory import Project
from posessl.structures.labels import Source
from tests.review.harness import JOB_TIMEOUT_MS

pytestmark = pytest.mark.browser


def set_up_project(tab, video_path):
    tab.page.get_by_label("Path").fill(f'"{video_path}"')
    tab.click_button("Add")
    tab.expect_text("#media", "240 frames")
    tab.page.get_by_label("Keypoint names").fill(", ".join(SKELETON.keypoints))
    tab.press_keys("Enter")
    for keypoint_index in (0, 3):
        tab.page.locator("#skeleton circle").nth(keypoint_index).click()
    tab.click_button("Confirm pairs")
    tab.expect_text("#skeleton", "(confirmed): left_ear ↔ right_ear")
    assert Project(tab.project_directory).settings.edges == [("nose", "back")]
    tab.click_button("Start labelling")
    tab.expect_text("#title", "clip.mp4 #", JOB_TIMEOUT_MS)


def label_ten_frames(tab, scene):
    holdout_count = 0
    for _ in range(10):
        holdout_count += tab.page.locator("#badge").is_visible()
        tab.press_keys("x")  # This hides any proposal, whose markers would intercept the clicks.
        for slot, point in enumerate(scene.truth[tab.get_frame_index(), 0]):
            tab.page.locator("#slots li").nth(slot).click()
            tab.click_frame_pixel(point)
        tab.accept_frame()
    assert holdout_count == 2
    for frame_index, label in tab.read_saved_labels().items():
        np.testing.assert_allclose(label.points, scene.truth[frame_index], atol=0.5)


def wait_for_proposal_model(tab):
    tab.expect_text("#model", "Proposals come from a quick model", JOB_TIMEOUT_MS)
    tab.expect_text("#slots", "model")
    assert posessl.status(tab.project_directory).active_run is None


def cancel_one_run_and_train_another(tab):
    tab.click_button("Train")
    tab.page.get_by_label("Minutes").fill("5")
    tab.click_button("Train and label")
    tab.expect_text("#curves", "Loss on labels", JOB_TIMEOUT_MS)
    tab.expect_text("#log", "Input:")
    tab.click_button("Cancel")
    tab.expect_text("#log", "Cancelled")
    tab.page.get_by_label("Minutes").fill("0.1")
    tab.click_button("Train and label")
    tab.expect_text("#log", "Every frame is labelled", JOB_TIMEOUT_MS)


def correct_most_uncertain_frame(tab, nose_point):
    """Return the index of the corrected frame."""
    tab.click_button("Label")
    previous_index = tab.get_frame_index()
    tab.click_button("Worst first")
    expect(tab.page.locator("#title")).not_to_have_text(f"clip.mp4 #{previous_index}")
    tab.press_keys("x", "e")
    tab.click_frame_pixel(nose_point)
    assert len(tab.read_saved_labels()) == 11
    return tab.get_frame_index()


def test_an_empty_directory_becomes_an_hdf5_result(start_server, open_tab, scene, video_path, tmp_path):
    project_directory = tmp_path / "study"
    project_directory.mkdir()
    tab = open_tab(start_server(project_directory))
    set_up_project(tab, video_path)
    label_ten_frames(tab, scene)
    wait_for_proposal_model(tab)
    cancel_one_run_and_train_another(tab)
    corrected_index = correct_most_uncertain_frame(tab, nose_point=(5, 6))

    tab.click_button("Train")
    tab.click_button("Export")
    tab.expect_text("#log", "Wrote", JOB_TIMEOUT_MS)
    with h5py.File(project_directory / "exports/run-2/clip.h5") as file:
        np.testing.assert_allclose(file["keypoints"][corrected_index, 0, 0], (5, 6), atol=0.5)
        sources = file["source"][:]
    assert (sources == Source.PLACED).all(axis=(1, 2)).sum() == 11
    assert (sources == Source.MODEL).any()
