"""The Videos screen and its setup dialog, in a browser."""

import pytest
from playwright.sync_api import expect

import posessl
from posessl.project.directory import Project
from tests.review.harness import JOB_TIMEOUT_MS
from tests.support.scenes import DARK_ARENA, FRAME_SIZE, record_scene

pytestmark = pytest.mark.browser


def test_a_flagged_video_leads_to_its_uncertain_frames_and_an_adapted_run(
    start_server, open_tab, fake_project, recipe_path, tmp_path
):
    record_scene(tmp_path / "dark.mp4", 30, seed=2, arena=DARK_ARENA)
    posessl.label(fake_project, tmp_path / "dark.mp4")
    recipe_path.write_text("steps = 2\n[student]\nshare = 0\n")
    tab = open_tab(start_server(fake_project))
    tab.click_button("Videos")
    flagged_row = tab.page.locator("#videos tr.warning")
    expect(flagged_row).to_contain_text("dark.mp4")
    flagged_row.get_by_role("button", name="Worst frames").click()
    tab.expect_text("#title", "dark.mp4 #")

    tab.click_button("Videos")
    flagged_row.get_by_role("button", name="Adapt").click()
    tab.expect_text("#toast", "run-2 is the active run.", JOB_TIMEOUT_MS)
    tab.expect_text("#videos", "run-1, run-2")
    assert posessl.status(fake_project).runs[1].started_from == "run-1"

    tab.click_button("Train")
    tab.page.locator("#runs li", has_text="run-1").get_by_role("button").click()
    tab.expect_text("#runs", "Unpin")
    settings = Project(fake_project).settings
    assert settings.active_run == "run-1"
    assert settings.pinned


def test_the_setup_dialog_saves_regions_skipped_ranges_and_units(start_server, open_tab, labelled_project):
    tab = open_tab(start_server(labelled_project))
    page = tab.page
    tab.click_button("Videos")
    tab.click_button("Set up")
    expect(page.locator("#setup-canvas")).to_be_visible()
    box = page.locator("#setup-canvas").bounding_box()
    frame_width, frame_height = FRAME_SIZE

    def to_screen(x, y):
        return box["x"] + x * box["width"] / frame_width, box["y"] + y * box["height"] / frame_height

    tab.drag_mouse(to_screen(10, 20), to_screen(110, 120))
    page.get_by_label("Region", exact=True).fill("left")
    page.mouse.click(*to_screen(20, 150))
    page.mouse.click(*to_screen(220, 150))
    page.get_by_label("Length").fill("40")
    page.get_by_label("Frames a second").fill("60")
    page.get_by_label("Skip").fill("soon")
    tab.click_button("Save")
    tab.expect_text("#setup .warning", "'soon' is not a range")

    page.get_by_label("Skip").fill("0:01-0:02, 200-")
    tab.click_button("Save")
    tab.expect_text("#videos", "clip.mp4, left")
    (entry,) = Project(labelled_project).settings.media
    assert entry.regions == {"left": (10, 20, 100, 100)}
    assert entry.skip == ["0:01-0:02", "200-"]
    assert entry.rate == 60
    assert entry.scale.pixel_size == pytest.approx(40 / 200, abs=0.002)
