"""No edit is lost to fast input, a crash, or another writer."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import posessl
from posessl.structures.labels import Visibility

pytestmark = pytest.mark.browser

RPC_URL_PATTERN = re.compile("/component_server")


@pytest.fixture
def server(start_server, video_path, tmp_path):
    """A server for a project with two keypoints and 12 frames to label."""
    project_directory = tmp_path / "project"
    posessl.init(project_directory, video_path, ["nose", "tail"])
    for _ in range(3):  # Every fifth suggestion of a call would be a holdout frame.
        posessl.suggest(project_directory, count=4)
    return start_server(project_directory)


@pytest.fixture
def tab(server, open_tab):
    tab = open_tab(server)
    tab.expect_text("#title", "#")
    return tab


def test_fifty_rapid_key_presses_are_all_saved(tab):
    tab.click_frame_pixel((100, 100))
    tab.press_keys(*["ArrowRight"] * 10)
    tab.press_keys(*["d", "v", "e", "ArrowDown"] * 10)
    tab.expect_text("#frames li:nth-child(11).selected", "#")
    nose_points = np.array([label.points[0, 0] for label in tab.read_saved_labels().values()])
    np.testing.assert_allclose(nose_points[0], (110, 100), atol=0.5)
    np.testing.assert_allclose(nose_points - nose_points[0], [(0, step) for step in range(11)], atol=1e-3)


def test_edits_survive_a_killed_server_and_a_closed_tab(server, tab, start_server, open_tab):
    frame_index = tab.get_frame_index()
    tab.click_frame_pixel((10, 20))
    tab.expect_text("#slots", "placed")
    tab.wait_until_saved()
    server.kill()
    np.testing.assert_allclose(tab.read_saved_labels()[frame_index].points[0, 0], (10, 20), atol=0.5)

    tab.click_frame_pixel((30, 40))
    tab.expect_text("#error-banner", "No connection")
    tab.expect_text("#saved", "1 edit not saved")
    server = start_server(server.project_directory, port=server.port)
    np.testing.assert_allclose(tab.read_saved_labels()[frame_index].points[0, 1], (30, 40), atol=0.5)

    server.kill()
    tab.press_keys("x")
    tab.expect_text("#saved", "not saved")
    tab.page.close()
    new_tab = open_tab(start_server(server.project_directory, port=server.port))
    assert (new_tab.read_saved_labels()[frame_index].visibility == Visibility.ABSENT).all()


def test_a_tab_asks_before_it_overwrites_another_tabs_edit(server, tab, open_tab):
    stale_tab = open_tab(server)
    for answer, expected_point in (("Keep mine", (30, 40)), ("Take theirs", (10, 20))):
        frame_index = tab.get_frame_index()
        stale_tab.expect_text("#title", f"#{frame_index}")
        stale_tab.page.route(RPC_URL_PATTERN, lambda route: route.abort())
        stale_tab.expect_text("#error-banner", "No connection")
        tab.click_frame_pixel((10, 20))
        tab.wait_until_saved()
        stale_tab.click_frame_pixel((30, 40))
        stale_tab.page.unroute(RPC_URL_PATTERN)

        stale_tab.expect_text("#question", "changed in another tab")
        stale_tab.press_keys("Enter", "Escape")  # Neither key answers or dismisses the question.
        stale_tab.click_button(answer)
        np.testing.assert_allclose(stale_tab.read_saved_labels()[frame_index].points[0, 0], expected_point, atol=0.5)

        tab.press_keys("d")
        stale_tab.press_keys("d")
        expect(tab.page.locator("#title")).not_to_have_text(f"clip.mp4 #{frame_index}")


def test_a_command_can_change_the_open_project(tab, make_dlc_project, scene):
    tab.click_frame_pixel((10, 20))
    other_frame_index = (tab.get_frame_index() + 7) % len(scene)
    posessl.import_labels(tab.project_directory, make_dlc_project([other_frame_index], keypoints=["nose"]))
    tab.expect_text("#frames", "img")
    tab.click_frame_pixel((30, 40))
    assert sorted(label.is_complete for label in tab.read_saved_labels().values()) == [False, True]
